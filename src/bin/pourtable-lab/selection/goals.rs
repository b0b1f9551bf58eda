//! The kinds of input for the problems that have a goal.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use pourtable::Error;
use pourtable::common::question::Row;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::generators::{Inputs, PuzzleInputs, alternate_ends, bounds, random_inputs};
use crate::answers::Answers;
use crate::cases::{Cases, size};
use crate::problem::{Case, Problem};
use crate::random::Random;

/// The amounts that solutions treat specially, or forget to. With a tap, C is A + B.
const GOALS: [fn(Row) -> Option<u32>; 10] = [
    |_| Some(0),
    |[a, ..]| Some(a),
    |[_, b, _]| Some(b),
    |[a, b, _]| Some(a + b),
    |[a, b, _]| Some(a.abs_diff(b)),
    |[a, b, c]| c.checked_sub(a + b),
    |[a, _, c]| c.checked_sub(a),
    |[.., c]| Some(c),
    |[a, b, _]| Some(a.max(b) + 1),
    |[.., c]| Some(c + 1),
];

/// Each makes jugs of one kind from random ones.
const JUGS: [fn(Row) -> Row; 6] = [
    |jugs| jugs,
    |[a, _, c]| [a, a, c],
    // A common factor.
    |jugs @ [a, b, _]| jugs.map(|size| size - size % (2 + (a + b) % 9)),
    // One divides the other.
    |[a, b, c]| [a.div_ceil(9), b - b % a.div_ceil(9), c],
    // C is the largest, and then has water to spare.
    |[a, b, c]| [a.min(c), b.min(a.max(c)), a.max(b).max(c)],
    |[a, b, c]| [a.div_ceil(3), b.div_ceil(3), c.max((a + b).div_ceil(2))],
];

/// The survey of difficulties covers so many of the smallest inputs.
const SMALLEST: usize = 20_000;
/// So many pairs are all those that hold up to 25 litres together.
const SMALLEST_JUGS: usize = 300;

pub fn inputs(answers: &Answers<'_>, random: &mut Random) -> Result<PuzzleInputs<Case>, Error> {
    let cases = answers.cases;
    let by_difficulty = by_difficulty(answers)?;
    let mut kinds: Vec<Inputs<Case>> = Vec::new();
    // A solution may be wrong only if the larger jug comes first.
    let swapped = by_difficulty.iter().map(|&[a, b, x, y]| [b, a, x, y]);
    kinds.push(Box::new(alternate_ends(swapped.collect())));
    for goal in GOALS {
        let jugs = random_inputs(random, cases.max).zip(JUGS.into_iter().cycle());
        let jugs = jugs.map(move |(jugs, kind)| with_tap(cases, kind(jugs)));
        kinds.push(with_goals(cases, jugs, random, move |jugs, _| goal(jugs)));
    }
    let any_goal = |[.., c]: Row, random: &mut Random| Some(random.random_range(0..=c));
    let shaped = JUGS.map(|kind| Box::new(random_inputs(random, cases.max).map(kind)) as Inputs);
    for jugs in shaped.into_iter().chain([bounds(cases.max)]) {
        kinds.push(with_goals(cases, jugs.map(move |it| with_tap(cases, it)), random, any_goal));
    }
    Ok(PuzzleInputs { by_difficulty, thresholds: far_goals(answers)?, kinds })
}

/// A case, and its fewest moves.
pub type Rated = (Case, Option<u32>);

/// The cases of some jugs, by their rising amounts.
pub fn every_goal(answers: &Answers<'_>, jugs @ [.., c]: Row) -> Result<Vec<Rated>, Error> {
    let cases = (0..=c + 1).flat_map(|amount| asking_for(answers.cases, jugs, amount));
    cases.map(|case| Ok((case, answers.fewest(case)?))).collect()
}

