//! What a line is, if it is not a right row.

use super::cells::{Cells, Syntax, is_well_quoted};
use super::error::RowError;
use super::header::{Header, SEPARATORS, syntax_of};
use super::lines::is_line_break;
use crate::text::Excerpt;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    /// A wrong row, a title or a header.
    Other,
    /// A record with nothing in its cells.
    Empty,
    Comment,
    /// Dashes, as below the header of a printed table.
    Rule,
    /// What stands around such a table: its border, psql's footer, a fence or a blank line.
    Surround,
}

impl Header {
    pub(super) fn kind(&self, cells: &Cells<'_>) -> LineKind {
        let line = cells.text.trim_ascii();
        let is_printed = self.line.is_some() && b"| ".contains(&self.syntax.separator());
        match line {
            [] if !self.syntax.has_quoting() => LineKind::Surround,
            _ if cells.filled() == 0 => LineKind::Empty,
            [b'#', ..] if !cells.value(0).is_empty() && self.is_comment(cells) => LineKind::Comment,
            b"```" => LineKind::Surround,
            _ if !is_printed => LineKind::Other,
            [b'+', ..] if is_rule(line) && !line.contains(&b'|') => LineKind::Surround,
            [b'(', count @ .., b')'] if is_row_count(count) => LineKind::Surround,
            _ if is_rule(line) => LineKind::Rule,
            _ => LineKind::Other,
        }
    }

    /// Whether a line has numbers in two of the three columns, fills them all as `8,NA,NA` and
    /// `8L,9L,10L` do, or is nothing but three numbers.
    pub(super) fn could_be_row(&self, cells: &Cells<'_>) -> bool {
        let numbers = cells.numbers_in(self.columns);
        let values = self.columns.map(|column| cells.value(column));
        numbers >= 2
            || numbers == 1 && values.iter().all(|value| !value.is_empty())
            || values.iter().all(|value| starts_with_digit(value))
            || syntax_of(cells.text, Syntax::Spaces).split(cells.text).are_three_numbers()
    }

    /// A `#` may also start a label, or a failed formula such as `#N/A`.
    fn is_comment(&self, cells: &Cells<'_>) -> bool {
        let has_data = cells.numbers_in(self.columns) > 0
            || cells.is_open
            || self.could_be_row(&self.syntax.unquoted().split(cells.text));
        match cells.text.trim_ascii() {
            [_] | [_, b' ', ..] => self.columns.contains(&0) || !has_data,
            _ if self.is_single => cells.count() != 1,
            _ if cells.syntax == Syntax::Spaces => cells.count() != self.names.len(),
            _ => !has_data && self.columns.iter().any(|&column| column >= cells.count()),
        }
    }

    /// Refuses a record that is open or has several lines, if its quotes may be stray ones.
    pub(super) fn check_quotes(&self, record: &Cells<'_>) -> Result<(), RowError> {
        let hides = |line: &[u8]| {
            let (cells, [start, end]) = (self.syntax.unquoted().split(line), record.span(line));
            let mut figures =
                self.columns.iter().filter(|&&at| starts_with_digit(&cells.value(at)));
            // A row is hidden if a cell of several lines takes in one of its numbers.
            let cell = figures.find_map(|&column| {
                let [from, to] = record.span(cells.raw(column));
                let cell = record.raw(record.cells.partition_point(|it| record.span(it)[1] < to));
                let [open, close] = record.span(cell);
                (open < from && to < close && (open < start || end < close)).then_some(cell)
            });
            cell.filter(|_| self.could_be_row(&cells))
        };
        let is_stray = |cell: &&[u8]| cell.trim_ascii().starts_with(b"\"") && !is_well_quoted(cell);
        let stray = record.cells.iter().copied().rfind(is_stray);
        let (cell, cause) = match (record.text.split(is_line_break).find_map(hides), stray) {
            (Some(cell), _) => (cell, "would hide a line that could be a row: close or remove it"),
            (_, Some(cell)) => (cell, "is not closed properly, or not within 1 MiB"),
            _ => return Ok(()),
        };
        let start = Excerpt::from(cell.split(is_line_break).next().unwrap_or(cell));
        Err(RowError::Other(format!("the quote that opens {start} {cause}")))
    }
}

/// Such a cell, as `8L`, is a wrong number, and no name.
pub fn starts_with_digit(cell: &str) -> bool {
    cell.starts_with(char::is_numeric)
}

pub fn is_rule(line: &[u8]) -> bool {
    line.iter().any(|byte| b"-=".contains(byte))
        && line.iter().all(|byte| b"-=+|: \t".contains(byte))
}

/// A line less the `#` that makes it a comment. The headings `#` and `# of tries` keep theirs.
pub fn uncommented(line: &[u8]) -> &[u8] {
    match line.trim_ascii_start() {
        [b'#', rest @ ..] if !rest.starts_with(b" of ") => match rest {
            [mark, ..] if SEPARATORS.contains(mark) => line,
            _ => rest.strip_prefix(b" ").unwrap_or(rest),
        },
        _ => line,
    }
}

/// In any language, psql's footer has one number and some words.
fn is_row_count(text: &[u8]) -> bool {
    let numbers = text.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty());
    numbers.count() == 1 && !text.contains(&b'|') && !text.iter().all(u8::is_ascii_digit)
}
