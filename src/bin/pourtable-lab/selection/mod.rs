//! Picks the inputs that are most likely to show a fault in a solution.

pub(crate) mod generators;
mod jugs;
mod stones;
mod stones_survey;

use std::collections::HashSet;

use pourtable::Error;
use pourtable::format::Kind;
use pourtable::internal::input::Row;
use rand::SeedableRng;

use crate::answers::Answers;
use crate::random::Random;
use generators::{Inputs, PuzzleInputs, smallest_first};

pub struct Selection {
    /// Distinct inputs: the problem's samples, and then one of each kind in turn.
    /// A shorter selection is the start of a longer one.
    pub inputs: Vec<Row>,
    /// Inputs that ask more of a solution than any smaller one: more moves, a larger pile or a
    /// larger search. A limit in a solution shows first on one of them. They may not be in `inputs`.
    pub thresholds: Vec<Row>,
}

/// Selects `count` inputs, or all of them if there are fewer.
pub fn select(answers: &Answers, count: usize, seed: u64) -> Result<Selection, Error> {
    let random = &mut Random::seed_from_u64(seed);
    let PuzzleInputs { samples, by_difficulty, mut thresholds, kinds: special } = match answers.kind
    {
        Kind::Stones => stones::inputs(&answers.solver.stones, answers.max, random)?,
        _ => jugs::inputs(answers.max, random),
    };
    thresholds.extend(&by_difficulty);
    let mut kinds: Vec<Inputs> = vec![
        Box::new(smallest_first(answers.max)),
        generators::from_both_ends(by_difficulty),
        generators::bounds(answers.max),
    ];
    kinds.extend(special);
    kinds.push(generators::random_inputs(random, answers.max));

    let fits = |input: &Row| input.iter().all(|&number| number <= answers.max);
    let mut inputs: Vec<Row> = samples.into_iter().filter(fits).collect();
    let mut seen: HashSet<Row> = inputs.iter().copied().collect();
    while inputs.len() < count && !kinds.is_empty() {
        kinds.retain_mut(|kind| {
            let next = kind.find(|&input| seen.insert(input));
            inputs.extend(next);
            next.is_some()
        });
    }
    inputs.truncate(count);
    Ok(Selection { inputs, thresholds })
}
