//! How a program ends: its message and its exit code.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::internal::text::failure::Failure;
use crate::internal::words::escape::escaped;

/// Prints the message, if there is one, and returns the exit code.
pub fn report(failure: &Failure) -> u8 {
    let (code, message) = match failure {
        Failure::ClosedPipe => return 0,
        Failure::Reported(code) => return *code,
        Failure::BadTable(cause) => (1, &format!("the embedded table is {cause}")),
        Failure::Failed(message) => (1, message),
        Failure::Usage(message) => (2, message),
    };
    say(format_args!("error: {message}"));
    code
}

/// Prints a line to standard error. Unlike `eprintln!`, it does not panic if that fails.
pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Runs a program if its arguments are right, and turns the result into its exit code.
pub fn run<A>(
    arguments: clap::error::Result<A>,
    program: impl FnOnce(A) -> Result<(), Failure>,
) -> ExitCode {
    let result = match arguments {
        Ok(arguments) => program(arguments),
        Err(mistake) if mistake.use_stderr() => {
            // It may quote an argument, such as a file's name.
            mistake.to_string().lines().for_each(|line| say(escaped(line.as_bytes())));
            Err(Failure::Reported(2))
        }
        Err(help) => help.print().map_err(Failure::from),
    };
    ExitCode::from(result.map_or_else(|failure| report(&failure), |()| 0))
}
