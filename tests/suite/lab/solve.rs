//! `pourtable-lab solve`.

use pourtable::common::progress::NO_PROGRESS;
use pourtable::common::solver::Solver;
use pourtable::{Goal, JugsTable, StonesTable};
use rand::RngExt;

use super::any_jugs::AnyJugs;
use super::solver::{AnySolver, read};
use crate::support::{Place, Ran, random_rows, seeded, spaced};

type Spelled = Option<Vec<(String, Vec<u32>)>>;

/// By a search alone, as this solver has no jugs table.
fn solved(capacities: &[u32], start: Option<&[u32]>, tap: bool, goal: &str) -> Spelled {
    let solver =
        AnySolver { table: Solver::Stones(StonesTable::embedded()), progress: NO_PROGRESS };
    let [capacities, start] =
        [Some(capacities), start].map(|amounts| Some(spaced(amounts?.to_vec())));
    let puzzle = read::puzzle(&capacities?, start.as_deref(), tap, goal).unwrap();
    let solution = solver.solve(&puzzle).unwrap()?;
    Some(
        puzzle
            .play(&solution)
            .map(|step| (step.action.to_string(), step.state.amounts().collect()))
            .collect(),
    )
}

macro_rules! spelled {
    ($steps:expr) => {
        $steps.unwrap().map(|steps| {
            steps.iter().map(|step| (step.action.to_string(), step.state.to_vec())).collect()
        })
    };
}

fn solve(arguments: &str) -> Ran {
    Place::new().run(&format!("pourtable-lab solve {arguments}"))
}

#[test]
fn it_agrees_with_the_tables_wherever_both_apply() {
    let (table, mut random) = (JugsTable::embedded(), seeded(13));
    let length = |steps: &Spelled| steps.as_ref().map(|steps| steps.len() as u32);
    for jugs @ [a, b, c] in random_rows(200).take(1500).chain(random_rows(9).take(1500)) {
        let amount = random.random_range(0..=c + 1);
        let cells = jugs.map(|full| random.random::<bool>().then(|| random.random_range(0..=full)));
        for goal in [Goal::AnyJug(amount), Goal::State(cells)] {
            let steps = solved(&jugs, Some(&[0, 0, c]), false, &goal.to_string());
            assert_eq!(Ok(length(&steps)), table.moves(a, b, c, goal), "{jugs:?} {goal}");
            assert_eq!(steps, spelled!(table.steps(a, b, c, goal)), "{jugs:?} {goal}");
        }
        let steps = solved(&[a, b], None, true, &amount.to_string());
        assert_eq!(Ok(length(&steps)), table.tap_moves(a, b, amount), "{a} {b} {amount}");
        assert_eq!(steps, spelled!(table.tap_steps(a, b, amount)), "{a} {b} {amount}");
    }
}

#[test]
fn any_jugs_and_start_get_a_legal_and_shortest_solution() {
    let mut random = seeded(1);
    for _ in 0..1000 {
        let jugs = AnyJugs::random(&mut random);
        let AnyJugs { capacities, start, tap, goal } = &jugs;
        let (steps, case) =
            (solved(capacities, Some(start), *tap, goal), (capacities, start, goal));
        assert_eq!(steps.as_ref().map(Vec::len), jugs.fewest(start), "{case:?}");
        let Some(steps) = steps else { continue };
        let end = steps.into_iter().fold(start.clone(), |state, step| {
            assert!(jugs.moves(&state).contains(&step), "{step:?} in {case:?}");
            step.1
        });
        assert!(jugs.is_goal(&end), "{case:?}");
    }
}

#[test]
fn the_first_largest_jug_starts_full_and_states_may_have_brackets() {
    let line = r#"{"puzzle":"custom","capacities":[3,8,8],"start":[0,8,0],"tap":false,"goal":"3,5,_","solvable":true,"moves":1,"steps":[{"move":"B->A","state":[3,5,0]}]}"#;
    for arguments in ["3 8 8 --goal 3,5,_", "3,8,8 --start [0,8,0] --goal (3.0,\t5,_)"] {
        assert_eq!(solve(&format!("{arguments} --json")).ok().trim_end(), line);
    }
    assert_eq!(solve("1000000 999999 --goal 1 --moves").ok(), "1\n");
    assert_eq!(solve("0 0 --goal 1 --moves").ok(), "-\n");
}

#[test]
fn a_simple_reason_is_given_for_jugs_too_large_to_search() {
    let jugs = "999982 999978 999960 999958 999952 999930";
    for (arguments, reason) in [
        ("--tap --goal 7", "7 is not a multiple of 2"),
        ("--tap --goal 4294967295", "no jug ever holds more than 999982"),
        ("--tap --goal _,999980,_,_,_,_", "B holds at most 999978"),
        ("--tap --goal 2,2,2,2,2,2", "empty or full"),
        ("--goal 2,2,2,2,2,0", "adds up to 10, but the jugs always hold 999982"),
        ("--goal 999980,4,_,_,_,_", "adds up to at least 999984"),
        ("--goal 0,0,0,0,0,_", "adds up to at most 999930"),
    ] {
        let answer = solve(&format!("{jugs} {arguments}")).ok();
        assert!(answer.contains("no solution: ") && answer.contains(reason), "{answer}");
    }
}

#[test]
fn a_mistake_says_which_part_is_wrong() {
    for (arguments, cause) in [
        ("3 5 --goal 4 --start 0,6", "the start does not fit, as B holds at most 5"),
        ("3 5 --goal 4 --start 0,0,0", "the start has 3 cells, but there are 2 jugs"),
        ("3 5 --goal 4 --start 0,_", "in the start, '_'"),
        ("3 5 8 --goal 4,4", "it has 2 cells, but there are 3 jugs"),
        ("3 5 8 --goal [4]", "it has 1 cell"),
        ("3 --goal 1,2", "there is 1 jug"),
        ("1,1,1,1,1,1,1,1,1,1,1,1,1 --goal 1", "1 to 12 jugs, not 13"),
        ("1,500 2,500 --tap --goal 7", "could be one amount or two"),
        ("3 5 --goal=", "it is empty"),
        ("1,500 --tap --goal 7", "could be one amount or two"),
        ("3 5 --goal 1 --first a", "--first needs two jugs and a tap"),
        ("3 5 7 --tap --goal 1 --first a", "--first needs two jugs and a tap"),
        ("3 5 --tap --start 1,0 --goal 1 --first a", "start empty"),
        ("3 0 --tap --goal 1 --first a", "at least 1 litre"),
        ("3 5 8 --goal 0,4,4 --or-less", "one amount in any jug"),
        ("3 1000001 --goal 1", "B is too large"),
        ("3  5 --goal 1", "a capacity is empty"),
        ("1.000 500 --goal 1", "thousands"),
        ("3000 5000 --goal 1,000", "write 1000 for one, or '[1, 0]'"),
        ("3 -5 --goal 1", "in the capacities, '-5'"),
    ] {
        solve(arguments).refused(2, &[cause]);
    }
}

#[test]
fn a_search_past_the_limit_is_refused() {
    let ran = solve("999983 999979 999961 --tap --goal 123456,654321,0");
    assert_eq!(ran.refused(2, &["limit of 5000000 states"]).stdout, "");
}
