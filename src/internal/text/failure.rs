//! Why a job stops early, in words for its user.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::error::{Error, TableError};
use crate::internal::puzzle::search::Unsolved;
use crate::internal::puzzle::target::BadGoal;
use crate::internal::words::escape::shown;

/// Why a job stops early. `cli::exit` turns that into an exit code.
#[derive(Debug)]
pub enum Failure {
    /// The reader of the output has gone.
    ClosedPipe,
    /// A check or I/O failed.
    Failed(String),
    /// A table has an impossible entry.
    BadTable(TableError),
    /// All has been said already. This is the exit code.
    Reported(u8),
    /// The call or its input is wrong.
    Usage(String),
}

impl Failure {
    /// Something is wrong with a file, or with reading or writing it.
    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::Failed(format!("{}: {cause}", shown(path)))
    }

    /// A file could not be read. Naming one that does not exist is a mistake in the call.
    pub fn reading(path: &Path, error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => {
                Self::Usage(format!("{}: no such file", shown(path)))
            }
            ErrorKind::IsADirectory => Self::in_file(path, "a folder, not a file"),
            _ => Self::in_file(path, error),
        }
    }

    /// The same, but an impossible entry is one of the tables at `path`.
    pub(crate) fn blaming(self, path: &Path) -> Self {
        if let Self::BadTable(cause) = self { Self::in_file(path, cause) } else { self }
    }
}

/// For errors of standard output. Any other I/O error must be given its file's name instead.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Failed(format!("cannot write the output: {error}")),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::OutOfRange { .. } => Self::Usage(error.to_string()),
            Error::BadTable(cause) => Self::BadTable(cause),
        }
    }
}

impl From<Unsolved> for Failure {
    fn from(unsolved: Unsolved) -> Self {
        match unsolved {
            Unsolved::Table(error) => error.into(),
            Unsolved::TooManyStates => Self::Usage(unsolved.to_string()),
        }
    }
}

impl From<BadGoal> for Failure {
    fn from(bad: BadGoal) -> Self {
        Self::Usage(bad.to_string())
    }
}
