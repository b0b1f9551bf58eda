//! `pourtable-lab judge`.

mod advice;
mod command;
mod fault;
mod limits;
pub mod options;
mod process;
mod proof;
mod report;
mod search;
mod solution;
mod stderr;
mod stopwatch;
mod stream;
#[cfg_attr(unix, path = "system/unix/mod.rs")]
#[cfg_attr(not(unix), path = "system/other.rs")]
pub mod system;
mod trials;

use pourtable::internal::cli::arguments;
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::cli::output::Output;
use pourtable::internal::lab::answers::Answers;

use options::Options;
use solution::Solution;
use system::supervisor::Supervisor;

pub fn run(options: &Options) -> Result<(), Failure> {
    options.scope.with(|answers| judge(options, answers))
}

fn judge(options: &Options, answers: Answers<'_>) -> Result<(), Failure> {
    let pool = arguments::thread_pool(options.threads)?;
    // Before signals are held back, so that Ctrl-C need not wait for it.
    let selection = (!options.all).then(|| search::select(&answers, options.runs)).transpose()?;
    system::stack::widen(limits::STACK_BYTES);
    let outcome = Supervisor::watch(|supervisor| {
        let solution = Solution::new(options, answers, supervisor);
        match &selection {
            Some(selection) => search::judge(&solution, selection, options.runs, &pool),
            None => stream::judge(&solution),
        }
    })?;
    let printed = Output::to_stdout(|out| report::write(out, &outcome, &answers, options));
    match printed {
        // A reader that stops early must not turn a failure into a pass.
        Ok(()) | Err(Failure::ClosedPipe) if outcome.fault.is_some() => Err(Failure::Reported(1)),
        printed => printed,
    }
}
