//! The arguments of `pourtable-lab judge`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::time::Duration;

use pourtable::common::args::thread_count;

use crate::answers::ProblemArgs;
use crate::scope::count_parser;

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
    pub problem: ProblemArgs,
    /// The number of inputs to try, before the search for a smaller failure
    #[arg(long, value_name = "N", default_value = "500", value_parser = count_parser())]
    pub runs: usize,
    /// The CPU time allowed for a run. With --all, for each answer
    ///
    /// Without --time-limit, a run may take five times as much wall time, and at least 5 s. With
    /// neither flag, it is in time if it would be under --cpu-limit 2 or under --time-limit 2.
    /// Python, PyPy and Node get --cpu-limit 8 instead, and Java 5, as on BOJ.
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub cpu_limit: Option<Duration>,
    /// The wall time allowed for a run. With --all, for each answer
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// The resident memory allowed for a run, in units of 1,048,576 bytes
    #[arg(long, value_name = "MB", default_value = "1536", value_parser = clap::value_parser!(u32).range(1..))]
    pub memory_limit: u32,
    /// The number of runs at a time [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count)]
    pub threads: Option<NonZeroUsize>,
    /// Give NAME.in and read NAME.out, in a fresh folder for each run
    #[arg(long, value_name = "NAME", value_parser = file_stem)]
    pub file_io: Option<String>,
    /// Compare bytes, not tokens
    #[arg(long)]
    pub exact: bool,
    /// Stream every input through one process, which answers each row with a line
    #[arg(long, conflicts_with_all = ["file_io", "runs"])]
    pub all: bool,
    /// Print the verdict as one JSON object
    #[arg(long)]
    pub json: bool,
    /// A command without the `--` before it, which is only to be refused
    #[arg(hide = true)]
    pub misplaced: Vec<OsString>,
    /// The solution and its arguments. No shell is used
    #[arg(last = true, required_unless_present = "misplaced")]
    pub command: Vec<OsString>,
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
