//! Why input was refused.

use std::io;

use super::Row;
use crate::number::NumberError;
use crate::text::Excerpt;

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
    /// The input ended before its first row.
    #[error("the input has no rows")]
    NoRows,
}

/// A wrong line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct LineError {
    /// Its number, counting every line from 1.
    pub line: u64,
    /// What is wrong with it.
    pub cause: RowError,
}

/// What is wrong with a row.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RowError {
    #[error("{text} is out of range")]
    OutOfRange { text: Excerpt, row: Row, largest: u32 },
    #[error(transparent)]
    Number(#[from] NumberError),
    #[error("{0} is not a number. If it starts a comment, put a space after the #")]
    Hashed(Excerpt),
    #[error("an argument is empty")]
    EmptyArgument,
    #[error("column {name} is empty or missing in {row}")]
    EmptyCell { name: String, row: Excerpt },
    #[error("{row} has too few numbers: {found}{}", if *found == 1 { COUNT_HINT } else { "" })]
    TooFew { found: usize, row: Excerpt },
    #[error("{row} has too many numbers: {found}")]
    TooMany { found: usize, row: Excerpt },
    #[error(
        "{0} has more cells than the header: quote a cell with a separator in it, or give row labels a heading"
    )]
    TooWide(Excerpt),
    #[error("{0} holds the totals of the rows above it: remove that line")]
    Totals(Excerpt),
    #[error("{0} is not one number, as every line above it is")]
    NotOneNumber(Excerpt),
    #[error("the input ends in the middle of a row, with too few numbers: {found}{COUNT_HINT}")]
    Unfinished { found: usize },
    #[error("{title} is not a row, and no header names {names}{remedy}")]
    NoHeader { title: Excerpt, names: String, remedy: String },
    #[error(
        "{0} has more than the three names, so it needs commas, semicolons, tabs or |, and not spaces"
    )]
    SpacedTable(Excerpt),
    #[error(
        "{0} could be a row, but is above the header in line {1}: move the header up, or remove this"
    )]
    AboveHeader(Excerpt, u64),
    #[error("{0} has other columns than the rows above: split the file there")]
    OtherHeader(Excerpt),
    #[error("{0} names the columns in another order: put a header with just their names below it")]
    CommentOrder(Excerpt),
    #[error("the header names column {0} twice")]
    RepeatedColumn(String),
    /// What the caller found wrong with another column.
    #[error("{0}")]
    Other(String),
    #[error("this is not text: save it as CSV or plain text, in UTF-8")]
    NotText,
    #[error("the quote that opens {0} is not closed properly, or not within 1 MiB")]
    OpenQuote(Excerpt),
    #[error(
        "the quote that opens {0} would hide a line that could be a row: close it, or remove it"
    )]
    HiddenRow(Excerpt),
    #[error("the line is longer than 1 MiB")]
    LongLine,
    #[error("there are more than 16 MiB above the first row")]
    LongTop,
}

const COUNT_HINT: &str = " (if the input starts with a count of rows, remove that line)";

impl RowError {
    pub fn at(self, line: u64) -> LineError {
        LineError { line, cause: self }
    }
}
