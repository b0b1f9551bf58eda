//! The fewest moves for piles whose sum no table covers.
//!
//! Divide the piles by their greatest common divisor. If they are solvable, their sum is then 3·2^k, and
//! for k above 0 two of them are odd. A move between those two makes all three even, and so halves the
//! reduced sum. Any other move is a *wait*, which keeps it. So a solution has k halvings, and the
//! shortest has the fewest waits. A BFS in which only waits have a cost finds that number.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::piles::{common_factor, halvings};
use crate::StonesTable;
use crate::table::format::FormatError;
use crate::table::stones::rules::{sorted, steps_from};

/// The fewest moves for any piles. The search ends wherever the table covers the reduced sum.
pub fn distance(table: &StonesTable<'_>, piles: [u32; 3]) -> Result<Option<u32>, FormatError> {
    let sum = |piles: [u32; 3]| piles.iter().sum::<u32>();
    if sum(piles) <= 3 * table.max() {
        return table.distance(piles);
    }
    let Some(halvings) = halvings(piles) else { return Ok(None) };
    let divisor = common_factor(piles);
    let mut queue = VecDeque::from([(sorted(piles.map(|pile| pile / divisor)), 0)]);
    let (mut seen, mut fewest_waits) = (FxHashSet::<[u32; 3]>::default(), u32::MAX);
    while let Some((piles, waits)) = queue.pop_front()
        && waits < fewest_waits
    {
        if sum(piles) <= 3 * table.max() {
            let moves = table.distance(piles)?.ok_or(FormatError::Entry)?;
            let rest = moves.checked_sub(sum(piles).trailing_zeros()).ok_or(FormatError::Entry)?;
            fewest_waits = fewest_waits.min(waits + rest);
        } else if seen.insert(piles) {
            for next in steps_from(piles).map(|step| sorted(step.state)) {
                match next.iter().all(|pile| pile.is_multiple_of(2)) {
                    true => queue.push_front((next.map(|pile| pile / 2), waits)),
                    false => queue.push_back((next, waits + 1)),
                }
            }
        }
    }
    Ok(halvings.checked_add(fewest_waits))
}
