//! Shortest solutions. The oracle's are legal by its own rules, and the first of the shortest.

use std::collections::HashMap;

use pourtable::common::question::Query;
use pourtable::common::unsolvable::why_not;
use pourtable::table::format::Kind;
use pourtable::{Goal, Jug, JugsTable, Step, StonesTable};
use rayon::prelude::*;

use crate::support::{JUGS_V1, build, cube, random_rows};
use crate::{oracle, rivals};

#[track_caller]
fn assert_same(ours: Option<Vec<Step>>, oracle: Option<oracle::Path>) {
    let ours = ours.map(|steps| {
        steps.iter().map(|step| (step.action.to_string(), step.state)).collect::<Vec<_>>()
    });
    let oracle =
        oracle.map(|path| path.into_iter().map(|(name, state)| (name.to_owned(), state)).collect());
    assert_eq!(ours, oracle);
}

#[test]
fn stones_solutions_are_the_first_of_the_shortest() {
    let table = StonesTable::embedded();
    let solvable = random_rows(500).filter(|&piles| rivals::stones_formula(piles)).take(60);
    for piles @ [a, b, c] in cube(16).chain(solvable).chain([[382, 1, 1]]) {
        assert_same(table.steps(a, b, c).unwrap(), oracle::stones(piles));
    }
}

#[test]
fn a_solution_may_pass_through_piles_above_the_bound() {
    let steps = StonesTable::embedded().steps(495, 465, 480).unwrap();
    assert!(steps.iter().flatten().any(|step| step.state.iter().any(|&pile| pile > 500)));
    assert_same(steps, oracle::stones([495, 465, 480]));
}

#[test]
fn the_way_to_each_amount_is_the_first_of_the_shortest() {
    for jugs @ [a, b, c] in cube(12).chain(random_rows(200).take(300)).chain([[199, 2, 199]]) {
        let (ways, expected) = (JugsTable::embedded().ways(a, b, c).unwrap(), oracle::jugs(jugs));
        assert_eq!(ways.len(), expected.len());
        for (way, (amount, path)) in ways.into_iter().zip(expected) {
            assert_eq!(way.amount, amount);
            assert_same(Some(way.steps), Some(path));
        }
    }
}

#[test]
fn every_small_goal_gets_its_solution_or_a_true_reason() {
    let table = JugsTable::embedded();
    let wishes = || (0..=6).map(Some).chain([None]);
    for jugs @ [a, b, c] in cube(5) {
        for amount in 0..=6 {
            let expected = oracle::jugs_goal(jugs, |state| state.contains(&amount));
            let moves = expected.as_ref().map(|path| path.len() as u32);
            assert_eq!(table.moves(a, b, c, Goal::AnyJug(amount)), Ok(moves));
            assert_same(table.steps(a, b, c, Goal::AnyJug(amount)).unwrap(), expected);
        }
        for wanted in
            wishes().flat_map(|x| wishes().flat_map(move |y| wishes().map(move |z| [x, y, z])))
        {
            let meets = |state: [u32; 3]| {
                wanted.iter().zip(state).all(|(wish, has)| wish.unwrap_or(has) == has)
            };
            let (goal, expected) = (Goal::State(wanted), oracle::jugs_goal(jugs, meets));
            assert_eq!(
                table.moves(a, b, c, goal),
                Ok(expected.as_ref().map(|path| path.len() as u32))
            );
            if expected.is_none() {
                let fillings = cube(6).map(|state| state.map(|n| n - 1));
                let fitting: Vec<_> = fillings
                    .filter(|&[x, y, z]| x <= a && y <= b && z <= c && meets([x, y, z]))
                    .collect();
                let mut possible =
                    fitting.iter().filter(|state| state.iter().sum::<u32>() == c).peekable();
                let reason = why_not(&Query::Jugs(Jug::C, goal).puzzle(jugs));
                let shared = |factor: u32| jugs.iter().all(|jug| jug % factor == 0);
                let is_true = match possible.peek() {
                    None => reason.contains(if fitting.is_empty() {
                        "does not fit"
                    } else {
                        "adds up to"
                    }),
                    _ if reason.contains("multiple") => (2..=5).any(|factor| {
                        shared(factor) && wanted.iter().flatten().any(|wish| wish % factor != 0)
                    }),
                    _ if reason.contains("empty or full") => {
                        possible.all(|state| (0..3).all(|jug| (1..jugs[jug]).contains(&state[jug])))
                    }
                    _ => reason.contains("no sequence"),
                };
                assert!(is_true, "{jugs:?} {goal}: {reason}");
            }
            assert_same(table.steps(a, b, c, goal).unwrap(), expected);
        }
    }
}

