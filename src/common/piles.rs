//! Lists and counts the solvable piles of a table, without asking about all the others.

use crate::table::format::FormatError;
use crate::table::stones::lookup::{Triangle, UNSOLVABLE, index};
use crate::{Error, StonesTable};

/// Calls `visit` with each solvable input up to `max`, sorted, and its fewest moves.
/// Smaller sums come first.
pub fn for_each_solvable(
    table: &StonesTable<'_>,
    max: u32,
    mut visit: impl FnMut([u32; 3], u32),
) -> Result<(), Error> {
    for strip in strips(&triangles(table, max)?, max) {
        let strip = strip?;
        for (at, &moves) in strip.entries.iter().enumerate() {
            if moves != UNSOLVABLE {
                visit(strip.input(at), moves.into());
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
    let factors: Vec<u32> = triangles(table, max)?.iter().map(|triangle| triangle.factor).collect();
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

/// The number of inputs up to `max` that need 0, 1, 2 and more moves.
pub fn histogram(table: &StonesTable<'_>, max: u32) -> Result<Vec<u64>, Error> {
    let triangles = triangles(table, max)?;
    let distances = triangles.iter().map(|triangle| triangle.distances);
    let distances: &[u8] = distances.max_by_key(|bytes| bytes.len()).unwrap_or_default();
    let mut inputs = vec![0_u64; 256];
    // Any number of sums may share an entry. To read it only once, note where each strip begins
    // and ends, and add those changes up in one pass.
    let mut changes = vec![0_i32; distances.len()];
    for strip in strips(&triangles, max) {
        let strip = strip?;
        let (start, last) = (distances.len() - strip.bytes_left, strip.entries.len() - 1);
        inputs[usize::from(strip.entries[0])] += orders(strip.input(0));
        if last > 0 {
            inputs[usize::from(strip.entries[last])] += orders(strip.input(last));
            // Between the ends, all three piles differ.
            changes[start + 1] += 6;
            changes[start + last] -= 6;
        }
    }
    let mut sharers: i32 = 0;
    for (&moves, change) in distances.iter().zip(changes) {
        sharers += change;
        inputs[usize::from(moves)] += sharers as u64;
    }
    inputs.truncate(UNSOLVABLE.into());
    while inputs.pop_if(|count| *count == 0).is_some() {}
    Ok(inputs)
}

fn orders([a, b, c]: [u32; 3]) -> u64 {
    [1, 3, 6][usize::from(a != b) + usize::from(b != c)]
}

/// Those of the sums 3, 6, 9 and so on.
fn triangles<'a>(table: &StonesTable<'a>, max: u32) -> Result<Vec<Triangle<'a>>, FormatError> {
    let checked = |third: u32| {
        table.triangle(third).filter(|triangle| (3 * third).is_multiple_of(triangle.factor))
    };
    (1..=max).map(|third| checked(third).ok_or(FormatError::Entry)).collect()
}

/// The entries, side by side, of the sorted inputs that share their sum and their smallest pile.
struct Strip<'a> {
    first: [u32; 3],
    factor: u32,
    /// At least one.
    entries: &'a [u8],
    /// From the first entry to the end of the table's distances.
    bytes_left: usize,
}

impl Strip<'_> {
    fn input(&self, at: usize) -> [u32; 3] {
        let ([a, b, c], moved) = (self.first, at as u32 * self.factor);
        [a, b + moved, c - moved]
    }
}

/// The strips of all stored inputs up to `max`, by ascending sum and smallest pile.
fn strips<'a>(
    triangles: &[Triangle<'a>],
    max: u32,
) -> impl Iterator<Item = Result<Strip<'a>, FormatError>> {
    (1..).zip(triangles).flat_map(move |(third, &Triangle { factor, distances }): (u32, _)| {
        let (sum, max) = (3 * third / factor, max / factor);
        (sum.saturating_sub(2 * max).max(1)..=sum / 3).map(move |x| {
            let y = (sum - x).saturating_sub(max).max(x);
            let first = [x, y, sum - x - y];
            let rest = distances.get(index(first)..).ok_or(FormatError::Entry)?;
            let entries = rest.get(..=((sum - x) / 2 - y) as usize).ok_or(FormatError::Entry)?;
            let first = first.map(|pile| pile * factor);
            Ok(Strip { first, factor, entries, bytes_left: rest.len() })
        })
    })
}

/// The greatest common divisor of the piles.
pub fn common_factor([a, b, c]: [u32; 3]) -> u32 {
    num_integer::gcd(num_integer::gcd(a, b), c)
}

/// The k for which the sum over that divisor is 3·2^k. Piles are solvable exactly if there is one.
pub fn halvings(piles: [u32; 3]) -> Option<u32> {
    let sum = Some(piles.iter().sum::<u32>()).filter(|sum| sum.is_multiple_of(3))?;
    let reduced = sum / common_factor(piles);
    Some(reduced.trailing_zeros()).filter(|halvings| reduced >> halvings == 3)
}
