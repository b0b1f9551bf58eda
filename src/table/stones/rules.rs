//! How stones are moved.

use crate::table::step::POURS;
use crate::{Move, Step};

/// The two piles after the first doubles the second, which it can if it is larger.
#[inline]
pub fn double([source, target]: [u32; 2]) -> Option<[u32; 2]> {
    (target < source).then(|| [source - target, 2 * target])
}

/// Every move from `piles`, in order.
#[inline]
pub fn steps_from(piles: [u32; 3]) -> impl Iterator<Item = Step> {
    POURS.into_iter().filter_map(move |[source, target]| {
        let (mut state, action) = (piles, Move::Pour(source, target));
        let [source, target] = [source, target].map(usize::from);
        [state[source], state[target]] = double([piles[source], piles[target]])?;
        Some(Step { action, state })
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
