//! What the judge finds.

use std::process::ExitStatus;

use super::limits::{Limit, Spent};
use super::stderr::Stderr;
use super::system;
use crate::cases::Input;

/// More output than this, for one input, is taken to be endless.
pub const MAX_OUTPUT: usize = 1 << 20;

/// How much of an output is shown: enough for the longest right answer.
pub const SHOWN_BYTES: usize = 4096;

pub struct Outcome {
    /// The inputs tried. Runs that were started ahead, and then not needed, do not count.
    pub runs: u64,
    pub fault: Option<Fault>,
    /// Whether the search for a smaller failure ran out of time.
    pub stopped_early: bool,
}

pub struct Run {
    /// The time that it took, in time limits.
    pub cost: f64,
    pub fault: Option<Fault>,
}

pub struct Fault {
    pub input: Input,
    pub kind: FaultKind,
    pub actual: Vec<u8>,
    pub stderr: Stderr,
    pub spent: Spent,
    pub never_read: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FaultKind {
    Differs,
    EndlessOutput,
    NoOutputFile,
    /// With `--all`, it exited before its last answer.
    EndedEarly,
    /// With `--all`, it printed more after its last answer.
    Surplus,
    Crash(ExitStatus),
    TimeLimit(Limit),
    MemoryLimit,
}

impl FaultKind {
    /// Whether a cold start, a busy machine or the other runs may be to blame.
    pub fn needs_repeating(self) -> bool {
        match self {
            Self::TimeLimit(_) => true,
            Self::Crash(status) => system::was_killed(status),
            _ => false,
        }
    }

    pub fn is_time_limit(self) -> bool {
        matches!(self, Self::TimeLimit(_))
    }

    /// Whether a smaller input may fail too, but only barely, and so not every time.
    pub fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit(_) | Self::MemoryLimit)
    }

    pub fn verdict(self) -> &'static str {
        match self {
            Self::Crash(_) => "crash",
            Self::TimeLimit(_) => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::Differs
            | Self::EndlessOutput
            | Self::NoOutputFile
            | Self::EndedEarly
            | Self::Surplus => "wrong-answer",
        }
    }
}

pub fn tokens(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

pub fn is_right(actual: &[u8], expected: &[u8], exact: bool) -> bool {
    actual == expected || !exact && tokens(actual).eq(tokens(expected))
}
