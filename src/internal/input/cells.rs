//! Splits a record into cells, and keeps their bytes as they came.

use std::borrow::Cow;
use std::io::Write;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::MAX_RECORD;
use super::error::ReadError;
use super::lines::{Line, Lines};
use crate::number::is_number;

/// What may stand between cells, besides spaces. The comma is last, as it may be a decimal one.
pub const MARKS: [u8; 4] = *b";|\t,";

/// The cells of one record.
#[derive(Clone, Default)]
pub struct Cells {
    /// Each cell, with its quotes, and the separator after it.
    bytes: Vec<u8>,
    ends: Vec<usize>,
    /// A space stands for any run of white space.
    pub(super) separator: u8,
    /// Whether the last cell has a quote that is not closed.
    pub(super) is_open: bool,
    parser: Option<(u8, Reader)>,
}

impl Cells {
    /// Replaces the cells with those of a line.
    pub fn split(&mut self, line: &[u8], separator: u8) {
        self.clear();
        self.separator = separator;
        match separator {
            b' ' => text(line).split_whitespace().for_each(|word| self.push(word.as_bytes())),
            _ => self.extend(line),
        }
    }

    /// Adds the lines below `first` for as long as a quote is open. Returns the last that it read.
    pub(super) fn read_on(
        &mut self,
        lines: &mut Lines<'_>,
        first: Line,
        tied: &mut dyn Write,
    ) -> Result<Line, ReadError> {
        let mut last = first;
        while self.is_open
            && let Some(next) = lines.peek(Some(last), tied)?
            && next.end - first.start <= MAX_RECORD
        {
            self.bytes.pop();
            self.ends.pop();
            self.extend(&lines.unused()[last.end..next.end]);
            last = next;
        }
        Ok(last)
    }

    fn extend(&mut self, more: &[u8]) {
        let separator = self.separator;
        self.parser.take_if(|(known, _)| *known != separator);
        let new = || (separator, ReaderBuilder::new().delimiter(separator).build());
        let (_, parser) = self.parser.get_or_insert_with(new);
        if !self.is_open {
            parser.reset();
        }
        let mut at = self.bytes.len();
        self.bytes.extend(more);
        self.bytes.push(separator);
        while at < self.bytes.len() {
            // To the parser, a quote after a space would be text.
            at += self.bytes[at..].iter().take_while(|&&byte| byte == b' ').count();
            let (result, read, _) = parser.read_field(&self.bytes[at..], &mut [0; 64]);
            at += read;
            self.is_open = !matches!(result, ReadFieldResult::Field { .. });
            if !self.is_open || at == self.bytes.len() {
                self.ends.push(at - 1);
            }
        }
    }

    pub(super) fn clear(&mut self) {
        self.bytes.clear();
        self.ends.clear();
        self.is_open = false;
    }

    pub(super) fn push(&mut self, cell: &[u8]) {
        self.bytes.extend(cell);
        self.ends.push(self.bytes.len());
        self.bytes.push(self.separator);
    }

    pub(super) fn count(&self) -> usize {
        self.ends.len()
    }

    /// The number of cells up to the last that is not empty.
    pub(super) fn filled(&self) -> usize {
        (0..self.count()).rfind(|&column| !self.value(column).is_empty()).map_or(0, |last| last + 1)
    }

    /// A cell as it was written, or nothing if the record is too short.
    pub(super) fn raw(&self, column: usize) -> &[u8] {
        self.joined(column, column)
    }

    /// What a cell holds, less its spaces and quotes.
    #[inline(never)]
    pub fn value(&self, column: usize) -> Cow<'_, str> {
        value(self.raw(column))
    }

    pub(super) fn values(&self) -> impl Iterator<Item = Cow<'_, str>> {
        (0..self.count()).map(|column| self.value(column))
    }

    /// How many of these columns hold a number.
    pub(super) fn numbers_in(&self, columns: impl IntoIterator<Item = usize>) -> usize {
        columns.into_iter().filter(|&column| is_number(&self.value(column))).count()
    }

    /// Exactly `width` cells, as written. The last takes in any surplus that is not empty.
    pub fn padded(&self, width: usize) -> impl Iterator<Item = &[u8]> {
        (0..width).map(move |column| match column + 1 == width && self.count() > width {
            true => self.joined(column, self.filled().max(width) - 1),
            false => self.raw(column),
        })
    }

    fn joined(&self, first: usize, last: usize) -> &[u8] {
        let Some(&end) = self.ends.get(last) else { return &[] };
        let cell = &self.bytes[if first == 0 { 0 } else { self.ends[first - 1] + 1 }..end];
        // Between bars, spaces only line up the columns.
        if self.separator == b'|' { cell.trim_ascii() } else { cell }
    }
}

/// The separator of a line that is to be three cells. The `usual` one wins if the line has it.
pub fn separator_of(line: &[u8], usual: u8) -> u8 {
    let count = |text: &[u8], mark: u8| text.iter().filter(|&&byte| byte == mark).count();
    if usual != b' ' && line.contains(&usual) {
        return usual;
    }
    // Tabs at its ends may be empty cells, or only indent it.
    let inside = line.trim_ascii();
    let mark =
        |text: &[u8], least: usize| MARKS.into_iter().find(|&mark| count(text, mark) >= least);
    let is_spaced = inside.iter().any(u8::is_ascii_whitespace);
    let lone_mark = || mark(inside, 1).filter(|_| !is_spaced);
    mark(inside, 2).or_else(|| mark(line, 2)).or_else(lone_mark).unwrap_or(b' ')
}

/// Bytes that are not UTF-8 stand for themselves, so that a no-break space from Windows is a space.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| encoding_rs::mem::decode_latin1(bytes), Cow::from)
}

/// A cell without the spaces and the pair of quotes around it.
pub fn value(cell: &[u8]) -> Cow<'_, str> {
    let inside = cell.trim_ascii().strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\""));
    match text(inside.unwrap_or(cell)) {
        Cow::Borrowed(text) => text.trim().into(),
        Cow::Owned(text) => text.trim().to_owned().into(),
    }
}

/// Whether a cell is quoted to the letter of CSV.
pub fn is_well_quoted(cell: &[u8]) -> bool {
    let [b'"', inside @ .., b'"'] = cell.trim_ascii() else { return false };
    let mut runs = inside.chunk_by(|one, next| one == next);
    runs.all(|run| run[0] != b'"' || run.len().is_multiple_of(2))
}
