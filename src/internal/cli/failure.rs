//! How a program ends: its message and its exit code.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::error::{Error, TableError};
use crate::internal::escape::{escaped, shown};

/// Why a program stops early.
#[derive(Debug)]
pub enum Failure {
    /// The reader of the output has gone. Exit 0.
    ClosedPipe,
    /// A check or I/O failed. Exit 1.
    Failed(String),
    /// A table has an impossible entry. Exit 1.
    BadTable(TableError),
    /// All has been said already. Exit with this code.
    Reported(u8),
    /// The call or its input is wrong. Exit 2.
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
    pub fn blaming(self, path: &Path) -> Self {
        if let Self::BadTable(cause) = self { Self::in_file(path, cause) } else { self }
    }

    /// Prints the message, if there is one, and returns the exit code.
    pub fn report(&self) -> u8 {
        match self {
            Self::Failed(message) | Self::Usage(message) => say(format_args!("error: {message}")),
            Self::BadTable(cause) => say(format_args!("error: the embedded table is {cause}")),
            Self::ClosedPipe | Self::Reported(_) => {}
        }
        match self {
            Self::ClosedPipe => 0,
            Self::Failed(_) | Self::BadTable(_) => 1,
            Self::Usage(_) => 2,
            Self::Reported(code) => *code,
        }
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

/// Prints a line to standard error. Unlike `eprintln!`, it does not panic if that fails.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Parses the arguments, runs a program, and turns the result into its exit code.
pub fn run<A: clap::Parser>(program: impl FnOnce(A) -> Result<(), Failure>) -> ExitCode {
    let result = match A::try_parse() {
        Ok(arguments) => program(arguments),
        Err(mistake) if mistake.use_stderr() => {
            // It may quote an argument, such as a file's name.
            mistake.to_string().lines().for_each(|line| say(escaped(line.as_bytes())));
            Err(Failure::Reported(2))
        }
        Err(help) => help.print().map_err(Failure::from),
    };
    ExitCode::from(result.map_or_else(|failure| failure.report(), |()| 0))
}
