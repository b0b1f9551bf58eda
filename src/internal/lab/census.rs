//! Lists the solvable inputs of a table without asking about all the others.

use crate::container::Damage;
use crate::error::Error;
use crate::internal::piles::states_with_sum;
use crate::stones::table::StonesTable;

/// Calls `visit` with each solvable input up to `max`, sorted, and its fewest moves.
/// Smaller sums come first.
pub fn for_each_solvable(
    table: &StonesTable<'_>,
    max: u32,
    mut visit: impl FnMut([u32; 3], u32),
) -> Result<(), Error> {
    for third in 1..=max {
        let factor = factor(table, third)?;
        for state in states_with_sum(3 * third / factor) {
            let [a, b, c] = state.map(|pile| pile * factor);
            if c <= max
                && let Some(moves) = table.moves(a, b, c)?
            {
                visit([a, b, c], moves);
            }
        }
    }
    Ok(())
}

/// Every input up to `max` that has an entry, with `a` slowest and `c` fastest.
/// All solvable inputs are among them.
pub fn stored_inputs(
    table: &StonesTable<'_>,
    max: u32,
) -> Result<impl Iterator<Item = [u32; 3]> + use<>, Error> {
    let factors: Vec<u32> =
        (1..=max).map(|third| factor(table, third)).collect::<Result<_, _>>()?;
    Ok((1..=max).flat_map(move |a| {
        let sums: Vec<(u32, u32)> = (1..)
            .zip(&factors)
            .filter_map(|(third, &factor)| (a % factor == 0).then_some((3 * third, factor)))
            .collect();
        (1..=max).flat_map(move |b| -> Vec<[u32; 3]> {
            let fits = |&&(sum, factor): &&(u32, u32)| {
                (a + b + 1..=a + b + max).contains(&sum) && b % factor == 0
            };
            sums.iter().filter(fits).map(|(sum, _)| [a, b, sum - a - b]).collect()
        })
    }))
}

fn factor(table: &StonesTable<'_>, third: u32) -> Result<u32, Damage> {
    let factor = table.triangle(third).map(|triangle| triangle.factor);
    factor.filter(|&factor| (3 * third).is_multiple_of(factor)).ok_or(Damage::Entry)
}

/// The number of inputs that need 0, 1, 2 and more moves.
pub fn histogram(table: &StonesTable<'_>) -> Result<Vec<u64>, Error> {
    let mut inputs: Vec<u64> = Vec::new();
    for_each_solvable(table, table.max(), |[a, b, c], moves| {
        let orders: u64 = [1, 3, 6][usize::from(a != b) + usize::from(b != c)];
        inputs.resize(inputs.len().max(moves as usize + 1), 0);
        inputs[moves as usize] += orders;
    })?;
    Ok(inputs)
}
