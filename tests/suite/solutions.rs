//! Shortest solutions. The oracle's are legal by its own rules, and the first of the shortest.

use pourtable::container::Puzzle;
use pourtable::internal::cli::explain;
use pourtable::{Goal, JugsTable, Step, StonesTable};

use crate::support::{build_all, cube, random_rows};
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
                let reason = match fitting.iter().any(|state| state.iter().sum::<u32>() == c) {
                    true => "no sequence of pours",
                    false if fitting.is_empty() => "does not fit",
                    false => "adds up to",
                };
                assert!(explain::why_not_jugs(jugs, goal).contains(reason), "{jugs:?} {goal:?}");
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

#[test]
fn every_goal_that_a_state_meets_takes_the_fewest_pours_of_any_such_state() {
    let table = JugsTable::embedded();
    for jugs @ [a, b, c] in random_rows(30).take(400).chain(random_rows(200).take(60)) {
        let states: Vec<_> =
            oracle::jug_paths(jugs).map(|(state, path)| (state, path.len() as u32)).collect();
        let fewest = |meets: &dyn Fn([u32; 3]) -> bool| {
            Ok(states.iter().find(|&&(state, _)| meets(state)).map(|&(_, moves)| moves))
        };
        for amount in (0..=c + 1).chain([u32::MAX]) {
            let expected = fewest(&|state| state.contains(&amount));
            assert_eq!(table.moves(a, b, c, Goal::AnyJug(amount)), expected, "{jugs:?} {amount}");
        }
        for (seen, blanks) in
            states.iter().flat_map(|&(seen, _)| (0..8).map(move |bits| (seen, bits)))
        {
            let wanted = [0, 1, 2].map(|jug| (blanks >> jug & 1 == 0).then_some(seen[jug]));
            let expected =
                fewest(&|state| (0..3).all(|jug| wanted[jug].is_none_or(|n| n == state[jug])));
            assert_eq!(table.moves(a, b, c, Goal::State(wanted)), expected, "{jugs:?} {wanted:?}");
        }
    }
}

#[test]
fn tap_solutions_are_the_first_of_the_shortest_in_both_versions() {
    let files = build_all(Puzzle::Jugs, 12);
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
