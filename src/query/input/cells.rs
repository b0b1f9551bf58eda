//! Splits a record into cells, which borrow its bytes as they came.

use std::borrow::Cow;
use std::mem::replace;

use smallvec::SmallVec;

use super::error::RowError;
use crate::table::number::is_number;
use crate::table::text::{Excerpt, trim};

/// What may stand between cells, besides spaces. The comma is last, as it may be a decimal one.
pub const SEPARATORS: [u8; 4] = *b";|\t,";

/// How a format marks its cells.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Syntax {
    /// By this separator, unless that is in quotes.
    Csv(u8),
    /// By this separator alone, as psql does.
    Plain(u8),
    /// By bars that follow no backslash. Those at the ends of a line are optional.
    Markdown,
    /// By any run of white space.
    #[default]
    Spaces,
}

impl Syntax {
    pub fn separator(self) -> u8 {
        match self {
            Self::Csv(separator) | Self::Plain(separator) => separator,
            Self::Markdown => b'|',
            Self::Spaces => b' ',
        }
    }

    pub fn has_quoting(self) -> bool {
        matches!(self, Self::Csv(_) | Self::Spaces)
    }

    /// What this is for a line whose quotes are stray ones.
    pub fn unquoted(self) -> Self {
        if let Self::Csv(separator) = self { Self::Plain(separator) } else { self }
    }

    /// What a cell holds, less the spaces and the pair of quotes around it.
    #[inline]
    pub fn value(self, cell: &[u8]) -> Cow<'_, str> {
        let cell = match cell.trim_ascii() {
            [b'"', inside @ .., b'"'] if self.has_quoting() => inside,
            cell => cell,
        };
        match str::from_utf8(cell) {
            Ok(text) => trim(text).into(),
            Err(_) => String::from_utf8_lossy(cell).trim().to_owned().into(),
        }
    }

    pub fn split(self, text: &[u8]) -> Cells<'_> {
        let mut cells = Cells::default();
        cells.split(text, self);
        cells
    }
}

/// The cells of one record.
#[derive(Default)]
pub struct Cells<'a> {
    pub text: &'a [u8],
    /// Only a very wide table takes an allocation.
    pub(super) cells: SmallVec<[&'a [u8]; 16]>,
    pub(crate) syntax: Syntax,
    /// Whether the last cell has a quote that is not closed.
    pub(super) is_open: bool,
}

impl<'a> Cells<'a> {
    /// Those of a record that has a line for each.
    #[inline]
    pub(super) fn of_lines(text: &'a [u8], cells: impl IntoIterator<Item = &'a [u8]>) -> Self {
        Self { text, cells: cells.into_iter().collect(), syntax: Syntax::Spaces, is_open: false }
    }

    /// Fills empty cells from a record. They are filled in their place, as moving them takes as long.
    pub(super) fn split(&mut self, text: &'a [u8], syntax: Syntax) {
        (self.text, self.syntax) = (text, syntax);
        let Self { cells, is_open, .. } = self;
        let add = |cell: &'a [u8]| cells.push(cell);
        match syntax {
            Syntax::Csv(mark) if text.contains(&b'"') => {
                // Only a quote at the start of a cell, or after spaces there, opens it. Any other is text.
                let mut may_open = true;
                let is_end = |&byte: &u8| {
                    *is_open ^= may_open && byte == b'"';
                    may_open = *is_open || byte == mark || may_open && b"\" ".contains(&byte);
                    !*is_open && byte == mark
                };
                text.split(is_end).for_each(add);
            }
            Syntax::Csv(mark) | Syntax::Plain(mark) => text.split(|&it| it == mark).for_each(add),
            Syntax::Markdown => {
                let line = text.trim_ascii().strip_prefix(b"|").unwrap_or(text.trim_ascii());
                let mut previous: u8 = 0;
                line.split(|&it| replace(&mut previous, it) != b'\\' && it == b'|').for_each(add);
                cells.truncate(cells.len() - usize::from(cells[cells.len() - 1].is_empty()));
            }
            Syntax::Spaces => match (!text.is_ascii()).then(|| str::from_utf8(text)) {
                Some(Ok(text)) => text.split_whitespace().map(str::as_bytes).for_each(add),
                _ => text.split(is_space).filter(|it| !it.is_empty()).for_each(add),
            },
        }
    }

    pub(super) fn count(&self) -> usize {
        self.cells.len()
    }

