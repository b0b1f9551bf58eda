//! Splits a line that holds nothing but numbers, any one kind of separator, and perhaps a comment.

use super::Row;
use super::cells::{MARKS, unquoted};
use super::comment::uncommented;
use super::error::Cause;
use super::wanted::Wanted;
use crate::internal::words::number::{BadNumber, is_number};

const QUOTES: [char; 2] = ['"', '\''];

/// Reads a program's arguments: three words, or one with separators. Also gives the third as typed.
pub fn from_arguments(words: &[String], wanted: &Wanted) -> Result<(Row, String), Cause> {
    if words.iter().any(|word| word.trim().is_empty()) {
        return Err(Cause::EmptyArgument);
    }
    let text = words.join(" ");
    let split = Split::at(&text, &MARKS[..3]);
    Ok((split.row([0, 1, 2], wanted)?, unquoted(split.cells[2]).to_owned()))
}

pub(super) struct Split<'a> {
    text: &'a str,
    /// As written, up to the last that is not empty.
    pub cells: Vec<&'a str>,
    /// The first one.
    pub separator: u8,
    pub is_mixed: bool,
}

impl<'a> Split<'a> {
    /// Tabs only align, like spaces, unless `is_tabbed`.
    pub fn new(line: &'a str, is_tabbed: bool) -> Self {
        let (text, marks) = (uncommented(line), &MARKS[..3 + usize::from(is_tabbed)]);
        let split = Self::at(text, marks);
        // Beside another mark, a comma may be a decimal one.
        let has_other_mark = !split.is_three() && text.contains(&MARKS[1..]);
        let other = has_other_mark.then(|| Self::at(text, &marks[1..]));
        other.filter(|other| other.is_three() && other.numbers() == [true; 3]).unwrap_or(split)
    }

    fn at(text: &'a str, marks: &[char]) -> Self {
        let is_blank = |char: char| char.is_whitespace() && !marks.contains(&char);
        // A spreadsheet quotes a whole row that was typed into one cell.
        let inside = unquoted(text);
        let is_wrapped = inside.len() < text.trim().len() && !inside.contains(QUOTES);
        let mut rest = if is_wrapped { inside } else { text }.trim_matches(is_blank);

        let (mut cells, mut separators) = (Vec::<&str>::new(), Vec::<char>::new());
        while !rest.is_empty() {
            let closing = |quote: char| Some(rest.strip_prefix(quote)?.find(quote)? + 2);
            let quoted = QUOTES.into_iter().find_map(closing).unwrap_or(0);
            let length = rest[quoted..].find(|char| is_blank(char) || marks.contains(&char));
            let (cell, after) = rest.split_at(length.map_or(rest.len(), |length| quoted + length));
            rest = after.trim_start_matches(is_blank);
            cells.push(cell);
            separators.push(rest.chars().next().filter(|next| marks.contains(next)).unwrap_or(' '));
            rest = rest.strip_prefix(marks).unwrap_or(rest).trim_start_matches(is_blank);
        }
        let count =
            cells.iter().rposition(|cell| !unquoted(cell).is_empty()).map_or(0, |last| last + 1);
        cells.truncate(count);
        let between = &separators[..count.saturating_sub(1)];
        let separator = match between.first() {
            Some(' ') if text.trim().contains('\t') => b'\t',
            first => first.map_or(b' ', |&mark| mark as u8),
        };
        Self { text, cells, separator, is_mixed: between.iter().any(|&mark| mark != between[0]) }
    }

    fn is_three(&self) -> bool {
        self.cells.len() == 3 && !self.is_mixed
    }

    /// For each cell that is not empty, whether it is a number.
    pub fn numbers(&self) -> Vec<bool> {
        self.values().filter(|value| !value.is_empty()).map(is_number).collect()
    }

    fn values(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().map(|cell| unquoted(cell))
    }

    /// The numbers in these columns.
    pub fn row(&self, columns: [usize; 3], wanted: &Wanted) -> Result<Row, Cause> {
        let (row, found) = (|| self.text.into(), self.cells.len());
        if let Some(value) = self.values().find(|value| !value.is_empty() && !is_number(value)) {
            return Err(BadNumber::Unreadable(value.into()).into());
        }
        match found {
            _ if self.values().any(str::is_empty) => Err(Cause::EmptyCell(row())),
            _ if self.is_mixed => Err(Cause::MixedSeparators(row())),
            ..3 => Err(Cause::TooFew { found, row: row() }),
            4.. => Err(Cause::TooMany { found, row: row() }),
            3 => wanted.row(columns.map(|at| unquoted(self.cells[at]))).map_err(|(_, cause)| cause),
        }
    }
}