/// The two furthest goals of the smallest jugs. A search passes nearly all states on its way to those,
/// so they show a state that it mistakes for another.
fn far_goals(answers: &Answers<'_>) -> Result<Vec<Case>, Error> {
    let cases = answers.cases;
    let sizes = &cases.problem.numbers[..cases.problem.sizes()];
    let all_jugs = Cases { problem: Problem { numbers: sizes, ..cases.problem }, ..cases };
    let mut far: Vec<Case> = Vec::new();
    for [a, b, c, _] in all_jugs.smallest_first().take(SMALLEST_JUGS) {
        let mut goals = every_goal(answers, with_tap(cases, [a, b, c]))?;
        goals.sort_by_key(|&(case, moves)| (Reverse(moves), case));
        goals.dedup();
        far.extend(goals.iter().take(2).map(|&(case, _)| case));
    }
    Ok(far)
}

fn with_tap(cases: Cases, jugs @ [a, b, _]: Row) -> Row {
    if cases.problem.sizes() == 2 { [a, b, a + b] } else { jugs }
}

/// One input for each of the jugs, if the problem allows any with that goal.
fn with_goals(
    cases: Cases,
    jugs: impl Iterator<Item = Row> + 'static,
    random: &mut Random,
    goal: impl Fn(Row, &mut Random) -> Option<u32> + 'static,
) -> Inputs<Case> {
    let mut random = Random::from_rng(random);
    Box::new(jugs.filter_map(move |jugs| {
        let all: Vec<Case> = asking_for(cases, jugs, goal(jugs, &mut random)?).collect();
        all.get(random.random_range(0..all.len().max(1))).copied()
    }))
}

/// The inputs that ask these jugs, in either order, for an amount. In a state, the other jug is
/// empty, is full, or has the same.
fn asking_for(cases: Cases, [a, b, c]: Row, amount: u32) -> impl Iterator<Item = Case> {
    let (low, high) = (a.min(b), a.max(b));
    let states = [[amount, 0], [0, amount], [amount, high], [low, amount], [amount; 2]];
    let (wanted, count) = match (cases.problem.sizes(), cases.problem.numbers.len()) {
        (2, 4) => (states.map(|[x, y]| [low, high, x, y]), states.len()),
        (2, _) => ([[a, b, amount, 0]; _], 1),
        _ => ([[a, b, c, amount]; _], 1),
    };
    wanted.into_iter().take(count).filter(move |case| cases.contains(case))
}

/// A small input for each number of moves. The longest walks are those of jugs that differ by 1, or
/// of which one is tiny, so it looks only at those and at the smallest inputs.
fn by_difficulty(answers: &Answers<'_>) -> Result<Vec<Case>, Error> {
    let cases = answers.cases;
    let long_walks = |high: u32| {
        let lows = [1, 2, high.saturating_sub(2), high - 1].into_iter();
        let pairs = lows.flat_map(move |low| [[low, high], [high, low]]);
        let jugs =
            pairs.flat_map(move |[a, b]| [high, high + 1, a + b - 1, a + b].map(|c| [a, b, c]));
        let jugs = jugs.filter(move |&jugs| with_tap(cases, jugs) == jugs);
        jugs.flat_map(move |jugs| (0..=jugs[2]).flat_map(move |goal| asking_for(cases, jugs, goal)))
    };
    let survey = |inputs: &mut dyn Iterator<Item = Case>| {
        let mut smallest: BTreeMap<u32, Case> = BTreeMap::new();
        for case in inputs {
            let Some(moves) = answers.fewest(case)? else { continue };
            let best = smallest.entry(moves).or_insert(case);
            *best = std::cmp::min_by_key(*best, case, size);
        }
        Ok(smallest.into_values().collect())
    };
    let found = (1..=cases.max).into_par_iter().map(|high| survey(&mut long_walks(high)));
    let found: Vec<Vec<Case>> = found.collect::<Result<_, Error>>()?;
    survey(&mut found.into_iter().flatten().chain(cases.smallest_first().take(SMALLEST)))
}
