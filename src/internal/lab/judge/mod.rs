//! Runs a command as a solution, and looks for a small input that it gets wrong.

mod advice;
mod cannot_run;
mod command;
mod fault;
mod input;
pub mod limits;
mod process;
mod proof;
pub mod report;
mod search;
pub mod settings;
mod solution;
mod stderr;
mod stopwatch;
mod stream;
#[cfg_attr(unix, path = "system/unix/mod.rs")]
#[cfg_attr(not(unix), path = "system/other.rs")]
pub(super) mod system;
mod trials;

use rayon::ThreadPool;

use super::answers::Answers;
use crate::internal::text::failure::Failure;
use fault::Outcome;
use settings::Settings;
use solution::Solution;
use system::supervisor::Supervisor;

/// Judges with as many runs at a time as the pool has threads.
pub fn judge(
    settings: &Settings,
    answers: Answers<'_>,
    pool: &ThreadPool,
) -> Result<Outcome, Failure> {
    // Before signals are held back, so that Ctrl-C need not wait for it.
    let select = |runs: usize| search::select(&answers, runs).map(|selection| (selection, runs));
    let selection = settings.runs.map(select).transpose()?;
    system::stack::widen(limits::STACK_BYTES);
    Supervisor::watch(|supervisor| {
        let solution = Solution::new(settings, answers, supervisor);
        match &selection {
            Some((selection, runs)) => search::judge(&solution, selection, *runs, pool),
            None => stream::judge(&solution),
        }
    })
}
