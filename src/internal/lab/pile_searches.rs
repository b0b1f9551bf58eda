//! What a search of the piles will meet, worked out without running one.

use crate::internal::rows::Row;
use crate::stones::rules;

/// About how many sorted states a search visits to say no to piles with this sum and no common
/// factor. It reaches nearly all those that no odd number divides.
pub fn futile_search_size(sum: u32) -> u64 {
    let mut states = u64::from(sum).pow(2) / 12;
    let mut rest = sum >> sum.trailing_zeros();
    for prime in (3..).step_by(2) {
        if rest == 1 {
            break;
        }
        // With no smaller divisor left, the rest is a prime itself.
        let prime = if prime * prime > rest { rest } else { prime };
        if rest.is_multiple_of(prime) {
            states -= states / u64::from(prime).pow(2);
        }
        while rest.is_multiple_of(prime) {
            rest /= prime;
        }
    }
    // No move leaves three odd piles.
    if sum.is_multiple_of(2) { states } else { states * 3 / 4 }
}

/// A size that some pile reaches in every solution of these sorted piles, as the first move
/// doubles one. Within a sum, the highest peaks are of this kind.
pub fn forced_peak(piles @ [smallest, _, largest]: Row) -> u32 {
    if rules::is_solved(piles) { largest } else { largest.max(2 * smallest) }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_size_of_a_futile_search_is_right_to_a_fiftieth() {
        for sum in [441, 450, 471, 474, 480, 495] {
            let (mut seen, mut stack) = (HashSet::new(), vec![[1, 2, sum - 3]]);
            while let Some(piles) = stack.pop() {
                let next = rules::steps_from(piles).map(|step| rules::sorted(step.state));
                stack.extend(next.filter(|&state| seen.insert(state)));
            }
            let found = seen.len() as u64;
            assert!(futile_search_size(sum).abs_diff(found) < found / 50, "{sum}: {found}");
        }
    }
}
