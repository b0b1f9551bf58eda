//! Looks for a failing input, a run at a time, and then for a smaller one.

use pourtable::common::error::CliError;
use rayon::ThreadPool;

use super::fault::Outcome;
use super::shrink::{RESERVE, shrink};
use super::solution::Solution;
use super::trials::Trials;
use crate::answers::Answers;
use crate::selection::{self, Selection};

/// Selects the inputs of so many runs, and enough cases to shrink a failure with.
pub fn select(answers: &Answers, runs: usize) -> Result<Selection, CliError> {
    Ok(selection::select(answers, runs, RESERVE, 0)?)
}

pub fn judge(
    solution: &Solution<'_>,
    selection: &Selection,
    pool: &ThreadPool,
) -> Result<Outcome, CliError> {
    let (mut trials, mut inputs) = (Trials::new(solution, pool), selection.inputs.clone());
    while let Some(first) = trials.first_fault(&inputs)? {
        if let Some(fault) = shrink(&mut trials, first, selection, &solution.answers)? {
            return Ok(trials.outcome(Some(fault)));
        }
        inputs.retain(|input| !trials.has_tried(input));
    }
    Ok(trials.outcome(None))
}
