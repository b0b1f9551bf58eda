//! What the piles or jugs hold, in a few words that are quick to change, compare and store.

use std::fmt;

use crate::Move;
use crate::table::text::join;

pub const MAX_JUGS: usize = 12;
pub const MAX_LITRES: u32 = 1_000_000;

const BITS_PER_JUG: usize = MAX_LITRES.ilog2() as usize + 1;
pub const JUGS_PER_WORD: usize = 64 / BITS_PER_JUG;

pub type Words = [u64; MAX_JUGS / JUGS_PER_WORD];

/// An amount for each pile or jug. It displays as `0,3,5`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State {
    /// Those beyond the last jug are 0.
    pub words: Words,
    count: usize,
}

impl State {
    /// Up to [`MAX_JUGS`] amounts, none above [`MAX_LITRES`].
    pub fn new(amounts: &[u32]) -> Self {
        let empty = Self { words: Words::default(), count: amounts.len() };
        amounts.iter().enumerate().fold(empty, |state, (jug, &amount)| state.with(jug, amount))
    }

    /// The number of piles or jugs.
    #[inline]
    pub fn count(self) -> usize {
        self.count
    }

    #[inline]
    pub fn get(&self, jug: usize) -> u32 {
        (self.words[jug / JUGS_PER_WORD] >> shift(jug)) as u32 % (1 << BITS_PER_JUG)
    }

    /// The same, but for the amount in one jug.
    pub fn with(mut self, jug: usize, amount: u32) -> Self {
        self.words[jug / JUGS_PER_WORD] ^= u64::from(self.get(jug) ^ amount) << shift(jug);
        self
    }

    /// What each stone or litre of a move adds to the words.
    pub fn change(action: Move) -> Words {
        let (source, target) = match action {
            Move::Pour(source, target) => (Some(source), Some(target)),
            Move::Fill(jug) => (None, Some(jug)),
            Move::Empty(jug) => (Some(jug), None),
        };
        let mut words = Words::default();
        for (jug, sign) in [(source, -1_i64), (target, 1)] {
            if let Some(jug) = jug.map(usize::from) {
                let word = &mut words[jug / JUGS_PER_WORD];
                *word = word.wrapping_add_signed(sign << shift(jug));
            }
        }
        words
    }

    /// The state after so many stones or litres have moved.
    #[inline(always)]
    pub fn plus(self, amount: u32, change: &Words) -> Self {
        let word = |at: usize| self.words[at].wrapping_add(change[at].wrapping_mul(amount.into()));
        Self { words: std::array::from_fn(word), ..self }
    }

    /// As many jugs, all empty.
    pub fn emptied(self) -> Self {
        Self { words: Words::default(), ..self }
    }

    /// The amounts, from A on.
    pub fn amounts(self) -> impl Iterator<Item = u32> + Clone {
        (0..self.count).map(move |jug| self.get(jug))
    }

    /// The amounts in A, B and C. A jug that is not there has 0.
    #[inline]
    pub fn first_three(self) -> [u32; 3] {
        [self.get(0), self.get(1), self.get(2)]
    }
}

#[inline]
fn shift(jug: usize) -> usize {
    jug % JUGS_PER_WORD * BITS_PER_JUG
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&join(self.amounts(), ","))
    }
}
