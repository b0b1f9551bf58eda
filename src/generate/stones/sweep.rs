//! Builds the stones table. Moves keep the sum, so one BFS backwards from equal piles solves
//! every input with that sum.

use num_integer::gcd;
use rayon::prelude::*;

use crate::StonesTable;
use crate::common::progress::Progress;
use crate::generate::file::{Built, encode};
use crate::generate::mismatch::Mismatch;
use crate::table::format::Kind;
use crate::table::stones::lookup::{Triangle, UNSOLVABLE, index};
use crate::table::stones::rules::sorted;

/// Searches every input up to `max`, and returns a file that decodes to the results.
pub fn build(max: u32, progress: Progress) -> Result<Built, Mismatch> {
    let advance = progress("stones", max.into());
    let entries: Vec<SumEntries> = (1..max + 1)
        .into_par_iter()
        .map_init(
            || Seen::new(3 * max),
            |seen, third| compact(&search(third, seen)).inspect(|_| advance(1)),
        )
        .collect::<Result<_, _>>()?;
    let triangles: Vec<Triangle<'_>> = entries.iter().map(SumEntries::triangle).collect();
    let file = write(&triangles);
    check_stored(&StonesTable::from_bytes(&file)?, &triangles)?;
    Ok(Built { file, searches: max.into() })
}

/// A bit for each sorted state of a sum.
struct Seen(Vec<u64>);

impl Seen {
    fn new(largest_sum: u32) -> Self {
        Self(vec![0; triangle_len(largest_sum).div_ceil(64)])
    }

    fn insert(&mut self, state: [u32; 3]) -> bool {
        let index = index(state);
        let (word, bit) = (&mut self.0[index / 64], 1 << (index % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    /// Most sums reach few of their states, so this is far cheaper than clearing every bit.
    fn clear(&mut self, states: impl Iterator<Item = [u32; 3]>) {
        states.for_each(|state| self.0[index(state) / 64] = 0);
    }
}

/// The solvable states of one sum.
struct Solvable {
    sum: u32,
    /// The two smaller piles of each state, by distance.
    levels: Vec<Vec<[u16; 2]>>,
}

impl Solvable {
    /// Each sorted state, with its distance.
    fn states(&self) -> impl Iterator<Item = ([u32; 3], u8)> {
        self.levels.iter().zip(0..).flat_map(move |(level, distance)| {
            level.iter().map(move |&pair| (self.state(pair), distance))
        })
    }

    fn state(&self, pair: [u16; 2]) -> [u32; 3] {
        let [x, y] = pair.map(u32::from);
        [x, y, self.sum - x - y]
    }
}

fn search(third: u32, seen: &mut Seen) -> Solvable {
    let mut found = Solvable { sum: 3 * third, levels: Vec::new() };
    let mut level: Vec<[u16; 2]> = vec![[third as u16; 2]];
    seen.insert([third; 3]);
    while !level.is_empty() {
        let mut next: Vec<[u16; 2]> = Vec::new();
        for &pair in &level {
            for_each_before(found.state(pair), |state| {
                if seen.insert(state) {
                    next.push([state[0] as u16, state[1] as u16]);
                }
            });
        }
        found.levels.push(std::mem::replace(&mut level, next));
    }
    seen.clear(found.states().map(|(state, _)| state));
    found
}

/// Calls `visit` with every state, sorted, that is one move before `piles`.
#[inline]
fn for_each_before([a, b, c]: [u32; 3], mut visit: impl FnMut([u32; 3])) {
    for [doubled, one, other] in [[a, b, c], [b, c, a], [c, a, b]] {
        if doubled % 2 == 0 {
            let half = doubled / 2;
            visit(sorted([half, one + half, other]));
            visit(sorted([half, one, other + half]));
        }
    }
}

/// The entries of one sum.
struct SumEntries {
    factor: u32,
    distances: Vec<u8>,
}

impl SumEntries {
    fn triangle(&self) -> Triangle<'_> {
        Triangle { factor: self.factor, distances: &self.distances }
    }
}

/// Divides out the factor that the states share, and checks that each decodes to its distance.
fn compact(found: &Solvable) -> Result<SumEntries, Mismatch> {
    let shrink = |factor: u32, pile: u32| {
        if pile.is_multiple_of(factor) { factor } else { gcd(factor, pile) }
    };
    let factor = found.states().fold(found.sum, |all, ([x, y, _], _)| shrink(shrink(all, x), y));
    let mut distances = vec![UNSOLVABLE; triangle_len(found.sum / factor)];
    for (state, distance) in found.states() {
        distances[index(state.map(|pile| pile / factor))] = distance;
    }

    let entries = SumEntries { factor, distances };
    let triangle = entries.triangle();
    found.states().try_for_each(|(state, distance)| {
        let is_right = triangle.distance(state) == Ok(Some(distance.into()));
        Mismatch::unless(is_right, state)
    })?;
    Ok(entries)
}

/// Checks that the finished file leads each sum to the entries that `compact` checked.
fn check_stored(table: &StonesTable<'_>, triangles: &[Triangle<'_>]) -> Result<(), Mismatch> {
    (1..).zip(triangles).try_for_each(|(third, checked)| {
        let is_right = table.triangle(third).is_some_and(|stored| {
            stored.factor == checked.factor && stored.distances.starts_with(checked.distances)
        });
        Mismatch::unless(is_right, [third; 3])
    })
}

/// The number of sorted states with a sum that is a multiple of 3.
fn triangle_len(sum: u32) -> usize {
    index([sum / 3; 3]) + 1
}

/// Writes a file from the triangles of the sums 3, 6, 9 and so on. Equal ones are stored once.
fn write(triangles: &[Triangle<'_>]) -> Vec<u8> {
    let [mut factors, mut offsets, mut distances] = <[Vec<u8>; 3]>::default();
    let mut stored: Vec<(&[u8], u32)> = Vec::new();
    for triangle in triangles {
        let known = stored.iter().find(|(bytes, _)| *bytes == triangle.distances);
        let offset = known.map(|&(_, offset)| offset).unwrap_or_else(|| {
            let offset = distances.len() as u32;
            distances.extend(triangle.distances);
            stored.push((triangle.distances, offset));
            offset
        });
        factors.extend(triangle.factor.to_le_bytes());
        offsets.extend(offset.to_le_bytes());
    }
    encode(Kind::Stones, 1, triangles.len() as u32, [&factors, &offsets, &distances])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::progress::NO_PROGRESS;

    #[test]
    fn a_state_found_at_two_distances_is_refused() {
        let mut found = search(2, &mut Seen::new(6));
        assert!(compact(&found).is_ok());
        found.levels.push(vec![[1, 2]]);
        assert_eq!(compact(&found).err(), Some(Mismatch::Entry([1, 2, 3])));
    }

    #[test]
    fn a_file_that_holds_other_entries_is_refused() {
        let file = build(1, NO_PROGRESS).unwrap().file;
        let table = StonesTable::from_bytes(&file).unwrap();
        assert!(check_stored(&table, &[Triangle { factor: 1, distances: &[0] }]).is_ok());
        assert!(check_stored(&table, &[Triangle { factor: 1, distances: &[1] }]).is_err());
    }
}
