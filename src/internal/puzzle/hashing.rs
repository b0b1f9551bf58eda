//! A hash for numbers that is quick and, unlike the standard one, the same in every run.

use std::hash::{BuildHasherDefault, Hasher};

/// Stirs `word` into `hash`.
#[inline]
pub fn mix(hash: u64, word: u64) -> u64 {
    // Any odd number with well spread bits does. This is 2^64 over the golden ratio.
    const STIR: u64 = 0x9e37_79b9_7f4a_7c15;
    let product = u128::from(hash.wrapping_add(STIR) ^ word) * u128::from(STIR);
    (product >> 64) as u64 ^ product as u64
}

/// Makes a `HashMap` or `HashSet` use [`mix`].
pub type Mixed = BuildHasherDefault<Mixer>;

#[derive(Default)]
pub struct Mixer(u64);

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        let words = words.iter().map(|&word| u64::from_ne_bytes(word));
        self.0 = words.chain(rest.iter().map(|&byte| byte.into())).fold(self.0, mix);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
