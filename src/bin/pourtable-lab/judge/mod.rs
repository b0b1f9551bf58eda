//! `pourtable-lab judge`.

mod fault;
pub mod options;
mod process;
mod proof;
mod report;
mod search;
mod solution;
mod stream;
#[cfg_attr(unix, path = "system/unix.rs")]
#[cfg_attr(not(unix), path = "system/other.rs")]
mod system;

use pourtable::internal::cli::arguments;
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::cli::output::Output;

use options::Options;
use solution::Solution;
use system::Supervisor;

pub fn run(options: &Options) -> Result<(), Failure> {
    let answers = options.scope.answers()?;
    let pool = arguments::thread_pool(options.threads)?;
    let outcome = Supervisor::watch(|supervisor| {
        let solution = Solution::new(options, answers, supervisor);
        if options.all {
            stream::judge(&solution)
        } else {
            search::judge(&solution, options.runs, &pool)
        }
    })?;
    let printed = Output::to_stdout(|out| report::write(out, &outcome, &answers, options));
    match printed {
        // A reader that stops early must not turn a failure into a pass.
        Ok(()) | Err(Failure::ClosedPipe) if outcome.fault.is_some() => Err(Failure::Reported(1)),
        printed => printed,
    }
}
