//! Picks the inputs that tell most about a solution.

mod jugs;
pub(crate) mod kinds;
mod stones;
mod stones_survey;

use std::collections::HashSet;

use rand::SeedableRng;

use super::answers::Answers;
use super::random::Random;
use crate::container::Kind;
use crate::error::Error;
use crate::internal::rows::Row;
use kinds::{Inputs, Special, smallest_first};

/// The inputs to try.
pub struct Selection {
    /// Distinct inputs: the problem's samples, and then one of each kind in turn.
    /// A shorter selection is the start of a longer one.
    pub inputs: Vec<Row>,
    /// Inputs that ask more of a solution than any smaller one: more moves, a larger pile or a
    /// larger search. A limit in a solution shows first on one of them. They may not be in `inputs`.
    pub(crate) thresholds: Vec<Row>,
}

/// Selects `count` inputs, or all of them if there are fewer.
pub fn select(answers: &Answers, count: usize, seed: u64) -> Result<Selection, Error> {
    let random = &mut Random::seed_from_u64(seed);
    let Special { samples, by_difficulty, mut thresholds, kinds: special } = match answers.kind {
        Kind::Stones => stones::special(&answers.solver.stones, answers.max, random)?,
        _ => jugs::special(answers.max, random),
    };
    thresholds.extend(&by_difficulty);
    let mut kinds: Vec<Inputs> = vec![
        Box::new(smallest_first(answers.max)),
        kinds::from_both_ends(by_difficulty),
        kinds::bounds(answers.max),
    ];
    kinds.extend(special);
    kinds.push(kinds::drawn(random, answers.max));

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
