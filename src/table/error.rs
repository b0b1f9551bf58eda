//! The library's errors.

use alloc::string::String;

use super::format::FormatError;

/// Why a table could not be opened, or a question could not be answered.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A number is 0, or above the table's bound.
    #[error("{value}{} is out of range: the table covers 1 to {max}", in_row(*row))]
    #[non_exhaustive]
    OutOfRange {
        /// The first such number.
        value: u32,
        /// The table's bound.
        max: u32,
        /// In a batch, the index of the first row with such a number.
        row: Option<usize>,
    },
    /// The bytes are damaged, or are not a table of this puzzle that this release can read.
    #[error(transparent)]
    BadTable(TableError),
}

impl Error {
    pub(crate) fn in_row(mut self, index: usize) -> Self {
        if let Self::OutOfRange { row, .. } = &mut self {
            *row = Some(index);
        }
        self
    }
}

fn in_row(row: Option<usize>) -> String {
    row.map(|index| alloc::format!(", in the row at index {index},")).unwrap_or_default()
}

/// What is wrong with a table's bytes. Its `Display` names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct TableError(FormatError);

impl TableError {
    /// The kind of fault, for a program to act on.
    ///
    /// ```
    /// use pourtable::{Error, StonesTable, TableErrorKind};
    ///
    /// let Err(Error::BadTable(error)) = StonesTable::from_bytes(b"a,b,c") else { panic!() };
    /// assert_eq!(error.kind(), TableErrorKind::NotATable);
    /// ```
    pub fn kind(&self) -> TableErrorKind {
        match self.0 {
            FormatError::Empty | FormatError::Magic | FormatError::LineEnds => {
                TableErrorKind::NotATable
            }
            FormatError::Version { kind, found } if found > kind.version() => {
                TableErrorKind::NewerVersion { found, supported: kind.version() }
            }
            FormatError::OtherPuzzle { .. } | FormatError::UnknownPuzzle { .. } => {
                TableErrorKind::OtherPuzzle
            }
            _ => TableErrorKind::Damaged,
        }
    }
}

/// The kinds of [`TableError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TableErrorKind {
    /// The bytes are empty, or do not start as a table does.
    NotATable,
    /// The layout is one of a later release.
    #[non_exhaustive]
    NewerVersion {
        /// The version in the file.
        found: u16,
        /// The latest that this release reads.
        supported: u16,
    },
    /// The table is for another puzzle, which may be one that this release does not know.
    OtherPuzzle,
    /// The table is cut short or too long, fails its checksum, or holds something impossible.
    Damaged,
}

/// Text that is not a goal, or not a move. Its `Display` gives the forms that are.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(pub(crate) String);

#[doc(hidden)]
impl From<FormatError> for Error {
    fn from(damage: FormatError) -> Self {
        Self::BadTable(TableError(damage))
    }
}

#[inline]
pub(crate) fn check_range<const N: usize>(numbers: [u32; N], max: u32) -> Result<(), Error> {
    match numbers.into_iter().find(|value| value.wrapping_sub(1) >= max) {
        Some(value) => Err(Error::OutOfRange { value, max, row: None }),
        None => Ok(()),
    }
}
