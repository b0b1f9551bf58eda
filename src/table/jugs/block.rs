//! The walks of `N` lanes side by side, and the formula for each kind of goal.

use super::cycle::Cycle;
use super::walks::{A, B, Walks, known, or_never};
use crate::{Goal, Jug};

/// The [`Walks`] of `N` inputs, one in each lane, with an array for each field, as vector instructions need them.
// A vector that lies across two cache lines takes longer to load and to store.
#[repr(align(64))]
pub struct Block<const N: usize> {
    /// With a tap, C holds A + B and does not count for the goal.
    pub has_tap: bool,
    /// What C starts with: the format's `c`.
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
        let [gcd, period, per_gcd, per_litre] = &self.cycles;
        let (gcd, period) = (gcd[lane], period[lane]);
        Walks {
            key: self.key(lane),
            cycle: Cycle { gcd, period, per_gcd: per_gcd[lane], per_litre: per_litre[lane] },
            lengths: [self.lengths[A][lane], self.lengths[B][lane]],
            gaps: [self.gaps[A][lane], self.gaps[B][lane]],
        }
    }

    #[inline(always)]
    pub fn set_cycle(&mut self, lane: usize, cycle: Cycle) {
        let [gcd, period, per_gcd, per_litre] = &mut self.cycles;
        (gcd[lane], period[lane]) = (cycle.gcd, cycle.period);
        (per_gcd[lane], per_litre[lane]) = (cycle.per_gcd, cycle.per_litre);
    }

    #[inline(always)]
    pub fn set_walks(&mut self, lane: usize, lengths: [u32; 2], gaps: [u32; 2]) {
        [self.lengths[A][lane], self.lengths[B][lane]] = lengths;
        [self.gaps[A][lane], self.gaps[B][lane]] = gaps;
    }

    /// Writes the fewest pours of each lane, whose goal has its amounts in `cells`.
    #[inline(always)]
    pub fn pours(&self, formula: Formula, cells: &[[u32; N]; 3], counts: &mut [Option<u32>; N]) {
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
        match formula {
            Formula::AnyJug if self.has_tap => each!(|walks, _, [x, ..]| walks.with_tap(x)),
            Formula::AnyJug => each!(|walks, water, [x, ..]| walks.in_any_jug(x, water)),
            Formula::Total if self.has_tap => each!(|walks, _, [x, ..]| walks.in_both(x)),
            Formula::Total => each!(|_walks, water, [x, ..]| or_never(x == water, 0)),
            Formula::Anything => counts.fill(Some(0)),
            // What C does not hold is in A and B.
            Formula::InJug(Jug::C) => {
                each!(|walks, water, [x, ..]| walks.in_both(water.wrapping_sub(x)))
            }
            Formula::InJug(jug) => each!(|walks, _, [x, ..]| walks.in_jug(x, jug as usize)),
            Formula::State { blank } => {
                let blanks = Jug::ALL.map(|jug| if blank == Some(jug) { u32::MAX } else { 0 });
                each!(|walks, water, cells| {
                    let (fits, [x, y]) = fill_blank(cells, blanks, water);
                    or_never(fits, walks.in_state(x, y))
                });
            }
        }
    }
}

/// What A and B hold once a blank jug has the water that the others leave, and whether the amounts
/// then add up. A blank's cell is 0 and its mask all ones, which needs no branch.
#[inline(always)]
fn fill_blank([x, y, z]: [u32; 3], [to_a, to_b, to_c]: [u32; 3], water: u32) -> (bool, [u32; 2]) {
    let left = water.wrapping_sub(x).wrapping_sub(y).wrapping_sub(z);
    let (is_within_water, unplaced) =
        (x.max(y).max(z).max(left) <= water, left & !(to_a | to_b | to_c));
    (is_within_water & (unplaced == 0), [x | (left & to_a), y | (left & to_b)])
}

/// A kind of goal, with its amounts left out.
#[derive(Clone, Copy)]
pub enum Formula {
    AnyJug,
    Total,
    /// A state of three blanks.
    Anything,
    /// One of two blanks.
    InJug(Jug),
    /// One of a single blank, or of none.
    State {
        blank: Option<Jug>,
    },
}

impl Formula {
    /// That of a goal, and its cells: the one amount first, or else an amount for each jug.
    #[inline(always)]
    pub fn of(goal: Goal) -> (Self, [u32; 3]) {
        let state = |blank: Option<Jug>| Self::State { blank };
        match goal {
            Goal::AnyJug(amount) => (Self::AnyJug, [amount, 0, 0]),
            Goal::Total(amount) => (Self::Total, [amount, 0, 0]),
            Goal::State([None, None, None]) => (Self::Anything, [0; 3]),
            Goal::State([Some(x), None, None]) => (Self::InJug(Jug::A), [x, 0, 0]),
            Goal::State([None, Some(y), None]) => (Self::InJug(Jug::B), [y, 0, 0]),
            Goal::State([None, None, Some(z)]) => (Self::InJug(Jug::C), [z, 0, 0]),
            Goal::State([None, Some(y), Some(z)]) => (state(Some(Jug::A)), [0, y, z]),
            Goal::State([Some(x), None, Some(z)]) => (state(Some(Jug::B)), [x, 0, z]),
            Goal::State([Some(x), Some(y), None]) => (state(Some(Jug::C)), [x, y, 0]),
            Goal::State([Some(x), Some(y), Some(z)]) => (state(None), [x, y, z]),
        }
    }
}
