//! The columns that the caller wants, and the header that says where they are.

use std::borrow::Cow;

use super::Row;
use super::cells::{Cells, separator_of};
use super::error::RowError;
use crate::number::{NumberError, is_number, parse_whole};
use crate::text::escape;

/// The columns to read, and the numbers that they may hold.
#[derive(Clone)]
pub struct ColumnSpec {
    /// What a header calls the three numbers, in lower case.
    pub(crate) names: [String; 3],
    /// Whether the user chose those names, so that there must be a header.
    pub(crate) needs_header: bool,
    /// Numbers are from 1 to this.
    pub(crate) max: u32,
    /// If the third may instead be any whole number from 0: the largest that can be of use.
    pub(crate) free_last: Option<u32>,
    /// Whether someone waits for a reply to each line, so that none can be taken for a title.
    pub(crate) is_typed: bool,
}

impl ColumnSpec {
    /// Columns a, b and c, from 1 to `max`.
    pub fn up_to(max: u32) -> Self {
        let names = ["a", "b", "c"].map(String::from);
        Self { names, needs_header: false, max, free_last: None, is_typed: false }
    }

    /// Whether a short heading, such as `Jug C` or `capC`, is in the place of another column.
    #[cold]
    pub(super) fn is_out_of_order(&self, headings: &Cells) -> bool {
        headings.values().enumerate().any(|(place, heading)| {
            let words = words(&heading);
            let named = self.names.iter().position(|name| words.contains(name));
            words.len() <= 2 && named.is_some_and(|named| named != place)
        })
    }

    /// Reads a program's arguments: three words, or one with separators.
    pub(crate) fn read_arguments(&self, words: &[String]) -> Result<Row, RowError> {
        if words.iter().any(|word| word.trim().is_empty()) {
            return Err(RowError::EmptyArgument);
        }
        let (line, mut cells) = (words.join(" ").replace(['\r', '\n'], " "), Cells::default());
        let are_numbers = words.len() == 3 && words.iter().all(|word| is_number(word));
        let separator = if are_numbers { b' ' } else { separator_of(line.as_bytes(), b' ') };
        cells.split(line.as_bytes(), separator);
        require_three(&cells, line.as_bytes())?;
        self.row(&cells, [0, 1, 2], line.as_bytes()).map_err(|(_, cause)| cause)
    }

    /// Reads these columns of a line's cells. An error comes with its column.
    pub(super) fn row(
        &self,
        cells: &Cells,
        columns: [usize; 3],
        line: &[u8],
    ) -> Result<Row, (usize, RowError)> {
        let mut row: Row = [0; 3];
        for (place, column) in columns.into_iter().enumerate() {
            let value = cells.value(column);
            if value.is_empty() {
                let name = escape(self.names[place].as_bytes());
                return Err((column, RowError::EmptyCell { name, row: line.into() }));
            }
            let bound = self.free_last.filter(|_| place == 2).unwrap_or(self.max);
            row[place] = parse_whole(&value, bound).map_err(|cause| (column, cause.into()))?;
        }
        let bounded = &row[..3 - usize::from(self.free_last.is_some())];
        let Some(place) = bounded.iter().position(|number| !(1..=self.max).contains(number)) else {
            return Ok(row);
        };
        let (column, largest) = (columns[place], bounded.iter().copied().fold(0, u32::max));
        Err((column, RowError::OutOfRange { text: (*cells.value(column)).into(), row, largest }))
    }
}

/// Refuses a line that has more or fewer than three cells.
pub fn require_three(cells: &Cells, line: &[u8]) -> Result<(), RowError> {
    let found = cells.filled();
    if found == 3 {
        return Ok(());
    }
    Err(match cells.values().find(|value| !value.is_empty() && !is_number(value)) {
        Some(word) => NumberError::Unreadable((*word).into()).into(),
        None if found < 3 => RowError::TooFew { found, row: line.into() },
        None => RowError::TooMany { found, row: line.into() },
    })
}

/// The names of a table's columns, and how the table was saved.
#[derive(Clone, Default)]
pub struct Header {
    /// As they were written.
    pub(crate) cells: Cells,
    pub(crate) names: Vec<String>,
    /// Where the three numbers are.
    pub(super) columns: [usize; 3],
    pub(crate) separator: u8,
    /// Its line, or `None` if the input has no header.
    pub(crate) line: Option<u64>,
    pub(crate) has_byte_order_mark: bool,
    /// Whether Excel's `sep=` stood above it.
    pub(crate) has_separator_line: bool,
}

impl Header {
    /// For rows that have no header.
    pub fn implied(names: &[String; 3]) -> Self {
        let mut cells = Cells::default();
        names.iter().for_each(|name| cells.push(name.as_bytes()));
        Self {
            cells,
            names: names.to_vec(),
            columns: [0, 1, 2],
            separator: b' ',
            ..Self::default()
        }
    }

    /// The header that these cells are, if they have all three names.
    pub(super) fn read(cells: &Cells, wanted: &[String; 3], line: u64) -> Option<Self> {
        let name = |value: Cow<'_, str>| column_name(&value.replace("\"\"", "\""));
        let names: Vec<String> = cells.values().map(name).collect();
        let [a, b, c] = wanted.each_ref().map(|name| names.iter().position(|it| it == name));
        let (columns, separator) = ([a?, b?, c?], cells.separator);
        let (cells, line) = (cells.clone(), Some(line));
        Some(Self { cells, names, columns, separator, line, ..Self::default() })
    }

    /// Where the column with this name is, if there is one. There must not be two.
    pub(crate) fn column(&self, name: &str) -> Result<Option<usize>, RowError> {
        let mut columns = (0..self.names.len()).filter(|&column| self.names[column] == name);
        match (columns.next(), columns.next()) {
            (column, None) => Ok(column),
            _ => Err(RowError::RepeatedColumn(escape(name.as_bytes()))),
        }
    }

    /// Whether there are columns besides the three.
    pub(super) fn is_wide(&self) -> bool {
        self.names.len() > 3
    }
}

/// The words of a text, in lower case. A capital starts one, and `target` counts as `goal`.
#[cold]
pub(super) fn words(text: &str) -> Vec<String> {
    let is_joined = |one: &u8, next: &u8| !(one.is_ascii_lowercase() && next.is_ascii_uppercase());
    let runs = text.as_bytes().split(|byte| !byte.is_ascii_alphanumeric());
    let words = runs.flat_map(|run| run.chunk_by(is_joined)).map(String::from_utf8_lossy);
    let words = words.map(|word| word.to_ascii_lowercase());
    words.map(|word| if word == "target" { "goal".to_owned() } else { word }).collect()
}

/// A column's name may be in any letter case, and in Markdown's bold.
pub fn column_name(text: &str) -> String {
    let spaced = text
        .trim()
        .trim_matches('*')
        .chars()
        .map(|char| if char.is_whitespace() { ' ' } else { char });
    spaced.flat_map(char::to_lowercase).collect()
}
