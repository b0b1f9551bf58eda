//! Input with one number on every line, three lines to a row.

use super::buffer::Text;
use super::cells::{is_separator, span_of, unquoted};
use super::columns::ColumnSpec;
use super::error::{LineError, RowError};
use super::record::{Next, Record};
use super::{Row, Span};
use crate::number::{is_number, parse_whole};

/// A row so far. It is copied, as any number of comments may stand between its lines.
#[derive(Default)]
pub struct Singles {
    raw: Vec<u8>,
    tidy: String,
    cells: Vec<Span>,
    lines: Vec<u64>,
    /// The first number and its line. It may be a count of rows, which only later lines can show.
    first: Option<(String, u64)>,
    rows: u64,
}

/// The number, if that is all that the line has besides separators and a comment.
pub fn number(line: &str) -> Option<&str> {
    cell(line).filter(|cell| is_number(unquoted(cell)))
}

/// Whether no mark follows the line's one cell.
pub fn is_bare(line: &str) -> bool {
    cell(line).is_some_and(|cell| {
        !line[span_of(cell, line).end..].trim_start_matches(' ').starts_with(is_separator)
    })
}

/// The line's one cell, if it has no more.
pub fn cell(line: &str) -> Option<&str> {
    // `3,,#N/A` and `3 #N/A 8` are three cells, and no number with a comment.
    let is_comment = |(before, after): &(&str, &str)| {
        let is_cell = before.trim_end_matches(' ').ends_with(is_separator)
            || after.contains(is_separator) && after.contains(char::is_numeric);
        !before.trim().is_empty() && (after.starts_with(' ') || !is_cell)
    };
    let text = line.split_once('#').filter(is_comment).map_or(line, |(before, _)| before);
    Some(text.trim_start().trim_end_matches(is_separator)).filter(|cell| {
        !unquoted(cell).contains(is_separator) || cell.starts_with('"') && is_number(unquoted(cell))
    })
}

impl Singles {
    /// Adds a cell of this text, and gives the row if that completes it.
    pub fn push(
        &mut self,
        text: Text<'_>,
        cell: &str,
        wanted: &ColumnSpec,
    ) -> Option<Result<Row, LineError>> {
        self.first.get_or_insert_with(|| (unquoted(cell).to_owned(), text.line));
        self.hold(text, cell);
        let cells: &[Span; 3] = self.cells.as_slice().try_into().ok()?;
        self.rows += 1;
        let row = wanted.row(cells.clone().map(|cell| unquoted(&self.tidy[cell])));
        Some(row.map_err(|(place, cause)| cause.at(self.lines[place])))
    }

    pub fn hold(&mut self, text: Text<'_>, cell: &str) {
        self.cells.push(self.tidy.len()..self.tidy.len() + cell.len());
        self.raw.extend(&text.raw[span_of(cell, text.tidy)]);
        self.tidy.push_str(cell);
        self.lines.push(text.line);
    }

    /// What is held, as a record.
    pub fn record(&self, row: Result<Row, LineError>) -> Next<'_> {
        let (line, row) = (self.lines[0], row.map(Some));
        Next::Record(Record { line, row, raw: &self.raw, tidy: &self.tidy, cells: &self.cells })
    }

    /// Starts the next row.
    pub fn clear(&mut self) {
        self.raw.clear();
        self.tidy.clear();
        self.cells.clear();
        self.lines.clear();
    }

    /// If the one number that is held is the first, and a row follows it.
    pub fn count_of_rows(&self, next: &str) -> Option<LineError> {
        let (count, line) = self.first.as_ref()?;
        let is_row = next.split(is_separator).filter(|cell| !cell.is_empty()).count() >= 3;
        (is_row && self.rows == 0 && self.cells.len() == 1)
            .then(|| RowError::RowCount(count.as_str().into()).at(*line))
    }

    /// What is wrong, if the input ends here.
    pub fn unfinished(&self) -> Option<LineError> {
        let ((count, line), found) = (self.first.as_ref()?, self.cells.len());
        Some(match found == 1 && parse_whole(count, 0).map(u64::from) == Ok(self.rows) {
            true => RowError::LateRowCount(count.as_str().into()).at(*line),
            false => RowError::Unfinished { found }.at(*self.lines.last()?),
        })
    }
}
