//! How stones are moved.

use crate::{Move, Step};

/// Every move from `piles`, in order: a larger pile doubles a smaller one.
#[inline]
pub fn steps_from(piles: [u32; 3]) -> impl Iterator<Item = Step> {
    Move::ALL.into_iter().filter_map(move |action| {
        let smaller = piles[action.target()];
        (smaller < piles[action.source()])
            .then(|| Step { action, state: action.carry(smaller, piles) })
    })
}

/// Calls `visit` with every state, sorted, that is one move before `piles`.
#[cfg(feature = "cli")]
#[inline]
pub fn for_each_before([a, b, c]: [u32; 3], mut visit: impl FnMut([u32; 3])) {
    for [doubled, one, other] in [[a, b, c], [b, c, a], [c, a, b]] {
        if doubled % 2 == 0 {
            let half = doubled / 2;
            visit(sorted([half, one + half, other]));
            visit(sorted([half, one, other + half]));
        }
    }
}

/// Whether the piles are equal.
#[inline]
pub fn is_solved([a, b, c]: [u32; 3]) -> bool {
    a == b && b == c
}

/// The greatest common divisor of the piles.
#[cfg(feature = "cli")]
pub fn common_factor([a, b, c]: [u32; 3]) -> u32 {
    num_integer::gcd(num_integer::gcd(a, b), c)
}

/// The piles from smallest to largest. Their order never changes an answer.
#[inline]
pub fn sorted([a, b, c]: [u32; 3]) -> [u32; 3] {
    let (low, high) = (a.min(b).min(c), a.max(b).max(c));
    [low, a + b + c - low - high, high]
}

/// Every sorted state with this sum, in ascending order.
#[cfg(feature = "cli")]
pub fn states_with_sum(sum: u32) -> impl Iterator<Item = [u32; 3]> {
    (1..=sum / 3).flat_map(move |x| (x..=(sum - x) / 2).map(move |y| [x, y, sum - x - y]))
}