    /// The number of cells up to the last that is not empty.
    pub(super) fn filled(&self) -> usize {
        let is_filled = |&column: &usize| {
            self.raw(column).first().is_some_and(u8::is_ascii_digit)
                || !self.value(column).is_empty()
        };
        (0..self.count()).rfind(is_filled).map_or(0, |last| last + 1)
    }

    /// A cell as it was written, or nothing if the record is too short.
    pub(super) fn raw(&self, column: usize) -> &'a [u8] {
        self.cells.get(column).copied().unwrap_or_default()
    }

    pub fn value(&self, column: usize) -> Cow<'a, str> {
        self.syntax.value(self.raw(column))
    }

    /// The number in a cell that has only a few digits, as nearly all have. It need not become text.
    #[inline]
    pub(super) fn plain_number(&self, column: usize) -> Option<u32> {
        let digits =
            Some(self.raw(column).trim_ascii()).filter(|it| (1..=9).contains(&it.len()))?;
        digits.iter().try_fold(0, |sum, &byte| Some(10 * sum + char::from(byte).to_digit(10)?))
    }

    pub(super) fn values(&self) -> impl Iterator<Item = Cow<'a, str>> {
        (0..self.count()).map(|column| self.value(column))
    }

    /// How many of these columns hold a number.
    pub(super) fn numbers_in(&self, columns: impl IntoIterator<Item = usize>) -> usize {
        columns.into_iter().filter(|&column| is_number(&self.value(column))).count()
    }

    pub(super) fn are_three_numbers(&self) -> bool {
        self.filled() == 3 && self.numbers_in(0..3) == 3
    }

    /// Exactly `width` cells, as written. The last takes in any surplus that is not empty.
    pub fn padded(&self, width: usize) -> impl Iterator<Item = &'a [u8]> {
        let span = |column: usize| self.span(self.raw(column));
        (0..width).map(move |column| match column + 1 == width && self.count() > width {
            true => &self.text[span(column)[0]..span(self.filled().max(width) - 1)[1]],
            false => self.raw(column),
        })
    }

    /// Where a part of the record starts and ends.
    pub(super) fn span(&self, part: &[u8]) -> [usize; 2] {
        [0, part.len()].map(|offset| part.as_ptr().addr() + offset - self.text.as_ptr().addr())
    }

    /// Refuses a record with a quote that opens a cell, and does not close it as CSV would.
    pub(super) fn require_closed(&self) -> Result<(), RowError> {
        let is_stray = |cell: &&[u8]| cell.trim_ascii().starts_with(b"\"") && !is_well_quoted(cell);
        let Some(cell) = self.cells.iter().copied().rfind(is_stray) else { return Ok(()) };
        let start = Excerpt::from(cell.split(is_line_break).next().unwrap_or(cell));
        let cause = "is not closed properly, or not within 1 MiB: close or remove it";
        Err(RowError::Other(format!("the quote that opens {start} {cause}")))
    }

    /// The error that shows this record, and goes on with these words.
    pub(super) fn fault(&self, words: &str) -> RowError {
        RowError::Other(format!("{} {words}", Excerpt::from(self.text)))
    }
}

/// The white space of ASCII, as `char::is_whitespace` has it.
fn is_space(byte: &u8) -> bool {
    matches!(byte, b'\t'..=b'\r' | b' ')
}

pub fn is_line_break(byte: &u8) -> bool {
    b"\r\n".contains(byte)
}

/// Whether a cell is quoted to the letter of CSV.
pub fn is_well_quoted(cell: &[u8]) -> bool {
    let [b'"', inside @ .., b'"'] = cell.trim_ascii() else { return false };
    let mut runs = inside.chunk_by(|one, next| one == next);
    runs.all(|run| run[0] != b'"' || run.len().is_multiple_of(2))
}

/// That of a line which is to be three cells. The `usual` one wins if the line has its separator.
pub fn syntax_of(line: &[u8], usual: Syntax) -> Syntax {
    if usual != Syntax::Spaces && line.contains(&usual.separator()) {
        return usual;
    }
    let count = |text: &[u8], separator: u8| text.iter().filter(|&&byte| byte == separator).count();
    let common =
        |text: &[u8], least: usize| SEPARATORS.into_iter().find(|&it| count(text, it) >= least);
    // Tabs at its ends may be empty cells, or only indent it.
    let inside = line.trim_ascii();
    let lone = || common(inside, 1).filter(|_| !inside.iter().any(u8::is_ascii_whitespace));
    common(inside, 2).or_else(|| common(line, 2)).or_else(lone).map_or(Syntax::Spaces, Syntax::Csv)
}
