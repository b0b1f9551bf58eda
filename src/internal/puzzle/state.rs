//! What the piles or jugs hold, in one number that is quick to change, compare and store.

use std::fmt;

use crate::text::join;

pub const MAX_JUGS: usize = 6;
pub const MAX_LITRES: u32 = 1_000_000;

const BITS_PER_JUG: usize = MAX_LITRES.ilog2() as usize + 1;
const COUNT_SHIFT: usize = MAX_JUGS * BITS_PER_JUG;

/// An amount for each pile or jug. It displays as `0,3,5`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State(u128);

impl State {
    /// What no jugs can hold.
    pub(super) const IMPOSSIBLE: Self = Self(u128::MAX);

    /// Up to [`MAX_JUGS`] amounts, none above [`MAX_LITRES`].
    #[inline]
    pub fn new(amounts: &[u32]) -> Self {
        let packed =
            amounts.iter().rfold(0, |bits, &amount| bits << BITS_PER_JUG | u128::from(amount));
        Self(packed | (amounts.len() as u128) << COUNT_SHIFT)
    }

    /// The number of piles or jugs.
    #[inline]
    pub fn count(self) -> usize {
        (self.0 >> COUNT_SHIFT) as usize
    }

    #[inline]
    pub fn get(self, jug: usize) -> u32 {
        (self.0 >> (jug * BITS_PER_JUG)) as u32 % (1 << BITS_PER_JUG)
    }

    /// The same, but for the amount in one jug.
    #[inline]
    pub(crate) fn with(self, jug: usize, amount: u32) -> Self {
        Self(self.0 ^ (u128::from(self.get(jug) ^ amount) << (jug * BITS_PER_JUG)))
    }

    /// As many jugs, all empty.
    pub(crate) fn emptied(self) -> Self {
        Self(self.0 >> COUNT_SHIFT << COUNT_SHIFT)
    }

    /// The amounts, from A on.
    #[inline]
    pub fn amounts(self) -> impl Iterator<Item = u32> + Clone {
        (0..self.count()).map(move |jug| self.get(jug))
    }

    /// The amounts in A, B and C. A jug that is not there has 0.
    #[inline]
    pub(crate) fn first_three(self) -> [u32; 3] {
        [self.get(0), self.get(1), self.get(2)]
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&join(self.amounts(), ","))
    }
}
