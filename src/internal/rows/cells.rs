//! Finds the cells of a CSV record.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::error::{Cause, ReadError};
use super::lines::Lines;
use super::{LONGEST, Span};

/// What may stand between cells, besides spaces.
pub(super) const MARKS: [char; 4] = [',', ';', '|', '\t'];

/// The most bytes in a record, whose quoted cells may span lines.
const LONGEST_RECORD: usize = 16 * LONGEST;

pub(super) fn is_separator(char: char) -> bool {
    MARKS.contains(&char) || char.is_whitespace()
}

/// A cell without the spaces and the pair of quotes around it.
#[inline]
pub(super) fn unquoted(cell: &str) -> &str {
    let cell = cell.trim_ascii();
    match cell.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => cell[1..cell.len() - 1].trim_ascii(),
        _ => cell,
    }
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

    /// Finds the cells, with their quotes, of the record that starts with `line`.
    #[inline(never)]
    pub fn split(
        &mut self,
        lines: &mut Lines<'_>,
        line: Span,
        cells: &mut Vec<Span>,
    ) -> Result<(), ReadError> {
        let (Span { mut start, mut end }, number) = (line, lines.line);
        let (delimiter, is_spaced) = (self.delimiter, self.delimiter == b' ');
        let ends_cell = |&byte: &u8| byte == delimiter || is_spaced && byte == b'\t';
        while start <= end {
            let rest = &lines.tidy.as_bytes()[start..end];
            let indent = rest.iter().take_while(|&&byte| byte == b' ' && !is_spaced).count();
            let mut stop = start + rest.iter().position(ends_cell).unwrap_or(rest.len());
            if rest.get(indent) == Some(&b'"') {
                let (mark, first_line) = (lines.mark(), start..end);
                stop = self.end_of_quoted(lines, start + indent, &mut end)?.map_err(|cause| {
                    // A stray quote runs on to the next one, so the rows between are read again.
                    lines.rewind(mark);
                    cells.push(first_line);
                    cause.at(number)
                })?;
            }
            if !is_spaced || stop > start {
                cells.push(start..stop);
            }
            start = stop + 1;
        }
        Ok(())
    }

    /// Where a quoted cell stops. It reads more lines as needed, and moves `end` to match.
    #[inline(never)]
    fn end_of_quoted(
        &mut self,
        lines: &mut Lines<'_>,
        start: usize,
        end: &mut usize,
    ) -> Result<Result<usize, Cause>, ReadError> {
        let delimiter = self.delimiter;
        let build = || Box::new(ReaderBuilder::new().delimiter(delimiter).build());
        let reader = self.reader.get_or_insert_with(build);
        reader.reset();
        // The unescaped text is dropped, as it would turn `"8"9` into 89.
        let mut ends_cell = |byte: u8| {
            let byte = if delimiter == b' ' && byte == b'\t' { b' ' } else { byte };
            matches!(reader.read_field(&[byte], &mut [0]).0, ReadFieldResult::Field { .. })
        };
        let mut from = start;
        let cell = loop {
            let mut bytes = lines.tidy[from..*end].bytes().chain([b'\n']);
            match bytes.position(&mut ends_cell).map(|length| start..from + length) {
                Some(cell) if from == start || is_well_quoted(lines.text(&cell).as_bytes()) => {
                    return Ok(Ok(cell.end));
                }
                Some(cell) => break cell,
                None if *end - start > LONGEST || *end > LONGEST_RECORD => {
                    return Ok(Err(Cause::LongField));
                }
                None => {}
            }
            let Some(line) = lines.read()? else { break start..*end };
            (from, *end) = (line.start, line.end);
        };
        Ok(Err(Cause::OpenQuote(lines.text(&cell).into())))
    }
}
