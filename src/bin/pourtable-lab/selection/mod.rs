//! Picks the inputs that are most likely to show a fault in a solution.

mod generators;
mod goals;
mod groups;
mod jugs;
pub mod large;
mod stones;
mod stones_survey;

use std::collections::HashSet;

use pourtable::Error;
use pourtable::table::format::Kind;
use rand::SeedableRng;

use crate::answers::Answers;
use crate::cases::Input;
use crate::problem::{Case, Output};
use crate::random::Random;
use generators::{Inputs, PuzzleInputs, alternate_ends};
use groups::Grouper;
use large::Large;

pub struct Selection {
    /// Distinct inputs: the small ones, and then any large ones in rising order.
    pub inputs: Vec<Input>,
    /// The small cases: the problem's samples, and then one of each kind in turn.
    pub cases: Vec<Case>,
    /// Cases that ask more of a solution than any smaller one: more moves, a larger pile or a
    /// larger search. A limit in a solution shows first on one of them. They may not be in `cases`.
    pub thresholds: Vec<Case>,
    pub large: Vec<Large>,
}

/// At most one input in so many is large.
const LARGE_SHARE: usize = 5;

/// Selects `count` inputs, or all of them if there are fewer, and at least `reserve` small cases.
pub fn select(
    answers: &Answers,
    count: usize,
    reserve: usize,
    seed: u64,
) -> Result<Selection, Error> {
    let (random, problem) = (&mut Random::seed_from_u64(seed), answers.cases.problem);
    let large = large::select(answers, count / LARGE_SHARE, seed)?;
    let small = Answers { cases: answers.cases.small(), ..*answers };
    let (cases, thresholds) =
        small_cases(&small, reserve.max(count + problem.samples.len()), random)?;

    let mut grouper = Grouper::new(answers, Random::seed_from_u64(seed));
    let mut inputs = grouper.small_inputs(&cases, count - large.len())?;
    inputs.extend(large.iter().map(|large| grouper.large_input(large.case)));
    Ok(Selection { inputs, cases, thresholds, large })
}

/// So many cases, and the thresholds. Fewer cases are the start of more.
fn small_cases(
    answers: &Answers,
    count: usize,
    random: &mut Random,
) -> Result<(Vec<Case>, Vec<Case>), Error> {
    let cases = answers.cases;
    let (problem, max) = (cases.problem, cases.max);
    let PuzzleInputs { by_difficulty, mut thresholds, kinds: special } = match problem.kind {
        Kind::Stones => {
            stones::inputs(answers.solver.stones()?, max, random)?.into_cases(max, random)
        }
        _ if problem.output == Output::Amounts => jugs::inputs(max, random).into_cases(max, random),
        _ => goals::inputs(answers, random)?,
    };
    thresholds.extend(&by_difficulty);
    let mut kinds: Vec<Inputs<Case>> =
        vec![Box::new(cases.smallest_first()), Box::new(alternate_ends(by_difficulty))];
    kinds.extend(special);

    let mut inputs: Vec<Case> =
        problem.samples.iter().copied().filter(|it| cases.contains(it)).collect();
    let mut seen: HashSet<Case> = inputs.iter().copied().collect();
    while inputs.len() < count && !kinds.is_empty() {
        kinds.retain_mut(|kind| {
            let next = kind.find(|input| cases.contains(input) && seen.insert(*input));
            inputs.extend(next);
            next.is_some()
        });
    }
    inputs.truncate(count);
    Ok((inputs, thresholds))
}
