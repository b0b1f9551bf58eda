//! Reads rows of three numbers as people type and save them. `docs/query.md` lists the forms.
//!
//! Bytes pass through `encoding` and `lines`. Clean rows are then taken in bulk by `fast`, and
//! every other line goes to `layout`.

mod cells;
mod column;
mod encoding;
mod error;
mod fast;
mod header;
mod layout;
mod lines;
pub mod number;
mod plain;
mod table;
mod top;

use std::io::Read;

pub use error::{BadLine, Cause, ReadError};
use layout::Layout;
use lines::Lines;

/// The numbers A, B and C.
pub type Row = [u32; 3];

/// The most bytes in a line or a quoted field.
const LONGEST: usize = 1 << 20;

/// A stream of rows, read in constant memory.
pub struct Rows<R> {
    lines: Lines<R>,
    layout: Layout,
    max: u32,
    use_fast_path: bool,
    has_rows: bool,
}

impl<R: Read> Rows<R> {
    /// Reads rows of numbers from 1 to `max`.
    pub fn new(source: R, max: u32) -> Self {
        let (lines, layout) = (Lines::new(source), Layout::default());
        Self { lines, layout, max, use_fast_path: true, has_rows: false }
    }

    /// Sends every line down the general path, so that tests can compare the two.
    pub fn without_fast_path(self) -> Self {
        Self { use_fast_path: false, ..self }
    }

    /// Reads the source once, fills `batch` with the rows that this completes, and tells whether
    /// more may follow. After an error, `batch` holds the rows before it.
    pub fn read(&mut self, batch: &mut Vec<Row>) -> Result<bool, ReadError> {
        batch.clear();
        let is_open = self.lines.fill()?;
        loop {
            if self.use_fast_path && self.layout.takes_clean_rows() {
                let before = batch.len();
                let bytes = fast::read_clean_rows(self.lines.unread(), self.max, batch);
                self.lines.skip(bytes, batch.len() - before);
            }
            let Some((number, line)) = self.lines.next_line()? else { break };
            batch.extend(self.layout.take(&encoding::tidy(line), number, self.max)?);
        }
        self.has_rows |= !batch.is_empty();
        if !is_open {
            self.layout.finish(self.max)?;
            if !self.has_rows {
                return Err(ReadError::NoRows);
            }
        }
        Ok(is_open)
    }
}

/// Reads one row from a program's arguments: three words, or one with separators.
pub fn from_arguments(words: &[String], max: u32) -> Result<Row, Cause> {
    if words.iter().any(|word| word.trim().is_empty()) {
        return Err(Cause::EmptyArgument);
    }
    plain::split(&words.join(" ")).row(max)
}
