//! Runs many inputs at a time, with the result of running them one by one.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use pourtable::common::error::CliError;
use pourtable::common::progress::{self, Ticker};
use rayon::ThreadPool;

use super::fault::{Fault, Outcome, Run};
use super::solution::Solution;
use crate::cases::Input;

/// After a confirmed time limit, the search for a smaller failure may take so many more of them.
pub const BUDGET: f64 = 20.0;

/// How often a doubtful failure must repeat, once another has turned out to be chance.
const BUSY_REPEATS: usize = 4;

/// The most runs whose results are held at a time.
const BATCH_SIZE: usize = 4096;

pub struct Trials<'a> {
    solution: &'a Solution<'a>,
    pool: &'a ThreadPool,
    /// How many of the pool's threads take inputs.
    width: usize,
    repeats: usize,
    /// What is left of `BUDGET`, or infinity.
    budget: f64,
    stopped_early: bool,
    tried: HashSet<Input>,
}

impl<'a> Trials<'a> {
    pub fn new(solution: &'a Solution<'a>, pool: &'a ThreadPool) -> Self {
        let (width, budget, tried) = (pool.current_num_threads(), f64::INFINITY, HashSet::new());
        Self { solution, pool, width, repeats: 1, budget, stopped_early: false, tried }
    }

    pub fn runs(&self) -> u64 {
        self.tried.len() as u64
    }

    pub fn has_tried(&self, input: &Input) -> bool {
        self.tried.contains(input)
    }

    pub fn outcome(&self, fault: Option<Fault>) -> Outcome {
        Outcome { runs: self.runs(), fault, stopped_early: self.stopped_early }
    }

    /// The first input that fails, however long that takes.
    pub fn first_fault(&mut self, inputs: &[Input]) -> Result<Option<Fault>, CliError> {
        (self.budget, self.stopped_early) = (f64::INFINITY, false);
        self.scan("judging", inputs, |_| true)
    }

    /// The first failure that may stand for `fault`. A broken limit never stands for a failure of
    /// another kind, as that is sure to repeat, and a run may only have been held up.
    pub fn replacement(
        &mut self,
        fault: &Fault,
        inputs: &[Input],
    ) -> Result<Option<Fault>, CliError> {
        let is_as_sure = |other: &Fault| fault.kind.is_limit() || !other.kind.is_limit();
        self.scan("looking for a smaller failure", inputs, is_as_sure)
    }

    /// Repeats a doubtful failure with no other run beside it. `None` if it then passes.
    pub fn confirm(&mut self, mut fault: Fault) -> Result<Option<Fault>, CliError> {
        for _ in 0..self.repeats {
            if !fault.kind.needs_repeating() {
                break;
            }
            let run = self.solution.check(&fault.input)?;
            self.budget -= run.cost;
            let Some(again) = run.fault else {
                // The machine is busy, or the runs were in each other's way.
                (self.width, self.repeats) = (self.width.div_ceil(2), BUSY_REPEATS);
                return Ok(None);
            };
            fault = again;
        }
        if fault.kind.is_time_limit() {
            self.budget = self.budget.min(BUDGET);
        }
        Ok(Some(fault))
    }

    /// Takes the results in order, so that runs which were started ahead change nothing.
    fn scan(
        &mut self,
        label: &str,
        inputs: &[Input],
        is_wanted: impl Fn(&Fault) -> bool,
    ) -> Result<Option<Fault>, CliError> {
        let advance = progress::bar(label, inputs.len() as u64);
        let mut finished = Vec::new().into_iter();
        for (index, input) in inputs.iter().enumerate() {
            if self.budget <= 0.0 {
                self.stopped_early = true;
                break;
            }
            if finished.len() == 0 {
                finished = self.run_batch(&inputs[index..], &advance).into_iter();
            }
            let Run { cost, fault } = finished.next().expect("a batch has a run")?;
            self.budget -= cost;
            self.tried.insert(input.clone());
            if let Some(fault) = fault
                && let Some(fault) = self.confirm(fault)?.filter(&is_wanted)
            {
                return Ok(Some(fault));
            }
        }
        Ok(None)
    }

    /// Hands the inputs out to the threads in order, until one fails or the budget is spent.
    fn run_batch(&self, inputs: &[Input], advance: &Ticker) -> Vec<Result<Run, CliError>> {
        // Each large input may take all the memory that is allowed, so those run one at a time.
        let is_large = |input: &&Input| self.solution.answers.cases.has_large(input);
        let small = inputs.iter().take(BATCH_SIZE).take_while(|input| !is_large(input)).count();
        let inputs = &inputs[..small.max(1)];
        let (next, budget) = (AtomicUsize::new(0), Mutex::new(self.budget));
        let spend = |cost: f64| {
            let mut left = budget.lock().unwrap_or_else(PoisonError::into_inner);
            *left -= cost;
            *left > 0.0
        };
        let by_thread = self.pool.broadcast(|thread| {
            let mut runs = Vec::new();
            while thread.index() < self.width {
                let index = next.fetch_add(1, Ordering::SeqCst);
                let Some(input) = inputs.get(index) else { break };
                let run = self.solution.check(input);
                if !matches!(run, Ok(Run { cost, fault: None }) if spend(cost)) {
                    // All earlier inputs are taken already, and no later one is needed yet.
                    next.store(inputs.len(), Ordering::SeqCst);
                }
                runs.push((index, run));
                advance(1);
            }
            runs
        });
        let mut runs: Vec<_> = by_thread.into_iter().flatten().collect();
        runs.sort_unstable_by_key(|&(index, _)| index);
        runs.into_iter().map(|(_, run)| run).collect()
    }
}
