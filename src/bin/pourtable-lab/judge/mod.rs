//! `pourtable-lab judge`: runs a command as a solution, and looks for a small input that it gets wrong.

mod command;
mod fault;
mod input;
mod limits;
mod process;
mod proof;
mod report;
mod search;
mod solution;
mod stderr;
mod stream;
#[cfg_attr(unix, path = "system/unix/mod.rs")]
#[cfg_attr(not(unix), path = "system/other.rs")]
pub mod system;
mod trials;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::time::Duration;

use pourtable::common::args;
use pourtable::common::error::CliError;
use pourtable::query::output::buffer::Output;
use pourtable::table::text::{escape, join};

use crate::answers::{Answers, ProblemArgs};
use crate::problem::Text;
use crate::scope::count_parser;
use fault::Outcome;
use solution::Solution;
use system::Supervisor;

/// Run a command as a solution, and look for a small input that it gets wrong
///
/// This is no sandbox: the command can do all that you can.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-lab judge stones -- ./solution
  pourtable-lab judge jugs --cpu-limit 5 -- python3 solution.py
  pourtable-lab judge pour1 -- ./solution
  pourtable-lab judge jugs --max 20 --file-io milk3 -- ./milk3
  pourtable-lab judge jugs --all -- ./answers-every-row")]
pub struct Judge {
    #[command(flatten)]
    problem: ProblemArgs,
    /// The number of inputs to try, before the search for a smaller failure
    #[arg(long, value_name = "N", default_value = "500", value_parser = count_parser())]
    runs: usize,
    /// The CPU time allowed for a run. With --all, for each answer
    ///
    /// Without --time-limit, a run may take five times as much wall time, and at least 5 s. With
    /// neither flag, it is in time if it would be under --cpu-limit 2 or under --time-limit 2.
    /// Python, PyPy and Node get --cpu-limit 8 instead, as on BOJ.
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    cpu_limit: Option<Duration>,
    /// The wall time allowed for a run. With --all, for each answer
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The number of runs at a time [default: one for each core]
    #[arg(long, value_name = "N", value_parser = args::thread_count)]
    threads: Option<NonZeroUsize>,
    /// Give NAME.in and read NAME.out, in a fresh folder for each run
    #[arg(long, value_name = "NAME", value_parser = file_stem)]
    file_io: Option<String>,
    /// Compare bytes, not tokens
    #[arg(long)]
    exact: bool,
    /// Stream every input through one process, which answers each row with a line
    #[arg(long, conflicts_with_all = ["file_io", "runs"])]
    all: bool,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
    /// A command without the `--` before it, which is only to be refused
    #[arg(hide = true)]
    misplaced: Vec<OsString>,
    /// The solution and its arguments. No shell is used
    #[arg(last = true, required_unless_present = "misplaced")]
    command: Vec<OsString>,
}

impl Judge {
    pub fn run(self) -> Result<(), CliError> {
        if !self.misplaced.is_empty() {
            let words = self.misplaced.iter().map(|word| escape(word.as_encoded_bytes()));
            return Err(CliError::Usage(format!(
                "-- is missing before the command, as in `pourtable-lab judge {} -- {}`",
                self.problem.problem.name,
                join(words, " ")
            )));
        }
        if self.all && self.problem.problem.text == Text::Counted {
            let cause =
                "--all needs a line for each input, and this problem's inputs start with a count";
            return Err(CliError::Usage(cause.to_owned()));
        }
        command::require_program(&self.command[0])?;
        self.problem.with(|answers| {
            let outcome = self.judge(answers)?;
            match Output::to_stdout(|out| report::write(out, &outcome, &answers, &self)) {
                // A reader that stops early must not turn a failure into a pass.
                Ok(()) | Err(CliError::ClosedPipe) if outcome.fault.is_some() => {
                    Err(CliError::Reported(1))
                }
                printed => printed,
            }
        })
    }

    fn judge(&self, answers: Answers<'_>) -> Result<Outcome, CliError> {
        let pool = args::thread_pool(self.threads)?;
        // Before signals are held back, so that Ctrl-C need not wait for it.
        let selection = (!self.all).then(|| search::select(&answers, self.runs)).transpose()?;
        system::widen_stack(limits::STACK_BYTES);
        Supervisor::watch(|supervisor| {
            let solution = Solution::new(self, answers, supervisor);
            match &selection {
                Some(selection) => search::judge(&solution, selection, self.runs, &pool),
                None => stream::judge(&solution),
            }
        })
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("expected seconds above 0".to_owned())
}

fn file_stem(text: &str) -> Result<String, String> {
    match text.is_empty() || text.contains(std::path::is_separator) {
        true => Err("expected a bare name, such as milk3".to_owned()),
        false => Ok(text.to_owned()),
    }
}
