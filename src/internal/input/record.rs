//! What the reader hands out.

use super::cells::unquoted;
use super::error::LineError;
use super::{Row, Span};

/// What comes next in the input.
pub enum Next<'a> {
    /// Rows that were read in bulk, and their lines, which are CSV as they stand. There are no lines
    /// if their cells are just the numbers.
    Clean(&'a [Row], &'a [u8]),
    /// Any other record.
    Record(Record<'a>),
    /// A comment, or the header again.
    Skipped,
    /// Nothing yet. Asking again waits for more input, so it is time to flush the answers.
    Pause,
    /// Nothing ever.
    End,
}

/// A row, an empty record, or a wrong one.
pub struct Record<'a> {
    /// Its first line.
    pub(crate) line: u64,
    /// `None` if it is empty.
    pub row: Result<Option<Row>, LineError>,
    pub(super) raw: &'a [u8],
    pub(super) tidy: &'a str,
    pub(super) cells: &'a [Span],
}

impl<'a> Record<'a> {
    /// What a cell holds, less its spaces and quotes.
    pub(crate) fn value(&self, column: usize) -> &'a str {
        value(self.tidy, self.cells, column)
    }

    /// Exactly `width` cells, as written. The last takes in any surplus that is not empty.
    pub(crate) fn cells(&self, width: usize) -> impl Iterator<Item = &'a [u8]> {
        let Self { raw, tidy, cells, .. } = *self;
        let surplus =
            cells.iter().skip(width).rfind(|cell| !unquoted(&tidy[(*cell).clone()]).is_empty());
        (0..width).map(move |column| match (cells.get(column), surplus) {
            (Some(cell), Some(last)) if column + 1 == width => &raw[cell.start..last.end],
            (cell, _) => cell.map_or(&[][..], |cell| &raw[cell.clone()]),
        })
    }
}

/// What a record's cell holds, or nothing if the record is too short.
#[inline]
pub(super) fn value<'a>(text: &'a str, cells: &[Span], column: usize) -> &'a str {
    cells.get(column).map_or("", |cell| unquoted(&text[cell.clone()]))
}
