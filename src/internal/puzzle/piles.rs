//! What the generator and the lab know about piles, beyond the rules that a lookup needs.

use crate::stones::rules::sorted;

/// Calls `visit` with every state, sorted, that is one move before `piles`.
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

/// The greatest common divisor of the piles.
pub fn common_factor([a, b, c]: [u32; 3]) -> u32 {
    num_integer::gcd(num_integer::gcd(a, b), c)
}

/// Every sorted state with this sum, in ascending order.
pub fn states_with_sum(sum: u32) -> impl Iterator<Item = [u32; 3]> {
    (1..=sum / 3).flat_map(move |x| (x..=(sum - x) / 2).map(move |y| [x, y, sum - x - y]))
}
