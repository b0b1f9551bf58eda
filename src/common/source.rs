//! Opens the file or the standard input that a program reads.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use same_file::Handle;

use super::error::{CliError, escape_path};

/// Where a program's input comes from.
pub struct Source<'a> {
    pub reader: Box<dyn Read + 'a>,
    /// `None` for standard input.
    pub path: Option<&'a Path>,
    /// Whether someone is typing it.
    pub is_typed: bool,
    /// Its bytes, if it is a regular file.
    pub length: Option<u64>,
}

impl<'a> Source<'a> {
    /// Opens a file or, for `None` and `-`, standard input. It must not also be standard output, as
    /// the answers would then be read as input, without end.
    pub fn open(path: Option<&'a Path>) -> Result<Self, CliError> {
        let path = path.filter(|&path| path != Path::new("-"));
        let (handle, reader): (_, Box<dyn Read>) = match path {
            Some(path) => {
                let file = File::open(path).map_err(|error| CliError::reading(path, &error))?;
                (file.try_clone().and_then(Handle::from_file), Box::new(file))
            }
            None => (Handle::stdin(), Box::new(io::stdin().lock())),
        };
        let metadata = handle.as_ref().ok().and_then(|input| input.as_file().metadata().ok());
        let length = metadata.filter(|it| it.is_file()).map(|it| it.len());
        let is_typed = path.is_none() && io::stdin().is_terminal();
        let source = Self { reader, path, is_typed, length };
        if let (Ok(input), Ok(output)) = (handle, Handle::stdout())
            && input == output
            && length.is_some()
        {
            let name = escape_path(source.name());
            return Err(CliError::Usage(format!(
                "{name} is also the output: write to another file"
            )));
        }
        Ok(source)
    }

    /// What messages call it.
    pub fn name(&self) -> &'a Path {
        self.path.unwrap_or(Path::new("standard input"))
    }
}
