//! The tables against methods that share no code with the sweeps.

use pourtable::table::format::Kind;
use pourtable::{Error, Goal, JugsTable, StonesTable};
use rayon::prelude::*;

use crate::support::{JUGS_V1, build, cube, random_rows};
use crate::{oracle, rivals};

fn check_stones(table: &StonesTable, inputs: impl Iterator<Item = [u32; 3]>) {
    inputs.collect::<Vec<_>>().into_par_iter().for_each(|piles @ [a, b, c]| {
        let fewest = oracle::stones(piles).map(|path| path.len() as u32);
        assert_eq!(table.moves(a, b, c), Ok(fewest), "{piles:?}");
    });
}

fn check_jugs(table: &JugsTable, inputs: impl Iterator<Item = [u32; 3]>) {
    for jugs @ [a, b, c] in inputs {
        let counts = oracle::pour_counts(jugs);
        assert_eq!(
            table.amounts(a, b, c).unwrap().collect::<Vec<_>>(),
            counts.iter().map(|&(amount, _)| amount).collect::<Vec<_>>(),
            "{jugs:?}"
        );
        assert_eq!(table.pour_counts(a, b, c).unwrap().collect::<Vec<_>>(), counts, "{jugs:?}");
    }
}

#[test]
fn stones_equal_a_naive_search() {
    check_stones(&StonesTable::embedded(), cube(24).chain([[1, 1, 382], [500; 3]]));
}

#[test]
#[ignore = "slow"]
fn large_stones_equal_a_naive_search() {
    let solvable = random_rows(500).filter(|&piles| rivals::stones_formula(piles)).take(200);
    check_stones(&StonesTable::embedded(), random_rows(500).take(20).chain(solvable));
}

#[test]
fn jugs_equal_a_naive_search() {
    check_jugs(&JugsTable::embedded(), cube(24).chain(random_rows(200).take(5000)));
}

#[test]
fn every_stones_input_follows_the_gcd_rule() {
    let table = StonesTable::embedded();
    (1..=500).into_par_iter().for_each(|a| {
        for (b, c) in (1..=500).flat_map(|b| (1..=500).map(move |c| (b, c))) {
            let solvable = table.moves(a, b, c).unwrap().is_some();
            assert_eq!(solvable, rivals::stones_formula([a, b, c]), "{a} {b} {c}");
        }
    });
}

#[test]
fn every_jugs_input_equals_its_own_search() {
    let table = JugsTable::embedded();
    (1..=200).into_par_iter().for_each(|a| {
        let mut bfs = rivals::Bfs::new(200);
        for (b, c) in (1..=200).flat_map(|b| (1..=200).map(move |c| (b, c))) {
            let mut counts = table.pour_counts(a, b, c).unwrap();
            let mut amounts = table.amounts(a, b, c).unwrap();
            bfs.pour_counts([a, b, c], |amount, pours| {
                assert_eq!(
                    (amounts.next(), counts.next()),
                    (Some(amount), Some((amount, pours))),
                    "{a} {b} {c}"
                );
            });
            assert_eq!((amounts.next(), counts.next()), (None, None), "{a} {b} {c}");
        }
    });
}

#[test]
fn the_benchmarks_rivals_are_right() {
    let mut bfs = rivals::Bfs::new(60);
    for row @ [a, b, c] in cube(20) {
        assert_eq!(bfs.stones(row), rivals::stones_formula(row), "{row:?}");
        let mut amounts = Vec::new();
        rivals::jugs_formula(row, |amount| amounts.push(amount));
        assert_eq!(amounts, oracle::amounts(row), "{row:?}");
        let mut searched = Vec::new();
        bfs.jugs(row, |amount| searched.push(amount));
        assert_eq!(searched, amounts, "{row:?}");
        if c <= a.max(b) {
            let searched = bfs.fewest([a, b, a + b], |state| state[..2].contains(&c));
            assert_eq!(rivals::tap_by_pouring(row), searched, "{row:?}");
        }
    }
}

#[test]
fn every_small_bound_gives_a_right_table() {
    for max in 1..=12 {
        check_stones(&StonesTable::from_bytes(&build(Kind::Stones, max)).unwrap(), cube(max));
        check_jugs(&JugsTable::from_bytes(&build(Kind::Jugs, max)).unwrap(), cube(max));
    }
}

#[test]
fn version_1_gives_the_same_counts() {
    check_jugs(&JugsTable::from_bytes(JUGS_V1).unwrap(), cube(20));
}

#[test]
fn a_larger_jugs_table_is_right() {
    let max = 257;
    let extremes = [[1, max, max], [max, 1, max], [max - 1, max, max], [max; 3]];
    let inputs = random_rows(max).take(1000).chain(extremes);
    check_jugs(&JugsTable::from_bytes(&build(Kind::Jugs, max)).unwrap(), inputs);
}

#[test]
#[ignore = "slow"]
fn a_larger_stones_table_is_right() {
    // At a power of two, the file comes closest to the size that a header may claim.
    let file = build(Kind::Stones, 1024);
    let table = StonesTable::from_bytes(&file).unwrap();
    for piles @ [a, b, c] in random_rows(1024).take(1_000_000) {
        assert_eq!(table.moves(a, b, c).unwrap().is_some(), rivals::stones_formula(piles));
    }
    check_stones(&table, [[1, 1, 766], [1023, 1024, 1022], [1, 511, 1024]].into_iter());
}

#[test]
fn numbers_out_of_range_are_errors() {
    let (stones, jugs) = (StonesTable::embedded(), JugsTable::embedded());
    for (place, bad) in (0..3).flat_map(|place| [0, 501, u32::MAX].map(|bad| (place, bad))) {
        let mut row = [3; 3];
        row[place] = bad;
        let [a, b, c] = row;
        let errors = [
            (stones.moves(a, b, c).err(), 500),
            (stones.steps(a, b, c).err(), 500),
            (jugs.amounts(a, b, c).err(), 200),
            (jugs.pour_counts(a, b, c).err(), 200),
            (jugs.tap_moves(bad, 1, 1).err(), 200),
            (jugs.tap_steps(1, bad, 1).err(), 200),
            (jugs.ways(a, b, c).err(), 200),
            (jugs.moves(a, b, c, Goal::AnyJug(1)).err(), 200),
        ];
        for (error, bound) in errors {
            assert!(
                matches!(error, Some(Error::OutOfRange { value, max, .. }) if (value, max) == (bad, bound))
            );
        }
    }
}
