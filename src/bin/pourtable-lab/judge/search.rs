//! Looks for a failing input, a run at a time, and then for a smaller one.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use pourtable::internal::cli::failure::Failure;
use pourtable::internal::lab::selection::kinds::{size, smallest_first};
use pourtable::internal::lab::selection::{self, Selection};
use pourtable::internal::piles::common_factor;
use pourtable::internal::progress::Progress;
use pourtable::internal::rows::Row;
use rayon::ThreadPool;

use super::fault::{Fault, Outcome, Problem};
use super::solution::Solution;

/// The search for a smaller failure draws on a selection of this size, whatever `--runs` is.
const SHRINK_SELECTION: usize = 500;
/// It also tries the very smallest inputs: this many are all those with a sum up to 10.
const SHRINK_SMALLEST: usize = 120;
/// After these many more runs, it stops nudging numbers down.
const NUDGE_RUNS: u64 = 200;

pub fn judge(solution: &Solution<'_>, runs: usize, pool: &ThreadPool) -> Result<Outcome, Failure> {
    let Selection { inputs, by_difficulty } =
        selection::select(&solution.answers, runs.max(SHRINK_SELECTION), 0)?;
    let mut trials = Trials { solution, pool, passed: HashSet::new(), runs: 0 };
    let Some(fault) = trials.first_fault("judging", &inputs[..runs.min(inputs.len())])? else {
        return Ok(Outcome { runs: trials.runs, fault: None });
    };

    let smallest = smallest_first(solution.answers.max).take(SHRINK_SMALLEST);
    let telling = inputs.into_iter().take(SHRINK_SELECTION).chain(by_difficulty).chain(smallest);
    let mut fault = trials.smaller_fault(&fault, telling)?.unwrap_or(fault);
    // Nudging a slow input would end just over the limit, where the failure is hard to repeat.
    let budget = trials.runs + NUDGE_RUNS;
    while fault.problem != Problem::TimeLimit
        && trials.runs < budget
        && let Some(smaller) = trials.smaller_fault(&fault, nudged(fault.input))?
    {
        fault = smaller;
    }
    Ok(Outcome { runs: trials.runs, fault: Some(fault) })
}

/// Inputs like this one but smaller: scaled down, or with one, two or all numbers lowered.
fn nudged(input: Row) -> impl Iterator<Item = Row> {
    const DIRECTIONS: [Row; 7] =
        [[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 0], [1, 0, 1], [0, 1, 1], [1, 1, 1]];
    let scaled = [common_factor(input), 2].map(|divisor| input.map(|n| n.div_ceil(divisor)));
    // Steps of 3 keep the sum of the piles a multiple of 3.
    let lowered = [1, 3, 12, 48, 192].into_iter().flat_map(move |step| {
        DIRECTIONS.map(|way| [0, 1, 2].map(|i| input[i].saturating_sub(way[i] * step).max(1)))
    });
    scaled.into_iter().chain(lowered)
}

struct Trials<'a> {
    solution: &'a Solution<'a>,
    pool: &'a ThreadPool,
    passed: HashSet<Row>,
    runs: u64,
}

impl Trials<'_> {
    /// The smallest of the candidates that fails, if it is smaller than `fault`.
    fn smaller_fault(
        &mut self,
        fault: &Fault,
        candidates: impl Iterator<Item = Row>,
    ) -> Result<Option<Fault>, Failure> {
        let is_new =
            |input: &Row| size(input).0 < size(&fault.input).0 && !self.passed.contains(input);
        let mut inputs: Vec<Row> = candidates.filter(is_new).collect();
        inputs.sort_unstable_by_key(size);
        inputs.dedup();
        self.first_fault("looking for a smaller failure", &inputs)
    }

    /// The failure that running the inputs one by one would meet first.
    fn first_fault(&mut self, label: &str, mut inputs: &[Row]) -> Result<Option<Fault>, Failure> {
        let progress = Progress::labelled(label.to_owned());
        progress.expect(inputs.len() as u64);
        while let Some((index, fault)) = race(self.solution, self.pool, inputs, &progress)? {
            // A run may be slow only because others ran beside it, so it gets a turn alone.
            let is_in_doubt =
                fault.problem == Problem::TimeLimit && self.pool.current_num_threads() > 1;
            let fault = if is_in_doubt { self.solution.check(fault.input)? } else { Some(fault) };
            self.pass(&inputs[..index + usize::from(fault.is_none())]);
            if fault.is_some() {
                self.runs += 1;
                return Ok(fault);
            }
            inputs = &inputs[index + 1..];
        }
        self.pass(inputs);
        Ok(None)
    }

    fn pass(&mut self, inputs: &[Row]) {
        self.passed.extend(inputs);
        self.runs += inputs.len() as u64;
    }
}

/// Hands the inputs out to all threads in order, and returns the earliest failure.
fn race(
    solution: &Solution<'_>,
    pool: &ThreadPool,
    inputs: &[Row],
    progress: &Progress,
) -> Result<Option<(usize, Fault)>, Failure> {
    let next = AtomicUsize::new(0);
    let stops = pool.broadcast(|_| {
        loop {
            let index = next.fetch_add(1, Ordering::SeqCst);
            if let Some(stop) = solution.check(*inputs.get(index)?).transpose() {
                // All earlier inputs are taken already, and no later one is needed.
                next.store(inputs.len(), Ordering::SeqCst);
                return Some((index, stop));
            }
            progress.advance(1);
        }
    });
    let earliest = stops.into_iter().flatten().min_by_key(|&(index, _)| index);
    earliest.map(|(index, stop)| stop.map(|fault| (index, fault))).transpose()
}
