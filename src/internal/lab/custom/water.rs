//! What the jugs hold, in one number that is quick to change, compare and store.

use std::array;

use crate::internal::lab::hashing::mix;

/// The most jugs in a puzzle.
pub const MOST_JUGS: usize = 6;
/// The largest capacity.
pub const MOST_LITRES: u32 = 1_000_000;

const BITS_PER_JUG: u8 = MOST_LITRES.ilog2() as u8 + 1;

/// An amount for each jug, and 0 for each that the puzzle lacks.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Water(u128);

impl Water {
    /// What no jugs can hold.
    pub const IMPOSSIBLE: Self = Self(u128::MAX);

    /// The state in which the jugs hold these amounts.
    pub fn new(amounts: &[u32]) -> Self {
        (0..).zip(amounts).fold(Self::default(), |water, (jug, &amount)| water.with(jug, amount))
    }

    /// The amount in one jug.
    #[inline]
    pub fn get(self, jug: u8) -> u32 {
        (self.0 >> (jug * BITS_PER_JUG)) as u32 % (1 << BITS_PER_JUG)
    }

    /// The same, but for the amount in one jug.
    #[inline]
    pub fn with(self, jug: u8, amount: u32) -> Self {
        Self(self.0 ^ (u128::from(self.get(jug) ^ amount) << (jug * BITS_PER_JUG)))
    }

    /// The amount in each jug.
    #[inline]
    pub fn amounts(self) -> [u32; MOST_JUGS] {
        array::from_fn(|jug| self.get(jug as u8))
    }

    /// A hash of all the amounts.
    #[inline]
    pub fn mixed(self) -> u64 {
        mix(mix(0, self.0 as u64), (self.0 >> 64) as u64)
    }
}
