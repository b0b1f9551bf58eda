//! Where the rows come from: the arguments, a file, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use pourtable::internal::cli::arguments::Range;
use pourtable::internal::cli::failure::{Failure, say};
use pourtable::internal::rows::{Row, Rows};

use crate::request::Request;

/// Calls `answer` with the rows as they come, and flushes before each wait for more.
pub fn for_each_batch<W: Write>(
    request: &Request,
    range: Range,
    out: &mut W,
    mut answer: impl FnMut(&[Row], &mut W) -> Result<(), Failure>,
) -> Result<(), Failure> {
    if !request.numbers.is_empty() {
        return answer(&[range.row(&request.numbers)?], out);
    }
    let path = request.input.as_deref().filter(|&path| path != Path::new("-"));
    let mut rows = Rows::new(open(path, range)?, range.max);
    let mut batch: Vec<Row> = Vec::new();
    loop {
        let is_open = rows.read(&mut batch);
        answer(&batch, out)?;
        out.flush()?;
        if !is_open.map_err(|error| range.refuse(&error, path))? {
            return Ok(());
        }
    }
}

fn open(path: Option<&Path>, range: Range) -> Result<Box<dyn Read>, Failure> {
    if let Some(path) = path {
        return Ok(Box::new(File::open(path).map_err(|error| Failure::reading(path, &error))?));
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        say(format_args!("Type {} on each line. {end} ends the input.", range.expectation()));
    }
    Ok(Box::new(io::stdin().lock()))
}
