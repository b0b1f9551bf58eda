//! Finds the cells of a CSV record.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::LONGEST;
use super::error::{Cause, ReadError};
use super::lines::{Lines, Text};

/// What may stand between cells, besides spaces.
pub(super) const MARKS: [char; 4] = [',', ';', '|', '\t'];
pub(super) const QUOTES: [char; 2] = ['"', '\''];

/// The most bytes in a record, whose quoted cells may span lines.
const LONGEST_RECORD: usize = 16 * LONGEST;

pub(super) fn is_separator(char: char) -> bool {
    MARKS.contains(&char) || char.is_whitespace()
}

/// A cell without the spaces and the pair of quotes around it.
#[inline]
pub(super) fn unquoted(cell: &str) -> &str {
    let cell = cell.trim_ascii();
    let inside = |quote: char| cell.strip_prefix(quote)?.strip_suffix(quote);
    QUOTES.into_iter().find_map(inside).map_or(cell, str::trim_ascii)
}

/// Whether a cell is quoted to the letter of CSV.
pub fn is_well_quoted(cell: &[u8]) -> bool {
    let [b'"', inside @ .., b'"'] = cell.trim_ascii() else { return false };
    inside.chunk_by(u8::eq).all(|run| run[0] != b'"' || run.len() % 2 == 0)
}

pub(super) struct Splitter {
    /// A space stands for any run of spaces and tabs.
    delimiter: u8,
    /// Slow to set up, and needed only for quotes.
    reader: Option<Box<Reader>>,
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        Self { delimiter, reader: None }
    }

    /// The cells of a text that is a whole record, or `None` if it is not.
    pub fn split_whole(&mut self, text: &mut Text) -> Option<Vec<Range<usize>>> {
        let (mut cells, line) = (Vec::new(), 0..text.raw.len());
        self.split(text, line, &mut Lines::default(), &mut cells).ok()?;
        let is_one_line =
            |cell: &str| !cell.contains(['\n', '\r']) || is_well_quoted(cell.as_bytes());
        cells.iter().all(|cell| is_one_line(&text.tidy[cell.clone()])).then_some(cells)
    }

    /// Finds the cells, with their quotes, of the record that starts with `line`.
    #[inline]
    pub fn split(
        &mut self,
        text: &mut Text,
        Range { mut start, mut end }: Range<usize>,
        lines: &mut Lines<'_>,
        cells: &mut Vec<Range<usize>>,
    ) -> Result<(), ReadError> {
        let (delimiter, line) = (self.delimiter, lines.line);
        let is_spaced = delimiter == b' ';
        let ends_cell = |&byte: &u8| byte == delimiter || is_spaced && byte == b'\t';
        while start <= end {
            let rest = &text.tidy.as_bytes()[start..end];
            let indent = rest.iter().take_while(|&&byte| byte == b' ' && !is_spaced).count();
            let mut stop = start + rest.iter().position(ends_cell).unwrap_or(rest.len());
            if rest.get(indent) == Some(&b'"') {
                let (mark, first_end) = (lines.mark(text), end);
                stop = match self.end_of_quoted(text, start + indent, &mut end, lines)? {
                    Ok(stop) => stop,
                    // A stray quote runs on to the next one, so the rows between are read again.
                    Err(cause) => {
                        lines.rewind(text, mark);
                        cells.push(start..first_end);
                        return Err(cause.at(line).into());
                    }
                };
            }
            if !is_spaced || stop > start {
                cells.push(start..stop);
            }
            start = stop + 1;
        }
        Ok(())
    }

    /// Where a quoted cell stops. It adds lines to `text` as needed, and moves `end` to match.
    fn end_of_quoted(
        &mut self,
        text: &mut Text,
        start: usize,
        end: &mut usize,
        lines: &mut Lines<'_>,
    ) -> Result<Result<usize, Cause>, ReadError> {
        let delimiter = self.delimiter;
        let build = || Box::new(ReaderBuilder::new().delimiter(delimiter).build());
        let reader = self.reader.get_or_insert_with(build);
        reader.reset();
        // The unescaped text is dropped, as it would turn `"8"9` into 89.
        let mut is_last = |byte: u8| {
            let byte = if delimiter == b' ' && byte == b'\t' { b' ' } else { byte };
            matches!(reader.read_field(&[byte], &mut [0]).0, ReadFieldResult::Field { .. })
        };
        let (mut from, first_end) = (start, *end);
        loop {
            let mut bytes = text.tidy[from..*end].bytes().chain([b'\n']);
            if let Some(length) = bytes.position(&mut is_last) {
                let cell = &text.tidy[start..from + length];
                let is_stray = *end > first_end && !is_well_quoted(cell.as_bytes());
                return Ok(if is_stray {
                    Err(Cause::OpenQuote(cell.into()))
                } else {
                    Ok(from + length)
                });
            }
            if *end - start > LONGEST || *end > LONGEST_RECORD {
                return Ok(Err(Cause::LongField));
            }
            match lines.append(text)? {
                Some(line) => (from, *end) = (line.start, line.end),
                None => return Ok(Err(Cause::OpenQuote(text.tidy[start..*end].into()))),
            }
        }
    }
}
