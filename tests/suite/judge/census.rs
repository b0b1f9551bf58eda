//! The lists and counts of solvable piles, from which inputs are chosen.

use pourtable::StonesTable;
use pourtable::common::piles;
use pourtable::generate::file::encode;
use pourtable::table::format::Kind;
use rand::RngExt;

use crate::support::{build, cube, seeded};

/// A table in which every sum has the factor 1, and entries that overlap those of the others.
fn overlapping(max: u32, mut entry: impl FnMut() -> u8) -> Vec<u8> {
    let factors: Vec<u8> = (0..max).flat_map(|_| 1_u32.to_le_bytes()).collect();
    let offsets: Vec<u8> = (0..max).flat_map(|sum| (sum % 7).to_le_bytes()).collect();
    let distances: Vec<u8> = (0..max * max * 3 / 4 + 7).map(|_| entry()).collect();
    encode(Kind::Stones, 1, max, [&factors, &offsets, &distances])
}

#[test]
fn the_census_agrees_with_a_lookup_of_every_input() {
    let mut random = seeded(1);
    let forged = overlapping(31, || [0, 1, 5, 255][random.random_range(0..4)]);
    for file in [build(Kind::Stones, 1), build(Kind::Stones, 70), forged] {
        let table = StonesTable::from_bytes(&file).unwrap();
        let solvable = |max: u32| {
            cube(max).filter_map(|[a, b, c]| Some(([a, b, c], table.moves(a, b, c).unwrap()?)))
        };
        let mut counts: Vec<u64> = Vec::new();
        for (_, moves) in solvable(table.max()) {
            counts.resize(counts.len().max(moves as usize + 1), 0);
            counts[moves as usize] += 1;
        }
        assert_eq!(piles::histogram(&table, table.max()).unwrap(), counts);

        for max in [table.max().div_ceil(3), table.max()] {
            let mut sorted: Vec<_> = solvable(max).filter(|(piles, _)| piles.is_sorted()).collect();
            sorted.sort_by_key(|(piles, _)| piles.iter().sum::<u32>());
            let mut listed = Vec::new();
            piles::for_each_solvable(&table, max, |piles, moves| listed.push((piles, moves)))
                .unwrap();
            assert_eq!(listed, sorted);
        }
    }
}

/// Input by input, this would take minutes.
#[test]
fn entries_that_many_sums_share_are_counted_for_each() {
    let file = overlapping(6000, || 0);
    let counts = piles::histogram(&StonesTable::from_bytes(&file).unwrap(), 6000).unwrap();
    assert_eq!(counts, [6000_u64.pow(3) / 3]);
}
