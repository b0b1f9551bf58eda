//! How stones are moved.

use crate::step::{Move, Step};

/// Every move from `piles`, in order: a larger pile doubles a smaller one.
#[inline]
pub fn steps_from(piles: [u32; 3]) -> impl Iterator<Item = Step> {
    Move::ALL.into_iter().filter_map(move |action| {
        let (mut state, smaller) = (piles, piles[action.target()]);
        (smaller < piles[action.source()]).then(|| {
            state[action.source()] -= smaller;
            state[action.target()] += smaller;
            Step { action, state }
        })
    })
}

/// Whether the piles are equal.
#[inline]
pub fn is_solved([a, b, c]: [u32; 3]) -> bool {
    a == b && b == c
}

/// The piles from smallest to largest. Their order never changes an answer.
#[inline]
pub fn sorted([a, b, c]: [u32; 3]) -> [u32; 3] {
    let (low, high) = (a.min(b).min(c), a.max(b).max(c));
    [low, a + b + c - low - high, high]
}
