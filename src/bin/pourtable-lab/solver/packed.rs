//! A state of jugs in a few words, which are quick to change, compare and store.

use std::array;

use pourtable::Move;
use pourtable::common::state::{MAX_LITRES, State};

const BITS_PER_JUG: usize = MAX_LITRES.ilog2() as usize + 1;
pub const JUGS_PER_WORD: usize = 64 / BITS_PER_JUG;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Packed<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Packed<WORDS> {
    pub fn new(state: State) -> Self {
        let add = |all: Self, (jug, amount): (u8, u32)| all.plus(amount, &Self::litre_in(jug));
        (0..).zip(state.amounts()).fold(Self([0; WORDS]), add)
    }

    /// `like` has the same number of jugs.
    #[inline(always)]
    pub fn unpack(self, mut like: State) -> State {
        for jug in 0..WORDS * JUGS_PER_WORD {
            like.cells[jug] =
                (self.0[jug / JUGS_PER_WORD] >> shift(jug)) as u32 % (1 << BITS_PER_JUG);
        }
        like
    }

    /// What each litre of a move adds to the words.
    pub fn change(action: Move) -> Self {
        let none = Self([0; WORDS]);
        let (source, target) = match action {
            Move::Pour(source, target) => (Self::litre_in(source), Self::litre_in(target)),
            Move::Fill(jug) => (none, Self::litre_in(jug)),
            Move::Empty(jug) => (Self::litre_in(jug), none),
        };
        Self(array::from_fn(|word| target.0[word].wrapping_sub(source.0[word])))
    }

    /// The state after so many litres have moved.
    #[inline(always)]
    pub fn plus(self, amount: u32, change: &Self) -> Self {
        Self(array::from_fn(|at| self.0[at].wrapping_add(change.0[at].wrapping_mul(amount.into()))))
    }

    fn litre_in(jug: u8) -> Self {
        let jug = usize::from(jug);
        Self(array::from_fn(|word| u64::from(word == jug / JUGS_PER_WORD) << shift(jug)))
    }
}

#[inline]
fn shift(jug: usize) -> usize {
    jug % JUGS_PER_WORD * BITS_PER_JUG
}
