//! Splits a line that holds nothing but numbers, separators and perhaps a comment.

use super::{Cause, Row, number};

const QUOTES: [char; 2] = ['"', '\''];

pub fn is_separator(char: char) -> bool {
    char == ',' || char == ';' || char.is_whitespace()
}

/// The line up to its comment.
pub fn uncommented(line: &str) -> &str {
    match line.split_once('#') {
        Some((before, after)) if !(before.chars().all(is_separator) && is_failed_cell(after)) => {
            before
        }
        _ => line,
    }
}

/// Whether a `#` before this text is a spreadsheet's, as in `#N/A`, `#WERT!` or `#####`. Each
/// language has its own names, so this goes by shape. Taken for a comment, it would drop a row.
fn is_failed_cell(text: &str) -> bool {
    let (name, rest) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
    let is_capitals = !name.contains(char::is_lowercase) || name == "n/a";
    let is_name = !name.is_empty() && !name.starts_with(|char: char| char.is_ascii_digit());
    let is_marked =
        name.ends_with(['!', '?']) || name.trim_matches('/').contains('/') || name == "NV";
    is_capitals && is_name && (is_marked || rest.starts_with([',', ';', '\t']))
}

/// Whether the line is a comment and nothing else.
pub fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#') && uncommented(line).trim().is_empty()
}

/// A cell without the spaces and the pair of quotes around it.
pub fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = |quote: char| cell.strip_prefix(quote)?.strip_suffix(quote);
    QUOTES.into_iter().find_map(inside).unwrap_or(cell).trim()
}

/// A line, split at its separators.
#[derive(Default)]
pub struct Split<'a> {
    text: &'a str,
    /// The first three cells that are not empty, unquoted.
    pub cells: [&'a str; 3],
    /// How many cells are not empty, and how many of those are numbers.
    pub count: usize,
    pub numbers: usize,
    first_unreadable: Option<&'a str>,
    /// Empty cells and other separators after the last value do not count for these two.
    has_empty_cell: bool,
    has_mixed_separators: bool,
}

/// Splits text that has no comment.
pub fn split(text: &str) -> Split<'_> {
    // A spreadsheet quotes a whole row that was typed into one cell.
    let inside = unquoted(text);
    let mut rest = if inside.contains(QUOTES) { text.trim() } else { inside };

    let mut split = Split { text, ..Split::default() };
    let mut first_separator: Option<char> = None;
    let (mut saw_empty_cell, mut saw_mixed_separators) = (false, false);
    while !rest.is_empty() {
        let (cell, after) = rest.split_at(cell_length(rest));
        match unquoted(cell) {
            "" => saw_empty_cell = true,
            cell => {
                split.add(cell);
                split.has_empty_cell = saw_empty_cell;
                split.has_mixed_separators = saw_mixed_separators;
            }
        }
        rest = after.trim_start();
        let separator = rest.chars().next().filter(|&next| is_separator(next));
        rest = rest[separator.map_or(0, char::len_utf8)..].trim_start();
        let separator = separator.unwrap_or(' ');
        saw_mixed_separators |= *first_separator.get_or_insert(separator) != separator;
    }
    split
}

/// The length of the cell that `text` starts with. Separators between quotes belong to it.
fn cell_length(text: &str) -> usize {
    let closing = |quote: char| Some(text.strip_prefix(quote)?.find(quote)? + 2);
    let quoted = QUOTES.into_iter().find_map(closing).unwrap_or(0);
    text[quoted..].find(is_separator).map_or(text.len(), |at| quoted + at)
}

impl<'a> Split<'a> {
    fn add(&mut self, cell: &'a str) {
        if let Some(slot) = self.cells.get_mut(self.count) {
            *slot = cell;
        }
        self.count += 1;
        if number::is_number(cell) {
            self.numbers += 1;
        } else {
            self.first_unreadable.get_or_insert(cell);
        }
    }

    /// Whether there is one cell, with no empty one before it.
    pub fn is_single(&self) -> bool {
        self.count == 1 && !self.has_empty_cell
    }

    /// The three numbers, each from 1 to `max`.
    pub fn row(&self, max: u32) -> Result<Row, Cause> {
        let row = self.text;
        if let Some(cell) = self.first_unreadable {
            return Err(Cause::Unreadable(cell.into()));
        }
        if self.has_empty_cell {
            return Err(Cause::EmptyCell(row.into()));
        }
        if self.has_mixed_separators {
            return Err(Cause::MixedSeparators(row.into()));
        }
        match self.count {
            found @ ..3 => Err(Cause::TooFew { found, row: row.into() }),
            found @ 4.. => Err(Cause::TooMany { found, row: row.into() }),
            3 => {
                let [a, b, c] = self.cells.map(|cell| number::in_range(cell, max));
                Ok([a?, b?, c?])
            }
        }
    }
}
