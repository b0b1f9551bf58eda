//! Why a job stops early, in words for its user, and the exit code for that.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::table::text::escape;
use crate::{Error, ParseError, TableError};

/// Why a job stops early. [`report`] turns that into an exit code.
#[derive(Debug)]
pub enum CliError {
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

impl CliError {
    /// Something is wrong with a file, or with reading or writing it.
    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::Failed(format!("{}: {cause}", escape_path(path)))
    }

    /// A file could not be read. Naming one that does not exist is a mistake in the call.
    pub fn reading(path: &Path, error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => {
                Self::Usage(format!("{}: no such file", escape_path(path)))
            }
            ErrorKind::IsADirectory => Self::in_file(path, "a folder, not a file"),
            _ => Self::in_file(path, error),
        }
    }

    /// The same, but an impossible entry is one of the tables at `path`.
    pub fn in_table(self, path: &Path) -> Self {
        if let Self::BadTable(cause) = self { Self::in_file(path, cause) } else { self }
    }
}

/// For errors of standard output. Any other I/O error must be given its file's name instead.
impl From<io::Error> for CliError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Failed(format!("cannot write the output: {error}")),
        }
    }
}

impl From<Error> for CliError {
    fn from(error: Error) -> Self {
        match error {
            Error::OutOfRange { .. } => Self::Usage(error.to_string()),
            Error::BadTable(cause) => Self::BadTable(cause),
        }
    }
}

impl From<ParseError> for CliError {
    fn from(bad: ParseError) -> Self {
        Self::Usage(bad.to_string())
    }
}

/// A file's name, made safe to print.
pub fn escape_path(path: &Path) -> String {
    escape(path.as_os_str().as_encoded_bytes())
}

/// Prints the message, if there is one, and returns the exit code.
pub fn report(failure: &CliError) -> u8 {
    let (code, message) = match failure {
        CliError::ClosedPipe => return 0,
        CliError::Reported(code) => return *code,
        CliError::BadTable(cause) => (1, &format!("the embedded table is {cause}")),
        CliError::Failed(message) => (1, message),
        CliError::Usage(message) => (2, message),
    };
    print_error(format_args!("error: {message}"));
    code
}

/// Prints a line to standard error. Unlike `eprintln!`, it does not panic if that fails.
pub fn print_error(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Runs a program if its arguments are right, and turns the result into its exit code.
pub fn run<A>(
    arguments: clap::error::Result<A>,
    program: impl FnOnce(A) -> Result<(), CliError>,
) -> ExitCode {
    let result = match arguments {
        Ok(arguments) => program(arguments),
        Err(mistake) if mistake.use_stderr() => {
            // It may quote an argument, such as a file's name.
            mistake.to_string().lines().for_each(|line| print_error(escape(line.as_bytes())));
            Err(CliError::Reported(2))
        }
        Err(help) => help.print().map_err(CliError::from),
    };
    ExitCode::from(result.map_or_else(|failure| report(&failure), |()| 0))
}
