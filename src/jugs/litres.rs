//! Sets of amounts of water, as bits.

use crate::container::Kind;

const WORDS: usize = (Kind::Jugs.limit() as usize + 1).div_ceil(64);

/// A set of amounts, none above the largest bound of a table.
#[derive(Clone, Copy, Default)]
pub struct Litres([u64; WORDS]);

impl PartialEq for Litres {
    /// The derived one calls `memcmp`, which would be a tenth of a build's time.
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0
            .iter()
            .zip(other.0)
            .fold(0, |differences, (ours, theirs)| differences | (ours ^ theirs))
            == 0
    }
}

/// A set of amounts below this stays in registers.
const SMALL: usize = 256;

/// For each bit of a byte: that bit amid zeroes. The set of one small amount is a slice of it.
static SINGLES: [[u8; SMALL / 4]; 8] = {
    let (mut singles, mut bit) = ([[0; SMALL / 4]; 8], 0);
    while bit < 8 {
        singles[bit][SMALL / 8] = 1 << bit;
        bit += 1;
    }
    singles
};

impl Litres {
    /// The set of these amounts, none of which is above `most`.
    #[inline(always)]
    pub(super) fn from_pairs(pairs: impl Iterator<Item = (u32, u32)>, most: u32) -> Self {
        let mut set = Self::default();
        if most as usize >= SMALL {
            pairs.for_each(|(one, other)| _ = (set.insert(one), set.insert(other)));
            return set;
        }
        // Unlike `insert`, this never waits for the store before it.
        let single = |amount: u32| -> [u64; 4] {
            let bytes = &SINGLES[amount as usize % 8][(SMALL + 7 - amount as usize % SMALL) / 8..];
            core::array::from_fn(|word| u64::from_le_bytes(bytes.as_chunks().0[word]))
        };
        let mut small = [0; 4];
        for (one, other) in pairs.map(|(one, other)| (single(one), single(other))) {
            small = core::array::from_fn(|word| small[word] | one[word] | other[word]);
        }
        set.0[..small.len()].copy_from_slice(&small);
        set
    }

    /// Adds an amount, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, amount: u32) -> bool {
        let is_new = !self.contains(amount);
        self.0[amount as usize / 64 % WORDS] |= 1 << (amount % 64);
        is_new
    }

    /// Whether the amount is in the set.
    #[inline]
    pub fn contains(&self, amount: u32) -> bool {
        // The remainder changes no valid amount, and spares a bounds check.
        self.0[amount as usize / 64 % WORDS] >> (amount % 64) & 1 == 1
    }

    /// Lists the members up to `most`, each raised by `base`.
    #[inline]
    pub fn members(self, base: u32, most: u32) -> Members {
        Members { set: self, bits: self.0[0], word: 0, last_word: most / 64, base }
    }
}

/// Those of a set, in ascending order.
#[derive(Clone)]
pub struct Members {
    set: Litres,
    bits: u64,
    word: u32,
    last_word: u32,
    base: u32,
}

impl Iterator for Members {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        while self.bits == 0 {
            if self.word == self.last_word {
                return None;
            }
            self.word += 1;
            self.bits = self.set.0[self.word as usize % WORDS];
        }
        let bit = self.bits.trailing_zeros();
        self.bits &= self.bits - 1;
        Some(self.base + 64 * self.word + bit)
    }
}
