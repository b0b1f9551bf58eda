//! Looks for a failing input, a run at a time, and then for a smaller one.

use std::array::from_fn;

use pourtable::common::error::CliError;
use rayon::ThreadPool;

use super::fault::{Fault, Outcome};
use super::solution::Solution;
use super::trials::Trials;
use crate::answers::Answers;
use crate::cases::{Cases, size};
use crate::problem::Case;
use crate::selection::{self, Selection};

/// The search for a smaller failure starts with this much of the selection, whatever `--runs` is.
const FIRST_CHOICES: usize = 500;
/// It also tries the very smallest inputs: this many are all the piles with a sum up to 10.
const SMALLEST: usize = 120;
/// When no nearby input fails, it takes a batch of fresh inputs from this much of the selection.
const RESERVE: usize = 50_000;
const BATCH: usize = 200;
/// After these many more runs, it stops shrinking.
const MAX_SHRINK_RUNS: u64 = 1000;

/// Selects enough inputs for `judge`.
pub fn select(answers: &Answers, runs: usize) -> Result<Selection, CliError> {
    Ok(selection::select(answers, runs.max(RESERVE), 0)?)
}

pub fn judge(
    solution: &Solution<'_>,
    selection: &Selection,
    runs: usize,
    pool: &ThreadPool,
) -> Result<Outcome, CliError> {
    let mut trials = Trials::new(solution, pool);
    let mut inputs: Vec<Case> = selection.inputs.iter().take(runs).copied().collect();
    while let Some(first) = trials.first_fault(&inputs)? {
        if let Some(fault) = shrink(&mut trials, first, selection, solution.answers.cases)? {
            return Ok(trials.outcome(Some(fault)));
        }
        inputs.retain(|input| !trials.has_tried(input));
    }
    Ok(trials.outcome(None))
}

/// A failure as small as can be found, or `None` if the run turns out only to have been held up.
fn shrink(
    trials: &mut Trials<'_>,
    first: Fault,
    Selection { inputs, thresholds }: &Selection,
    cases: Cases,
) -> Result<Option<Fault>, CliError> {
    let likely = inputs.iter().take(FIRST_CHOICES).chain(thresholds).copied();
    let likely = likely.chain(cases.smallest_first().take(SMALLEST));
    let smaller = smaller_fault(trials, &first, likely, usize::MAX)?;
    // By now, whatever held a run up may have gone.
    let mut faults = smaller.into_iter().chain([first]);
    let confirmed = faults.find_map(|fault| trials.confirm(fault).transpose());
    let Some(mut fault) = confirmed.transpose()? else { return Ok(None) };

    let last_run = trials.runs() + MAX_SHRINK_RUNS;
    // Going on from a slow input would end just over the limit, where the failure is hard to repeat.
    while !fault.kind.is_time_limit() && trials.runs() < last_run {
        let mut smaller =
            smaller_fault(trials, &fault, shrink_candidates(fault.input, cases), usize::MAX)?;
        if smaller.is_none() {
            // Far smaller inputs have had their turn, and would crowd the others out.
            let least = size(&fault.input).0 / 2;
            let near = inputs.iter().take(RESERVE).filter(|input| size(input).0 >= least);
            smaller = smaller_fault(trials, &fault, near.copied(), BATCH)?;
        }
        let Some(smaller) = smaller else { break };
        fault = smaller;
    }
    Ok(Some(fault))
}

/// The smallest failure among the first `most` candidates that are new, and smaller than `fault`.
fn smaller_fault(
    trials: &mut Trials<'_>,
    fault: &Fault,
    candidates: impl Iterator<Item = Case>,
    most: usize,
) -> Result<Option<Fault>, CliError> {
    let is_new = |input: &Case| size(input).0 < size(&fault.input).0 && !trials.has_tried(input);
    let mut inputs: Vec<Case> = candidates.filter(is_new).take(most).collect();
    inputs.sort_unstable_by_key(size);
    inputs.dedup();
    trials.replacement(fault, &inputs)
}

/// Inputs like this one but smaller: scaled down, or with any of its numbers lowered.
fn shrink_candidates(input: Case, cases: Cases) -> impl Iterator<Item = Case> {
    let common_factor = input.into_iter().fold(0, num_integer::gcd);
    let scaled = [common_factor, 2].map(|divisor| input.map(|n| n.div_ceil(divisor)));
    let subsets = 1..1_u32 << cases.problem.numbers.len();
    // Steps of 3 keep the sum of the piles a multiple of 3.
    let lowered = [1, 3, 12, 48, 192].into_iter().flat_map(move |step| {
        let lower =
            move |subset: u32| from_fn(|at| input[at].saturating_sub((subset >> at & 1) * step));
        subsets.clone().map(lower)
    });
    scaled.into_iter().chain(lowered).map(move |wanted| cases.nearest(wanted))
}
