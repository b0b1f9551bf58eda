//! Why input was refused.

use std::io;

use crate::number::NumberError;
use crate::text::Excerpt;

/// Why reading stopped.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A line is wrong, and the rest cannot be read with any certainty.
    #[error(transparent)]
    Stop(LineError),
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
    OutOfRange { text: Excerpt, largest: u32 },
    #[error(transparent)]
    Number(#[from] NumberError),
    #[error("{0} is not a number. If it starts a comment, put a space after the #")]
    Hashed(Excerpt),
    #[error("an argument is empty")]
    EmptyArgument,
    #[error("{0} has an empty cell")]
    EmptyCell(Excerpt),
    #[error("column {column} is empty or missing in {row}")]
    EmptyColumn { column: String, row: Excerpt },
    #[error("{0} has mixed separators")]
    MixedSeparators(Excerpt),
    #[error("{row} has too few numbers: {found}")]
    TooFew { found: usize, row: Excerpt },
    #[error("{row} has too many numbers: {found}")]
    TooMany { found: usize, row: Excerpt },
    #[error("{row} has a different number of cells from the header: {found}, not {expected}")]
    Width { found: usize, expected: usize, row: Excerpt },
    #[error("{0} looks like a count of rows: remove that line")]
    RowCount(Excerpt),
    #[error("{0} looks like a count of rows, so the answers above are void: remove that line")]
    LateRowCount(Excerpt),
    #[error("{0} holds the totals of the rows above it: remove that line")]
    Totals(Excerpt),
    #[error("{0} is not one number, as every line above it is")]
    NotOneNumber(Excerpt),
    #[error("the input ends in the middle of a row, with too few numbers: {found}")]
    Unfinished { found: usize },
    #[error("{0} has more cells than the header: if the first are row labels, give them a heading")]
    RowLabel(Excerpt),
    #[error(
        "{title} is not a row, and no header names {names}: name the columns with --columns {remedy}"
    )]
    NoHeader { title: Excerpt, names: String, remedy: String },
    #[error("the rows start here, and no header above them names {0}")]
    NoSuchColumn(String),
    #[error("no heading names {missing}: the header has {names}")]
    NoSuchHeading { missing: String, names: String },
    #[error("{0} puts the columns in other places than the rows above: split the file there")]
    OtherHeader(Excerpt),
    /// What the caller found wrong with the fourth column.
    #[error("{0}")]
    Goal(String),
    #[error("this is not text: save it as CSV or plain text, in UTF-8")]
    NotText,
    #[error("the header names column {0} twice")]
    RepeatedColumn(String),
    #[error("the quote that opens {0} is not closed properly")]
    OpenQuote(Excerpt),
    #[error("the quote that opens {0} would take in the rows below it: close it, or remove it")]
    GreedyQuote(Excerpt),
    #[error("the line is longer than 1 MiB")]
    LongLine,
    #[error("a quoted field is longer than 1 MiB: is a quote missing?")]
    LongField,
}

impl RowError {
    pub fn at(self, line: u64) -> LineError {
        LineError { line, cause: self }
    }
}
