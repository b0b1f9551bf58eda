//! A first fill, the least water, the nearest amount, and 1 to 12 jugs.

use std::collections::BTreeMap;

use pourtable::JugsTable;
use pourtable::common::progress::NO_PROGRESS;
use pourtable::common::solver::Solver;
use pourtable::common::variant::Variant;
use rand::RngExt;
use serde_json::{Value, json};

use super::any_jugs::AnyJugs;
use super::solver::{AnySolver, read};
use crate::support::{Place, seeded, spaced};

fn solve(arguments: &str) -> Value {
    Place::new().run(&format!("pourtable-lab solve {arguments} --json")).json_lines().remove(0)
}

#[test]
fn published_examples_have_their_answers() {
    for (arguments, fields) in [
        // Exercism's two-bucket, UVa 10603 and the British Informatics Olympiad of 2010.
        ("3 5 --tap --goal 1 --first b", json!({"first": "b", "moves": 8})),
        ("6 15 --tap --goal 9 --first A", json!({"first": "a", "moves": 10})),
        ("6 15 --tap --goal 5 --first a", json!({"moves": null})),
        ("96 97 199 --goal 62 --least water --or-less", json!({"water": 9859, "reached": 62})),
        ("20 --tap --goal 20", json!({"moves": 1})),
        ("3 5 --tap --goal 0,0 --first a", json!({"moves": 2})),
        ("600 900 1500 --tap --goal 1000 --or-less", json!({"or_less": true, "reached": 900})),
        ("9 --goal 5 --or-less --least water", json!({"reached": null, "water": null})),
        ("2 2 2 2 2 2 2 2 2 2 2 999999 --goal 999995", json!({"moves": 2})),
    ] {
        let line = solve(arguments);
        assert!(
            fields.as_object().unwrap().iter().all(|(name, it)| line.get(name) == Some(it)),
            "{line}"
        );
    }
}

/// The least litres and moves to each state, by relaxing every move until nothing changes.
fn costs(jugs: &AnyJugs, variant: Variant) -> BTreeMap<Vec<u32>, (u64, usize)> {
    let litres =
        |from: &[u32], to: &[u32]| from.iter().zip(to).map(|(x, y)| x.abs_diff(*y)).max().unwrap();
    let step = |(water, moves), moved| {
        (water + u64::from(moved) * u64::from(variant.least_water), moves + 1)
    };
    let (mut start, mut cost) = (jugs.start.clone(), (0, 0));
    let first = variant.first.map(usize::from);
    if let Some(jug) = first {
        (start[jug], cost) = (jugs.capacities[jug], step(cost, jugs.capacities[jug]));
    }
    let (mut costs, mut changed) = (BTreeMap::from([(start.clone(), cost)]), vec![start]);
    while !changed.is_empty() {
        for state in std::mem::take(&mut changed) {
            for (_, next) in jugs.moves(&state) {
                let is_banned = first
                    .is_some_and(|jug| next[jug] == 0 && next[1 - jug] == jugs.capacities[1 - jug]);
                let cost = step(costs[&state], litres(&state, &next));
                if !is_banned && costs.get(&next).is_none_or(|&known| cost < known) {
                    costs.insert(next.clone(), cost);
                    changed.push(next);
                }
            }
        }
    }
    costs
}

#[test]
fn any_mix_of_the_rules_gets_the_best_solution() {
    let solver = AnySolver { table: Solver::Jugs(JugsTable::embedded()), progress: NO_PROGRESS };
    let mut random = seeded(3);
    for round in 0..600 {
        let mut jugs = AnyJugs::random(&mut random);
        let first = (round % 3 == 0).then(|| pourtable::Jug::ALL[random.random_range(0..2)]);
        if first.is_some() {
            let capacities = vec![random.random_range(1..12), random.random_range(1..12)];
            jugs = AnyJugs {
                capacities,
                start: vec![0; 2],
                tap: true,
                goal: random.random_range(0..12).to_string(),
            };
        }
        let amount = jugs.goal.parse::<u32>().ok().filter(|_| random.random());
        let variant = Variant { first, least_water: random.random(), or_less: amount.is_some() };
        let (capacities, start) = (spaced(jugs.capacities.clone()), spaced(jugs.start.clone()));
        let puzzle = read::puzzle(&capacities, Some(&start), jugs.tap, &jugs.goal).unwrap();
        let (puzzle, costs) =
            (read::with_variant(puzzle, variant, str::to_owned).unwrap(), costs(&jugs, variant));
        let reached = costs.keys().flatten().copied().filter(|&held| Some(held) <= amount).max();
        jugs.goal = reached.map_or(jugs.goal, |reached| reached.to_string());

        let best =
            costs.iter().filter(|(state, _)| jugs.is_goal(state)).map(|(_, &cost)| cost).min();
        let solution = solver.solve(&puzzle).unwrap();
        let cost = |way: &Vec<_>| {
            (puzzle.water(way) * u64::from(variant.least_water), puzzle.play(way).count())
        };
        assert_eq!(solution.as_ref().map(cost), best, "{puzzle}");
        assert!(
            amount.is_none() || solution.and_then(|way| puzzle.reached(&way)) == reached,
            "{puzzle}"
        );
    }
}

#[test]
fn grade_follows_each_rule_that_solve_states() {
    for (arguments, attempt, verdict) in [
        ("3 5 --tap --goal 1 --first b", "fill A, A->B, fill A, A->B", "illegal"),
        ("3 5 --tap --goal 0 --first b", "", "unfinished"),
        ("3 5 --tap --goal 0,0 --first b", "fill B, empty B", "optimal"),
        ("2 4 --tap --goal 3 --or-less", "fill A", "optimal"),
        ("2 4 --tap --goal 3 --or-less", "impossible", "gave-up"),
        ("1 2 5 --start 0,2,5 --goal 1,_,_ --least water", "B->A", "optimal"),
        ("1 9 --tap --goal 1,_ --least water", "fill B, B->A", "solved"),
        ("1 5 --tap --goal _,4 --least water", "fill B, B->A", "optimal"),
        ("1 3 6 --goal 2 --least water", "C->B, B->A", "optimal"),
        ("1 4 6 --goal 2 --least water", "C->B", "optimal"),
        ("1 5 7 --goal 2 --least water", "C->B", "solved"),
        ("3 3 3 3 3 3 5 --tap --goal 2", "fill G, G->A", "optimal"),
    ] {
        let mut line = solve(arguments);
        line["attempt"] = attempt.into();
        let graded = Place::new().feed("pourtable-lab grade", line.to_string()).json_lines();
        assert_eq!(graded[0]["verdict"], verdict, "{arguments}: {attempt}");
    }
}

#[cfg(unix)]
#[test]
fn a_number_beyond_the_table_names_the_flag_that_admits_it() {
    let place = Place::new();
    for (call, moves) in [
        ("pourtable tap 753 357 159 --in a", "364"),
        ("echo 300 500 800 | pourtable tap --in total", "2"),
        ("pourtable jugs 800 500 300 --full a --goal 400,400,0", "7"),
        ("printf 'a,b,c,goal\\n300,500,800,400' | pourtable jugs", "6"),
    ] {
        let message = place.shell(call).refused(2, &["--max"]).stderr;
        let advice = message.split('`').nth(1).unwrap();
        assert_eq!(place.shell(&format!("{call} {advice} --moves")).ok().trim(), moves, "{advice}");
    }
}
