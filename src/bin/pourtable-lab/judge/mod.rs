//! `pourtable-lab judge`: runs a command as a solution, and looks for a small input that it gets wrong.

pub mod args;
mod command;
mod fault;
mod limits;
mod process;
mod proof;
mod report;
mod search;
mod shrink;
mod solution;
mod stderr;
mod stdin;
mod stream;
#[cfg_attr(unix, path = "system/unix/mod.rs")]
#[cfg_attr(not(unix), path = "system/other.rs")]
pub mod system;
mod trials;

use pourtable::common::args::thread_pool;
use pourtable::common::error::CliError;
use pourtable::query::output::buffer::Output;
use pourtable::table::text::{escape, join};

use crate::answers::Answers;
use crate::problem::Text;
use args::Judge;
use fault::Outcome;
use solution::Solution;
use system::Supervisor;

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
        self.problem.with(self.all, |answers| {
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
        let pool = thread_pool(self.threads)?;
        // Before signals are held back, so that Ctrl-C need not wait for it.
        let selection = (!self.all).then(|| search::select(&answers, self.runs)).transpose()?;
        system::widen_stack(limits::STACK_BYTES);
        Supervisor::watch(|supervisor| {
            let solution = Solution::new(self, answers, supervisor);
            match &selection {
                Some(selection) => search::judge(&solution, selection, &pool),
                None => stream::judge(&solution),
            }
        })
    }
}
