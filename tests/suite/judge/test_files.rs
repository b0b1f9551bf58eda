//! `pourtable-lab tests`, and the selection that it shares with the judge.

use std::collections::HashSet;
use std::fs;

use num_integer::gcd;
use pourtable::StonesTable;

use super::right_answer;
use crate::oracle;
use crate::support::Place;

/// Writes test files, checks their answers, and returns their inputs.
fn inputs(puzzle: &str, count: usize, flags: &str) -> Vec<[u32; 3]> {
    let place = Place::new();
    place
        .run(&format!(
            "pourtable-lab tests {puzzle} --out t --count {count} --answer-ext ans {flags}"
        ))
        .ok();
    assert_eq!(fs::read_dir(place.path("t")).unwrap().count(), 2 * count);
    let text = |number, extension| {
        String::from_utf8(place.read(&format!("t/{number:03}.{extension}"))).unwrap()
    };
    let read = |number| {
        let numbers: Vec<u32> =
            text(number, "in").split_whitespace().map(|n| n.parse().unwrap()).collect();
        let input = numbers.try_into().unwrap();
        assert_eq!(text(number, "ans"), right_answer(puzzle, input) + "\n");
        input
    };
    (1..=count).map(read).collect()
}

#[test]
fn a_short_stones_selection_holds_every_kind() {
    let selection = inputs("stones", 17, "--seed 7");
    let has = |is_kind: &dyn Fn([u32; 3], u32, u32) -> bool| {
        selection.iter().any(|&[a, b, c]| is_kind([a, b, c], a + b + c, gcd(gcd(a, b), c)))
    };
    let moves = |[a, b, c]: [u32; 3]| StonesTable::embedded().moves(a, b, c).unwrap();
    assert!([[1, 1, 1], [1, 1, 382], [500; 3]].iter().all(|input| selection.contains(input)));
    assert!(has(&|piles, _, _| moves(piles).is_some() && !piles.is_sorted()));
    assert!(has(&|piles, _, factor| moves(piles) > Some(0) && factor > 1));
    assert!(has(&|_, sum, _| sum % 3 != 0));
    assert!(has(&|piles, sum, factor| moves(piles).is_none()
        && sum % 3 == 0
        && !(sum / factor).is_power_of_two()));
    assert!(has(&|_, sum, factor| sum % 3 == 0 && (sum / factor).is_power_of_two()));
    assert!(has(&|piles, sum, factor| moves(piles).is_none()
        && sum % 3 == 0
        && sum > 1400
        && factor == 1));
    let passes_800 =
        |path: oracle::Path| path.iter().any(|(_, state)| state.iter().any(|&pile| pile > 800));
    assert!(has(
        &|piles, _, _| moves(piles).is_some() && oracle::stones(piles).is_some_and(passes_800)
    ));
}

#[test]
fn a_short_jugs_selection_holds_every_kind() {
    let selection = inputs("jugs", 13, "--seed 7");
    assert!([[1, 1, 1], [199, 2, 199], [200; 3]].iter().all(|input| selection.contains(input)));
    assert!(selection.iter().any(|&[a, b, c]| a.max(b) > c));
    assert!(selection.iter().any(|&[a, b, c]| a != b && gcd(gcd(a, b), c) > 1));
    assert!(selection.iter().any(|&jugs| oracle::jug_paths(jugs).count() > 400));
}

#[test]
fn a_seed_gives_the_same_distinct_inputs_within_the_bound() {
    for puzzle in ["stones", "jugs"] {
        let first = inputs(puzzle, 200, "--max 30 --seed 1");
        assert_eq!(inputs(puzzle, 50, "--max 30 --seed 1"), first[..50]);
        assert_ne!(inputs(puzzle, 50, "--max 30 --seed 2"), first[..50]);
        assert_eq!(first.iter().collect::<HashSet<_>>().len(), 200);
        assert!(first.as_flattened().iter().all(|number| (1..=30).contains(number)));
        for max in 1..=5_usize {
            let every = inputs(puzzle, max.pow(3), &format!("--max {max}"));
            assert_eq!(every.iter().collect::<HashSet<_>>().len(), max.pow(3));
            assert!(every.as_flattened().iter().all(|&number| number as usize <= max));
        }
    }
}

#[test]
fn nothing_is_written_if_a_file_is_in_the_way_or_the_inputs_run_out() {
    let place = Place::new();
    place.write("t/050.out", "mine");
    place.run("pourtable-lab tests stones --out t").refused(2, &["050.out", "exists"]);
    place
        .run("pourtable-lab tests stones --out t --max 2 --count 9")
        .refused(2, &["only 8 inputs"]);
    place.run("pourtable-lab tests stones --out t --max 501").refused(2, &["1 to 500"]);
    assert_eq!(fs::read_dir(place.path("t")).unwrap().count(), 1);
    assert_eq!(place.read("t/050.out"), b"mine");
}

#[test]
fn each_set_starts_with_the_samples_that_fit() {
    assert_eq!(inputs("stones", 2, "--seed 1"), [[10, 15, 35], [1, 1, 2]]);
    assert_eq!(inputs("stones", 1, "--max 34"), [[1, 1, 2]]);
    assert_eq!(inputs("jugs", 2, "--max 20"), [[8, 9, 10], [2, 5, 10]]);
}

#[test]
fn a_folder_takes_one_set_and_any_other_files() {
    let place = Place::new();
    for name in ["t/sample-1.in", "t/1.in", "t/001.txt"] {
        place.write(name, "mine");
    }
    place.run("pourtable-lab tests stones --out t --count 3").ok();
    place.run("pourtable-lab tests stones --out t --count 1000").refused(2, &["001.in", "exists"]);
    assert_eq!(fs::read_dir(place.path("t")).unwrap().count(), 9);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_no_half_set() {
    let place = Place::new();
    place.write("old/mine", "");
    // The first answers fit in one block, and a later one does not.
    let call = "ulimit -f 1; ulimit -c 0; pourtable-lab tests jugs --out";
    for folder in ["old", "new/deep"] {
        let ran = place.shell(&format!("trap '' XFSZ; {call} {folder}"));
        assert!(!ran.refused(1, &[".out", "no test was kept"]).stderr.contains("001."));
    }
    assert_ne!(place.shell(&format!("{call} new")).code, Some(0));
    assert_eq!(place.shell("find . | sort").ok(), ".\n./old\n./old/mine\n");
    place.run("pourtable-lab tests stones --out old").ok();
}
