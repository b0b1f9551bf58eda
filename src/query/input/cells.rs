//! Splits a record into cells, which borrow its bytes as they came.

use std::borrow::Cow;
use std::mem::replace;

use super::error::RowError;
use crate::table::number::is_number;
use crate::table::text::Excerpt;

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

    pub fn split(self, text: &[u8]) -> Cells<'_> {
        let (mut cells, mut previous) = (Vec::with_capacity(8), 0);
        // Only a quote at the start of a cell, or after spaces there, opens it. Any other is text.
        let (mut is_open, mut may_open) = (false, true);
        match self {
            Self::Csv(mark) if text.contains(&b'"') => cells.extend(text.split(|&byte| {
                is_open ^= may_open && byte == b'"';
                may_open = is_open || byte == mark || may_open && b"\" ".contains(&byte);
                !is_open && byte == mark
            })),
            Self::Csv(mark) | Self::Plain(mark) => cells.extend(text.split(|&byte| byte == mark)),
            Self::Markdown => {
                let line = text.trim_ascii().strip_prefix(b"|").unwrap_or(text.trim_ascii());
                cells.extend(line.split(|&it| replace(&mut previous, it) != b'\\' && it == b'|'));
                cells.pop_if(|last| last.is_empty());
            }
            Self::Spaces => match str::from_utf8(text) {
                Ok(text) => cells.extend(text.split_whitespace().map(str::as_bytes)),
                _ => cells.extend(text.split(u8::is_ascii_whitespace).filter(|it| !it.is_empty())),
            },
        }
        Cells { text, cells, syntax: self, is_open }
    }
}

/// The cells of one record.
pub struct Cells<'a> {
    pub text: &'a [u8],
    pub(super) cells: Vec<&'a [u8]>,
    pub(crate) syntax: Syntax,
    /// Whether the last cell has a quote that is not closed.
    pub(super) is_open: bool,
}

impl<'a> Cells<'a> {
    pub(super) fn count(&self) -> usize {
        self.cells.len()
    }

    /// The number of cells up to the last that is not empty.
    pub(super) fn filled(&self) -> usize {
        (0..self.count()).rfind(|&column| !self.value(column).is_empty()).map_or(0, |last| last + 1)
    }

    /// A cell as it was written, or nothing if the record is too short.
    pub(super) fn raw(&self, column: usize) -> &'a [u8] {
        self.cells.get(column).copied().unwrap_or_default()
    }

    /// What a cell holds, less the spaces and the pair of quotes around it.
    pub fn value(&self, column: usize) -> Cow<'a, str> {
        let cell = match self.raw(column).trim_ascii() {
            [b'"', inside @ .., b'"'] if self.syntax.has_quoting() => inside,
            cell => cell,
        };
        match String::from_utf8_lossy(cell) {
            Cow::Borrowed(text) => text.trim().into(),
            Cow::Owned(text) => text.trim().to_owned().into(),
        }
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
