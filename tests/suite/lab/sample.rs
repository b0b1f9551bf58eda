//! `pourtable-lab sample`.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::oracle;
use crate::support::{Place, cube};

/// Piles in ascending order, or jugs and a goal.
type Puzzle = ([u32; 3], Option<u32>);

fn puzzle(line: &Value) -> Puzzle {
    let mut numbers = ["a", "b", "c"].map(|name| line[name].as_u64().unwrap() as u32);
    let goal = line["goal"].as_str().map(|goal| goal.parse().unwrap());
    if goal.is_none() {
        numbers.sort_unstable();
    }
    (numbers, goal)
}

/// Asked for all the puzzles of each difficulty, it gives them, and knows that there are no more.
fn assert_complete(name: &str, max: u32, puzzles: impl Iterator<Item = (usize, Puzzle)>) {
    let mut by_moves: BTreeMap<usize, BTreeSet<Puzzle>> = BTreeMap::new();
    puzzles.for_each(|(moves, puzzle)| _ = by_moves.entry(moves).or_default().insert(puzzle));
    assert!(by_moves.len() > 5);
    let place = Place::new();
    let sample = |moves, count| {
        place.run(&format!(
            "pourtable-lab sample {name} --max {max} --moves {moves} --count {count}"
        ))
    };
    sample(by_moves.len(), 1).refused(2, &["error: 0 puzzles"]);
    for (moves, all) in by_moves {
        let lines = sample(moves, all.len()).json_lines();
        assert_eq!(lines.iter().map(puzzle).collect::<BTreeSet<_>>(), all, "{moves} moves");
        let refusal =
            sample(moves, all.len() + 1).refused(2, &[&format!("error: {} puzzle", all.len())]);
        assert_eq!(refusal.stdout, "");
    }
}

#[test]
fn every_small_stones_puzzle_is_counted_once() {
    let sorted = cube(20).filter(|piles| piles.is_sorted());
    assert_complete(
        "stones",
        20,
        sorted.filter_map(|piles| Some((oracle::stones(piles)?.len(), (piles, None)))),
    );
}

#[test]
fn every_small_jugs_puzzle_is_counted_once() {
    let goals = cube(13).flat_map(|jugs| (0..=13).map(move |goal| (jugs, goal)));
    let puzzles = goals.filter_map(|(jugs, goal)| {
        Some((oracle::jugs_goal(jugs, |state| state.contains(&goal))?.len(), (jugs, Some(goal))))
    });
    assert_complete("jugs", 13, puzzles);
}

#[test]
fn samples_repeat_by_seed_spread_out_and_are_the_query_programs_lines() {
    let place = Place::new();
    for (name, max) in [("stones", 500), ("jugs", 200)] {
        let sample = |seed| {
            place.run(&format!("pourtable-lab sample {name} --moves 6 --count 50 --seed {seed}"))
        };
        let ran = sample(1);
        assert_eq!(ran.stdout, sample(1).ok());
        assert_ne!(ran.stdout, sample(2).ok());
        let lines = ran.json_lines();
        let thirds: BTreeSet<u32> =
            lines.iter().map(|line| (puzzle(line).0[1] - 1) * 3 / max).collect();
        assert_eq!(thirds.len(), 3);
        for (text, line) in ran.stdout.lines().zip(&lines).take(10) {
            let goal =
                line["goal"].as_str().map(|goal| format!(" --goal {goal}")).unwrap_or_default();
            let call = format!(
                "pourtable {name} {} {} {}{goal} --json --steps",
                line["a"], line["b"], line["c"]
            );
            assert_eq!((place.run(&call).ok().trim_end(), &line["moves"]), (text, &Value::from(6)));
        }
    }
}
