//! Sets of amounts of water, as bits.

use crate::container::Kind;

const WORDS: usize = (Kind::Jugs.limit() as usize + 1).div_ceil(64);

/// A set of amounts, none above the largest bound of a table.
#[derive(Clone, Copy, Default)]
pub struct BitSet([u64; WORDS]);

impl BitSet {
    /// Adds an amount, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, amount: u32) -> bool {
        // The remainder changes no valid amount, and spares a bounds check.
        let (word, bit) = (&mut self.0[amount as usize / 64 % WORDS], 1 << (amount % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}
