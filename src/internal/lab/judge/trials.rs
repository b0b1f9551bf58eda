//! Runs many inputs at a time, with the result of running them one by one.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::internal::puzzle::progress::Advance;
use crate::internal::rows::Row;
use crate::internal::text::failure::Failure;
use rayon::ThreadPool;

use super::fault::Fault;
use super::solution::Solution;

pub struct Trials<'a> {
    solution: &'a Solution<'a>,
    pool: &'a ThreadPool,
    /// How many of the pool's threads take inputs.
    width: usize,
    passed: HashSet<Row>,
    runs: u64,
}

impl<'a> Trials<'a> {
    pub fn new(solution: &'a Solution<'a>, pool: &'a ThreadPool) -> Self {
        Self { solution, pool, width: pool.current_num_threads(), passed: HashSet::new(), runs: 0 }
    }

    pub fn runs(&self) -> u64 {
        self.runs
    }

    pub fn has_passed(&self, input: &Row) -> bool {
        self.passed.contains(input)
    }

    /// The first input that fails.
    pub fn first_fault(
        &mut self,
        label: &str,
        mut inputs: &[Row],
    ) -> Result<Option<Fault>, Failure> {
        let advance = (self.solution.answers.solver.progress)(label, inputs.len() as u64);
        while let Some((index, fault)) = self.race(inputs, &advance)? {
            self.pass(&inputs[..index]);
            let fault = match fault.problem.needs_repeating() {
                true => self.solution.check(fault.input)?,
                false => Some(fault),
            };
            if fault.is_some() {
                self.runs += 1;
                return Ok(fault);
            }
            // It passed alone, so the runs were probably in each other's way.
            self.width = self.width.div_ceil(2);
            self.pass(&inputs[index..=index]);
            inputs = &inputs[index + 1..];
        }
        self.pass(inputs);
        Ok(None)
    }

    fn pass(&mut self, inputs: &[Row]) {
        self.passed.extend(inputs);
        self.runs += inputs.len() as u64;
    }

    /// Hands the inputs out to the threads in order, and returns the earliest failure.
    fn race(&self, inputs: &[Row], advance: &Advance) -> Result<Option<(usize, Fault)>, Failure> {
        let next = AtomicUsize::new(0);
        let stops = self.pool.broadcast(|thread| {
            if thread.index() >= self.width {
                return None;
            }
            loop {
                let index = next.fetch_add(1, Ordering::SeqCst);
                if let Some(stop) = self.solution.check(*inputs.get(index)?).transpose() {
                    // All earlier inputs are taken already, and no later one is needed.
                    next.store(inputs.len(), Ordering::SeqCst);
                    return Some((index, stop));
                }
                advance(1);
            }
        });
        let earliest = stops.into_iter().flatten().min_by_key(|&(index, _)| index);
        earliest.map(|(index, stop)| stop.map(|fault| (index, fault))).transpose()
    }
}
