//! Why input was refused.

use std::{fmt, io};

use crate::internal::escape::escaped;

/// Why reading stopped.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A record is wrong. The ones after it can still be read.
    #[error(transparent)]
    Record(#[from] BadLine),
    /// A line is wrong, and the rest cannot be read with any certainty.
    #[error(transparent)]
    Stop(BadLine),
    /// The input ended before its first row.
    #[error("the input has no rows")]
    NoRows,
}

/// A wrong line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct BadLine {
    /// Its number, counting every line from 1.
    pub line: u64,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What is wrong with a row.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Cause {
    #[error("{text} is out of range")]
    OutOfRange { text: Excerpt, largest: u32 },
    #[error("{0} is negative")]
    Negative(Excerpt),
    #[error("{0} is a fraction")]
    Fraction(Excerpt),
    #[error("the mark in {0} may be for decimals or thousands, so write it without one")]
    Thousands(Excerpt),
    #[error("{0} is not a number")]
    Unreadable(Excerpt),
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
    #[error("{0} puts the columns in other places than the rows above: split the file there")]
    OtherHeader(Excerpt),
    #[error("{0} is not a goal such as 4, 0,4,4 or 2,_,_")]
    Goal(Excerpt),
    #[error("this is not text: save it as CSV or plain text, in UTF-8")]
    NotText,
    #[error("the header names column {0} twice")]
    RepeatedColumn(String),
    #[error("the quote that opens {0} is not closed properly")]
    OpenQuote(Excerpt),
    #[error("the line is longer than 1 MiB")]
    LongLine,
    #[error("a quoted field is longer than 1 MiB: is a quote missing?")]
    LongField,
}

impl Cause {
    /// This cause, in that line.
    pub fn at(self, line: u64) -> BadLine {
        BadLine { line, cause: self }
    }
}

/// The start of some input, shown in quotes and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        const MOST_CHARS: usize = 60;
        let mut chars = text.trim().chars();
        let shown = escaped(chars.by_ref().take(MOST_CHARS).collect::<String>().as_bytes());
        Self(if chars.next().is_some() { shown + "..." } else { shown })
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}'", self.0)
    }
}
