//! What a line is, if it is not a right row.

use super::cells::{Cells, SEPARATORS, Syntax, syntax_of};
use super::header::Header;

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
            [b'0'..=b'9', ..] => LineKind::Other,
            [] if !self.syntax.has_quoting() => LineKind::Surround,
            // In a lone column, pandas writes a missing number so. To skip it would shift the rest.
            b"\"\"" if self.is_single => LineKind::Other,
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
}

/// Such a cell, as `8L`, is a wrong number, and no name.
pub fn starts_with_digit(cell: &str) -> bool {
    cell.starts_with(char::is_numeric)
}

pub fn is_rule(line: &[u8]) -> bool {
    line.iter().any(|byte| b"-=".contains(byte))
        && line.iter().all(|byte| b"-=+|: \t".contains(byte))
}

/// A line less the `#` that makes it a comment. The heading `#` stays.
pub fn uncommented(line: &[u8]) -> &[u8] {
    match line.trim_ascii_start() {
        [b'#', mark, ..] if SEPARATORS.contains(mark) => line,
        [b'#', b' ', rest @ ..] | [b'#', rest @ ..] => rest,
        _ => line,
    }
}

/// In any language, psql's footer has one number and some words.
fn is_row_count(text: &[u8]) -> bool {
    let numbers = text.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty());
    numbers.count() == 1 && !text.contains(&b'|') && !text.iter().all(u8::is_ascii_digit)
}
