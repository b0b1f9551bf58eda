//! Checks every entry of a stones table, apart from the sweep.

use rayon::prelude::*;

use crate::StonesTable;
use crate::common::progress::Progress;
use crate::generate::mismatch::Mismatch;
use crate::table::format::FormatError;
use crate::table::stones::batch::find_place;
use crate::table::stones::lookup::index;
use crate::table::stones::rules;

/// Returns the number of entries checked, or the first that is wrong.
pub fn verify(table: &StonesTable<'_>, progress: Progress) -> Result<u64, Mismatch> {
    let advance = progress("checking stones", table.max().into());
    let by_sum: Vec<Result<u64, Mismatch>> = (1..table.max() + 1)
        .into_par_iter()
        .map(|third| verify_sum(table, third).inspect(|_| advance(1)))
        .collect();
    by_sum.into_iter().sum()
}

fn verify_sum(table: &StonesTable<'_>, third: u32) -> Result<u64, Mismatch> {
    let factor = table.triangle(third).ok_or(FormatError::Entry)?.factor;
    // Piles are solvable only if sum / gcd is 3 times a power of two, so the odd part of `third`
    // divides them. What is not stored is therefore unsolvable if the factor divides that part.
    if !(third >> third.trailing_zeros()).is_multiple_of(factor) {
        return Err(Mismatch::Entry([third; 3]));
    }
    states_with_sum(3 * third / factor).try_fold(0, |checked, state| {
        let piles = state.map(|pile| pile * factor);
        let is_right = find_place(piles, third, factor) == (true, index(state) as u32)
            && fits_its_neighbours(table, piles)?;
        if is_right { Ok(checked + 1) } else { Err(Mismatch::Entry(piles)) }
    })
}

/// Only the true distances are 0 at the goal and one more than the least neighbour's elsewhere.
fn fits_its_neighbours(table: &StonesTable<'_>, piles: [u32; 3]) -> Result<bool, FormatError> {
    let mut implied: Option<u32> = rules::is_solved(piles).then_some(0);
    for step in rules::steps_from(piles) {
        if let Some(distance) = table.distance(step.state)? {
            implied = Some(implied.unwrap_or(u32::MAX).min(distance + 1));
        }
    }
    Ok(table.distance(piles)? == implied)
}

/// Every sorted state with this sum, in ascending order.
fn states_with_sum(sum: u32) -> impl Iterator<Item = [u32; 3]> {
    (1..=sum / 3).flat_map(move |x| (x..=(sum - x) / 2).map(move |y| [x, y, sum - x - y]))
}
