//! Why input was refused.

use std::io;

use crate::TapGoal;
use crate::common::question::Row;
use crate::table::text::Excerpt;

/// Why reading stopped.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The output could not be flushed.
    #[error(transparent)]
    Output(io::Error),
    /// A line is wrong, and the rest cannot be read with any certainty.
    #[error(transparent)]
    Stop(#[from] LineError),
    /// The next line has not come, and the reader was told not to wait for it.
    #[error("no more input is ready")]
    NotReady,
    #[error("the input has no rows")]
    NoRows,
}

/// A wrong line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct LineError {
    /// Its number, counting every line from 1.
    pub line: u64,
    pub cause: RowError,
}

/// What is wrong with a row.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RowError {
    #[error("{text} is out of range")]
    OutOfRange { text: Excerpt, row: Row, largest: u32 },
    #[error("{row} has too few numbers: {found}{}", if *found == 1 { COUNT_HINT } else { "" })]
    TooFew { found: usize, row: Excerpt },
    /// The goal of a tap, where only an amount is taken.
    #[error("{text} is not one whole amount")]
    NoAmount { text: Excerpt, jugs: [u32; 2], goal: TapGoal },
    /// Another fault of its numbers.
    #[error("{0}")]
    Numbers(String),
    /// Any other fault, with its remedy.
    #[error("{0}")]
    Other(String),
}

pub const COUNT_HINT: &str = " (if the input starts with a count of rows, remove that line)";

impl RowError {
    pub fn at(self, line: u64) -> LineError {
        LineError { line, cause: self }
    }
}

/// The error that ends the run at this line.
pub fn stop<T>(line: u64, cause: &str) -> Result<T, ReadError> {
    Err(RowError::Other(cause.to_owned()).at(line).into())
}
