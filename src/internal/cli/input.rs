//! Where the rows come from: a file, or standard input.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use super::arguments::Range;
use super::exit::say;
use crate::internal::rows::error::ReadError;
use crate::internal::text::failure::Failure;
use crate::internal::text::output::Output;

/// Flushes the answers before each wait for more rows.
pub struct Input<'a, 'out> {
    source: Box<dyn Read>,
    out: &'a RefCell<&'out mut Output>,
    pub is_typed: bool,
}

/// An error of the output, on its way through the reader.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct Unwritten(io::Error);

impl<'a, 'out> Input<'a, 'out> {
    pub fn open(
        path: Option<&Path>,
        range: Range,
        out: &'a RefCell<&'out mut Output>,
    ) -> Result<Self, Failure> {
        let is_typed = path.is_none() && io::stdin().is_terminal();
        if is_typed {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            say(format_args!("Type {} on each line. {end} ends the input.", range.expectation()));
        }
        let source: Box<dyn Read> = match path {
            Some(path) => {
                Box::new(File::open(path).map_err(|error| Failure::reading(path, &error))?)
            }
            None => Box::new(io::stdin().lock()),
        };
        Ok(Self { source, out, is_typed })
    }
}

impl Read for Input<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.out.borrow_mut().flush().map_err(|error| io::Error::other(Unwritten(error)))?;
        self.source.read(buffer)
    }
}

/// The failure for an error that came from reading an [`Input`].
pub fn failure(error: ReadError, path: Option<&Path>, range: Range) -> Failure {
    match error {
        ReadError::Io(error) => match error.downcast() {
            Ok(Unwritten(error)) => error.into(),
            Err(error) => range.refuse(&error.into(), path),
        },
        error => range.refuse(&error, path),
    }
}
