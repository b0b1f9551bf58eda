//! Builds the stones table. Moves keep the sum, so one BFS backwards from equal piles settles
//! every input with that sum.

use num_integer::gcd;
use rayon::prelude::*;

use super::write::{triangle_len, write};
use crate::internal::generate::outcome::{Built, Mismatch};
use crate::internal::puzzle::piles::for_each_before;
use crate::internal::puzzle::progress::Progress;
use crate::stones::table::{self, StonesTable, Triangle, UNSOLVABLE};

/// Searches every input up to `max`, and returns a file that decodes to the results.
pub fn build(max: u32, progress: Progress) -> Result<Built, Mismatch> {
    let advance = progress("stones", max.into());
    let settled: Vec<Settled> = (1..max + 1)
        .into_par_iter()
        .map_init(
            || Seen::new(3 * max),
            |seen, third| settle(&search(third, seen)).inspect(|_| advance(1)),
        )
        .collect::<Result<_, _>>()?;
    let triangles: Vec<Triangle<'_>> = settled.iter().map(Settled::triangle).collect();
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
        let index = table::index(state);
        let (word, bit) = (&mut self.0[index / 64], 1 << (index % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }

    /// Most sums reach few of their states, so this is far cheaper than clearing every bit.
    fn clear(&mut self, states: impl Iterator<Item = [u32; 3]>) {
        states.for_each(|state| self.0[table::index(state) / 64] = 0);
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

/// The entries of one sum.
struct Settled {
    factor: u32,
    distances: Vec<u8>,
}

impl Settled {
    fn triangle(&self) -> Triangle<'_> {
        Triangle { factor: self.factor, distances: &self.distances }
    }
}

/// Divides out the factor that the states share, and checks that each decodes to its distance.
fn settle(found: &Solvable) -> Result<Settled, Mismatch> {
    let shrink = |factor: u32, pile: u32| {
        if pile.is_multiple_of(factor) { factor } else { gcd(factor, pile) }
    };
    let factor = found.states().fold(found.sum, |all, ([x, y, _], _)| shrink(shrink(all, x), y));
    let mut distances = vec![UNSOLVABLE; triangle_len(found.sum / factor)];
    for (state, distance) in found.states() {
        distances[table::index(state.map(|pile| pile / factor))] = distance;
    }

    let settled = Settled { factor, distances };
    let triangle = settled.triangle();
    found.states().try_for_each(|(state, distance)| {
        let is_right = triangle.distance(state) == Ok(Some(distance.into()));
        Mismatch::unless(is_right, state)
    })?;
    Ok(settled)
}

/// Checks that the finished file leads each sum to the entries that `settle` approved.
fn check_stored(table: &StonesTable<'_>, triangles: &[Triangle<'_>]) -> Result<(), Mismatch> {
    (1..).zip(triangles).try_for_each(|(third, approved)| {
        let is_right = table.triangle(third).is_some_and(|stored| {
            stored.factor == approved.factor && stored.distances.starts_with(approved.distances)
        });
        Mismatch::unless(is_right, [third; 3])
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::internal::puzzle::progress::UNSEEN;

    #[test]
    fn a_state_found_at_two_distances_is_refused() {
        let mut found = search(2, &mut Seen::new(6));
        assert!(settle(&found).is_ok());
        found.levels.push(vec![[1, 2]]);
        assert_eq!(settle(&found).err(), Some(Mismatch::Entry([1, 2, 3])));
    }

    #[test]
    fn a_file_that_holds_other_entries_is_refused() {
        let file = build(1, UNSEEN).unwrap().file;
        let table = StonesTable::from_bytes(&file).unwrap();
        assert!(check_stored(&table, &[Triangle { factor: 1, distances: &[0] }]).is_ok());
        assert!(check_stored(&table, &[Triangle { factor: 1, distances: &[1] }]).is_err());
    }
}
