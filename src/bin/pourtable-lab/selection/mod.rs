//! Picks the inputs that are most likely to show a fault in a solution.

mod generators;
mod goals;
mod jugs;
mod stones;
mod stones_survey;

use std::collections::HashSet;

use pourtable::Error;
use pourtable::table::format::Kind;
use rand::SeedableRng;

use crate::answers::Answers;
use crate::problem::{Case, Output};
use crate::random::Random;
use generators::{Inputs, PuzzleInputs, alternate_ends};

pub struct Selection {
    /// Distinct inputs: the problem's samples, and then one of each kind in turn.
    /// A shorter selection is the start of a longer one.
    pub inputs: Vec<Case>,
    /// Inputs that ask more of a solution than any smaller one: more moves, a larger pile or a
    /// larger search. A limit in a solution shows first on one of them. They may not be in `inputs`.
    pub thresholds: Vec<Case>,
}

/// Selects `count` inputs, or all of them if there are fewer.
pub fn select(answers: &Answers, count: usize, seed: u64) -> Result<Selection, Error> {
    let (random, cases) = (&mut Random::seed_from_u64(seed), answers.cases);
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
    Ok(Selection { inputs, thresholds })
}
