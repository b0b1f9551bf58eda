//! Picks the inputs that tell most about a solution.

mod jugs;
pub mod kinds;
mod stones;

use std::collections::HashSet;

use rand::SeedableRng;

use super::answers::Answers;
use super::random::Random;
use crate::error::Error;
use crate::internal::rows::Row;
use crate::internal::table::Table;
use kinds::{Kind, smallest_first};

/// The inputs to try.
pub struct Selection {
    /// Distinct inputs, from each kind in turn. A shorter selection is the start of a longer one.
    pub inputs: Vec<Row>,
    /// The smallest input of each difficulty, whether or not it is among `inputs`.
    pub by_difficulty: Vec<Row>,
}

/// Selects `count` inputs, or all of them if there are fewer.
pub fn select(answers: &Answers, count: usize, seed: u64) -> Result<Selection, Error> {
    let random = &mut Random::seed_from_u64(seed);
    let (by_difficulty, special) = match answers.table {
        Table::Stones(table) => stones::kinds(&table, answers.max, random)?,
        Table::Jugs(_) => jugs::kinds(answers.max, random),
    };
    let mut kinds: Vec<Kind> = vec![
        Box::new(smallest_first(answers.max)),
        kinds::from_both_ends(by_difficulty.clone()),
        kinds::bounds(answers.max),
    ];
    kinds.extend(special);
    kinds.push(kinds::drawn(random, answers.max));

    let mut seen: HashSet<Row> = HashSet::new();
    let mut inputs: Vec<Row> = Vec::new();
    while inputs.len() < count && !kinds.is_empty() {
        kinds.retain_mut(|kind| {
            let next = kind.find(|&input| seen.insert(input));
            inputs.extend(next);
            next.is_some()
        });
    }
    inputs.truncate(count);
    Ok(Selection { inputs, by_difficulty })
}
