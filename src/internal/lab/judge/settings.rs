//! What to run, and how.

use std::ffi::OsString;
use std::time::Duration;

/// A solution, and the way to judge it. `docs/judge.md` explains each flag.
pub struct Settings {
    /// The program and its arguments.
    pub command: Vec<OsString>,
    /// The number of inputs to try, or `None` to stream them all through one process.
    pub runs: Option<usize>,
    /// `--cpu-limit`.
    pub cpu_limit: Option<Duration>,
    /// `--time-limit`.
    pub time_limit: Option<Duration>,
    /// The name of the two files of `--file-io`.
    pub file_io: Option<String>,
    /// Whether to compare bytes, not tokens.
    pub exact: bool,
}

impl Settings {
    pub(super) fn is_stream(&self) -> bool {
        self.runs.is_none()
    }
}