#[test]
fn the_traditional_sharing_puzzles_take_their_known_counts() {
    let table = JugsTable::embedded();
    let state = |amounts: [u32; 3]| Goal::State(amounts.map(Some));
    assert_eq!(table.moves(3, 5, 8, state([0, 4, 4])), Ok(Some(7)));
    assert_eq!(table.moves(3, 7, 10, state([0, 5, 5])), Ok(Some(9)));
    assert_eq!(table.moves(5, 8, 12, Goal::AnyJug(6)), Ok(Some(6)));
    assert_eq!(table.moves(3, 5, 8, state([u32::MAX; 3])), Ok(None));
}

/// Compares every form of goal, with every amount up to more than there is.
fn check_every_goal(table: &JugsTable, jugs @ [a, b, c]: [u32; 3]) {
    let mut fewest = HashMap::new();
    for (state, path) in oracle::jug_paths(jugs) {
        let with_blanks = (0..8).map(|blanks| {
            Goal::State([0, 1, 2].map(|jug| (blanks >> jug & 1 == 0).then_some(state[jug])))
        });
        for goal in with_blanks.chain(state.map(Goal::AnyJug)) {
            fewest.entry(goal).or_insert(path.len() as u32);
        }
    }
    let wishes = || (0..c + 2).chain([u32::MAX]).map(Some).chain([None]);
    // A third amount is fixed by the other two, or else wrong.
    let states = wishes().flat_map(|x| wishes().map(move |y| [x, y])).flat_map(|[x, y]| {
        let rest = x.zip(y).map(|(x, y)| c.wrapping_sub(x).wrapping_sub(y));
        let wrong = rest.map(|rest| rest.wrapping_add(1));
        [[x, y, None], [x, None, y], [None, x, y], [x, y, rest], [x, y, wrong]]
    });
    for goal in states.map(Goal::State).chain(wishes().flatten().map(Goal::AnyJug)) {
        assert_eq!(table.moves(a, b, c, goal), Ok(fewest.get(&goal).copied()), "{jugs:?} {goal}");
    }
}

#[test]
fn every_goal_with_and_without_blanks_takes_the_pours_that_a_search_finds() {
    let inputs: Vec<_> =
        cube(14).chain(random_rows(40).take(300)).chain(random_rows(200).take(40)).collect();
    inputs.into_par_iter().for_each(|jugs| check_every_goal(&JugsTable::embedded(), jugs));
}

#[test]
fn tap_solutions_are_the_first_of_the_shortest_in_both_versions() {
    let files = [JUGS_V1.to_vec(), build(Kind::Jugs, 12)];
    let small = files
        .iter()
        .flat_map(|file| cube(12).map(|row| (JugsTable::from_bytes(file).unwrap(), row)));
    let extremes = [[199, 200, 100], [200, 200, 200], [3, 5, 0], [3, 5, u32::MAX]];
    let large = random_rows(200).take(300).chain(extremes).map(|row| (JugsTable::embedded(), row));
    for (table, [a, b, goal]) in small.chain(large) {
        let expected = oracle::tap([a, b], goal);
        assert_eq!(
            table.tap_moves(a, b, goal),
            Ok(expected.as_ref().map(|path| path.len() as u32))
        );
        let steps = table.tap_steps(a, b, goal).unwrap().map(|steps| {
            steps.iter().map(|step| format!("{} {:?}", step.action, step.state)).collect::<Vec<_>>()
        });
        let named = |(name, state): &(&str, [u32; 3])| format!("{name} {:?}", &state[..2]);
        assert_eq!(steps, expected.map(|path| path.iter().map(named).collect()));
    }
}
