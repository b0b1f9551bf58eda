//! A line that is to hold nothing but three numbers, with any one kind of separator between them.

use super::Row;
use super::cells::{MARKS, is_separator, of_line, unquoted};
use super::columns::ColumnSpec;
use super::comment::before_comment;
use super::error::RowError;
use crate::number::{NumberError, is_number};

/// Reads a program's arguments: three words, or one with separators.
pub fn from_arguments(words: &[String], wanted: &ColumnSpec) -> Result<Row, RowError> {
    if words.iter().any(|word| word.trim().is_empty()) {
        return Err(RowError::EmptyArgument);
    }
    let text = words.join(" ").replace(char::is_whitespace, " ");
    // Arguments have no comments.
    let found = numbers(&text, b' ', false).filter(|_| !text.contains('#'));
    let (_, cells) = found.ok_or_else(|| why_not(&text, b' ', false))?;
    wanted.row(cells.map(unquoted)).map_err(|(_, cause)| cause)
}

/// The separator and the cells, if the line is three numbers and perhaps a comment.
pub(super) fn numbers(line: &str, usual: u8, tabs_end_cells: bool) -> Option<(u8, [&str; 3])> {
    let text = content(line);
    let split = |separator: u8| {
        let is_spaced = separator == b' ';
        let cells = filled(of_line(
            if is_spaced { text.trim_end_matches(is_separator) } else { text },
            separator,
        ));
        // Between spaces, a comma is no decimal one.
        let is_mixed = |cell: &str| is_spaced && unquoted(cell) == cell && cell.contains(',');
        let cells: [&str; 3] = cells.try_into().ok()?;
        cells
            .iter()
            .all(|cell| is_number(unquoted(cell)) && !is_mixed(cell))
            .then_some((separator, cells))
    };
    let spaces = (!(tabs_end_cells && text.contains('\t'))).then_some(b' ');
    split(usual).or_else(|| {
        // Three wrong cells must not be cut anew into three right ones.
        let cells = of_line(before_comment(line), usual);
        let is_usual = match usual {
            b' ' => false,
            b'\t' => cells.len() >= 3 && cells.iter().any(|cell| cell.trim().contains(' ')),
            _ => filled(cells).len() >= 3,
        };
        MARKS.into_iter().chain(spaces).filter(|_| !is_usual).find_map(split)
    })
}

/// What stands before any comment, whatever separates it.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    content(line).split(is_separator).filter(|word| !unquoted(word).is_empty())
}

/// A line less its comment. A spreadsheet quotes a whole row that was typed into one cell.
fn content(line: &str) -> &str {
    let text = line.split_once('#').map_or(line, |(before, _)| before.trim_end());
    let inside = unquoted(text);
    if inside.len() < text.trim().len() && !inside.contains(['"', '\'']) { inside } else { text }
}

/// The separator that a line most likely has, whatever its cells hold.
pub(super) fn separator_of(line: &str, usual: u8) -> u8 {
    let counts = || {
        [usual]
            .into_iter()
            .filter(|&mark| mark != b' ')
            .chain(MARKS)
            .map(|mark| (mark, of_line(line, mark).len()))
    };
    let found =
        counts().find(|&(_, cells)| cells >= 3).or_else(|| counts().find(|&(_, cells)| cells > 1));
    found.map_or(b' ', |(mark, _)| mark)
}

/// What is wrong with a line that is not three numbers.
pub(super) fn why_not(line: &str, usual: u8, has_header: bool) -> RowError {
    let values: Vec<&str> =
        filled(of_line(line, separator_of(line, usual))).into_iter().map(unquoted).collect();
    let (row, found) = (line.into(), values.len());
    match values.iter().find(|value| !value.is_empty() && !is_number(value)) {
        _ if has_header
            && found == 4
            && !values[0].is_empty()
            && values[1..].iter().all(|value| is_number(value)) =>
        {
            RowError::RowLabel(row)
        }
        Some(value) if is_numbers(value) => RowError::MixedSeparators(row),
        Some(&value) if value.starts_with('#') && value == values[0] => {
            RowError::Hashed(value.into())
        }
        Some(&value) => NumberError::Unreadable(value.into()).into(),
        None if values.contains(&"") => RowError::EmptyCell(row),
        None if found < 3 => RowError::TooFew { found, row },
        None => RowError::TooMany { found, row },
    }
}

/// The cells up to the last that is not empty.
pub(super) fn filled(mut cells: Vec<&str>) -> Vec<&str> {
    while cells.pop_if(|cell| unquoted(cell).is_empty()).is_some() {}
    cells
}

/// Whether some text has nothing but numbers and separators.
pub(super) fn is_numbers(text: &str) -> bool {
    text.split(is_separator).all(|part| part.is_empty() || is_number(part))
}

/// Whether a line has nothing but separators and empty quotes.
pub(super) fn is_empty(line: &str) -> bool {
    line.split(is_separator).all(|cell| unquoted(cell).is_empty())
}
