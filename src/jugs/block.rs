//! The walks of `N` rows side by side, and the formula for each kind of goal.

use super::walks::{A, B, Cycle, Walks, known, or_never};
use crate::Goal;

/// The [`Walks`] of `N` rows, with an array for each field, as vector instructions need them.
pub struct Block<const N: usize> {
    /// With a tap, C holds A + B and does not count for the goal.
    pub has_tap: bool,
    /// What C starts with.
    pub water: [u32; N],
    pub keys: [[u32; N]; 3],
    cycles: [[u32; N]; 4],
    lengths: [[u32; N]; 2],
    gaps: [[u32; N]; 2],
}

impl<const N: usize> Block<N> {
    #[inline(always)]
    pub fn new(has_tap: bool) -> Self {
        let zero = [0; N];
        Self {
            has_tap,
            water: zero,
            keys: [zero; 3],
            cycles: [zero; 4],
            lengths: [zero; 2],
            gaps: [zero; 2],
        }
    }

    #[inline(always)]
    pub fn key(&self, lane: usize) -> [u32; 3] {
        [self.keys[0][lane], self.keys[1][lane], self.keys[2][lane]]
    }

    #[inline(always)]
    pub fn set_key(&mut self, lane: usize, key: [u32; 3], water: u32) {
        let [a, b, c] = &mut self.keys;
        ([a[lane], b[lane], c[lane]], self.water[lane]) = (key, water);
    }

    #[inline(always)]
    pub fn walks(&self, lane: usize) -> Walks {
        let [gcd, length, per_gcd, per_litre] = &self.cycles;
        let (gcd, length) = (gcd[lane], length[lane]);
        Walks {
            key: self.key(lane),
            cycle: Cycle { gcd, length, per_gcd: per_gcd[lane], per_litre: per_litre[lane] },
            lengths: [self.lengths[A][lane], self.lengths[B][lane]],
            gaps: [self.gaps[A][lane], self.gaps[B][lane]],
        }
    }

    #[inline(always)]
    pub fn set_cycle(&mut self, lane: usize, cycle: Cycle) {
        let [gcd, length, per_gcd, per_litre] = &mut self.cycles;
        (gcd[lane], length[lane]) = (cycle.gcd, cycle.length);
        (per_gcd[lane], per_litre[lane]) = (cycle.per_gcd, cycle.per_litre);
    }

    #[inline(always)]
    pub fn set_walks(&mut self, lane: usize, lengths: [u32; 2], gaps: [u32; 2]) {
        [self.lengths[A][lane], self.lengths[B][lane]] = lengths;
        [self.gaps[A][lane], self.gaps[B][lane]] = gaps;
    }

    /// Writes the fewest pours of each lane. `goal` only gives the kind of goal. Each lane's amounts
    /// are in `cells`, as [`cells`] lays them out.
    #[inline(always)]
    pub fn pours(&self, goal: Goal, cells: &[[u32; N]; 3], counts: &mut [Option<u32>; N]) {
        // Choosing the formula outside its loop leaves the loop with no branch.
        macro_rules! each {
            (|$walks:ident, $water:pat, $cells:pat_param| $formula:expr) => {
                for (lane, count) in counts.iter_mut().enumerate() {
                    let ($walks, $water) = (self.walks(lane), self.water[lane]);
                    let $cells = [cells[0][lane], cells[1][lane], cells[2][lane]];
                    *count = known($formula);
                }
            };
        }
        match goal {
            Goal::AnyJug(_) if self.has_tap => each!(|walks, _, [x, ..]| walks.with_tap(x)),
            Goal::AnyJug(_) => each!(|walks, water, [x, ..]| walks.in_any_jug(x, water)),
            Goal::Total(_) if !self.has_tap => {
                each!(|_walks, water, [x, ..]| or_never(x == water, 0))
            }
            Goal::State([None, None, None]) => counts.fill(Some(0)),
            Goal::State([first @ Some(_), None, None] | [first @ None, Some(_), None]) => {
                let jug = if first.is_some() { A } else { B };
                each!(|walks, _, [x, y, _]| walks.in_jug(x | y, jug));
            }
            // What C does not hold is in A and B.
            Goal::Total(_) | Goal::State([None, None, Some(_)]) => {
                let is_total = matches!(goal, Goal::Total(_));
                each!(|walks, water, [x, _, z]| walks.in_both(if is_total {
                    x
                } else {
                    water.wrapping_sub(z)
                }));
            }
            // Two amounts fix the third, which gets what is left.
            Goal::State(wanted) => {
                let [to_a, to_b, to_c] =
                    wanted.map(|cell| if cell.is_none() { u32::MAX } else { 0 });
                each!(|walks, water, [x, y, z]| {
                    let left = water.wrapping_sub(x).wrapping_sub(y).wrapping_sub(z);
                    let fits =
                        (x.max(y).max(z).max(left) <= water) & (left & !(to_a | to_b | to_c) == 0);
                    or_never(fits, walks.in_state(x | left & to_a, y | left & to_b))
                });
            }
        }
    }
}

/// A goal's amount for each jug, with 0 for a blank. One that is for no named jug comes first.
#[inline(always)]
pub fn cells(goal: Goal) -> [u32; 3] {
    match goal {
        Goal::AnyJug(amount) | Goal::Total(amount) => [amount, 0, 0],
        Goal::State([x, y, z]) => [x.unwrap_or(0), y.unwrap_or(0), z.unwrap_or(0)],
    }
}
