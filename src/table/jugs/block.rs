//! The walks of `N` lanes side by side.

use super::cycle::Cycle;
use super::formula::Formula;
use super::walks::{A, B, Walks};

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
        formula.count(
            self.has_tap,
            #[inline(always)]
            |lane| (self.walks(lane), self.water[lane]),
            cells,
            counts,
        );
    }
}
