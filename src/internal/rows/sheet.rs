//! The records below a header that has other columns besides the three.

use std::hint::select_unpredictable;

use super::cells::{Splitter, is_separator, unquoted};
use super::comment::{is_comment, is_data, uncommented};
use super::error::{Cause, ReadError};
use super::header::Headings;
use super::lines::{BYTE_ORDER_MARK, Lines};
use super::wanted::Wanted;
use super::{Row, Span};
use crate::internal::words::escape::escaped;
use crate::internal::words::number::is_number;

/// What a spreadsheet calls the row that adds up the others.
const TOTALS: [&str; 4] = ["total", "totals", "sum", "합계"];

const MOST_CLEAN_CELLS: usize = 64;

pub struct Sheet {
    columns: [usize; 3],
    delimiter: u8,
    splitter: Splitter,
    /// The number of headings, and the number up to the last that is not empty.
    width: usize,
    named: usize,
    /// Whether a column is read that text with spaces could push aside.
    reads_late: bool,
    /// Whether clean records need no more checks, and can be given back as they stand.
    may_be_clean: bool,
    /// The sums of the three columns so far, and the number of rows.
    sums: [u64; 3],
    rows: u64,
}

/// What a record's cell holds, or nothing if the record is too short.
#[inline]
pub fn value<'a>(text: &'a str, cells: &[Span], column: usize) -> &'a str {
    cells.get(column).map_or("", |cell| unquoted(&text[cell.clone()]))
}

impl Sheet {
    pub fn new(headings: &Headings, extra: Option<usize>) -> Self {
        let Headings { columns, delimiter, ref names, .. } = *headings;
        Self {
            columns,
            delimiter,
            splitter: Splitter::new(delimiter),
            width: names.len(),
            named: names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1),
            reads_late: columns.into_iter().chain(extra).any(|column| column >= 3),
            may_be_clean: b",;\t".contains(&delimiter)
                && extra.is_none()
                && names.len() <= MOST_CLEAN_CELLS
                && names.last().is_some_and(|name| !name.is_empty()),
            sums: [0; 3],
            rows: 0,
        }
    }

    /// In a first column of text, `#` is text if the line has data beside it.
    #[inline]
    pub fn is_comment(&self, line: &str) -> bool {
        let ends_cell =
            |char: char| char == self.delimiter.into() || self.delimiter == b' ' && char == '\t';
        let line =
            line.trim_start_matches(|char| char == ' ' || char == '\t' && self.delimiter != b'\t');
        line.starts_with('#')
            && is_comment(line)
            && (self.columns.contains(&0) || !line.split(ends_cell).skip(1).any(is_data))
    }

    /// The number of cells in the record that starts with `line`, if its three are numbers.
    pub fn fit(&mut self, lines: &mut Lines<'_>, line: Span) -> Option<usize> {
        let (mark, mut cells) = (lines.mark(), Vec::<Span>::new());
        let fits =
            self.split(lines, line, &mut cells).is_ok() && self.has_numbers(&lines.tidy, &cells, 0);
        lines.rewind(mark);
        fits.then_some(cells.len())
    }

    /// Reads the record that starts with `line`. It is `None` if it is empty.
    #[inline]
    pub fn read(
        &mut self,
        lines: &mut Lines<'_>,
        line: &Span,
        cells: &mut Vec<Span>,
        wanted: &Wanted,
    ) -> Result<Option<Row>, ReadError> {
        let number = lines.line;
        self.split(lines, line.clone(), cells)?;
        Ok(self
            .row(&lines.tidy, cells, lines.text(line), wanted)
            .map_err(|cause| cause.at(number))?)
    }

    /// Adds the clean records at the start of `text` to `rows`, and returns the bytes they take.
    ///
    /// A clean record has a cell for each heading, bare digits in the three, and no quote or `#`.
    #[inline(never)]
    pub fn read_clean(&mut self, text: &[u8], limits: Row, rows: &mut Vec<Row>) -> usize {
        const NO_NUMBER: u32 = 1 << 20;
        let (mut rest, mut numbers) = (text, [0; MOST_CLEAN_CELLS]);
        while let Some(end) = memchr::memchr2(b'\n', b'\r', rest).filter(|_| self.may_be_clean) {
            let (line, after) = rest.split_at(end);
            let Some(after) = after.strip_prefix(b"\r").unwrap_or(after).strip_prefix(b"\n") else {
                break;
            };
            // No branch depends on where a cell ends, as that cannot be predicted.
            let (mut column, mut number) = (0, 0);
            numbers[0] = 0;
            for &byte in line {
                let (is_end, digit) = (byte == self.delimiter, u32::from(byte.wrapping_sub(b'0')));
                column += usize::from(is_end);
                number =
                    select_unpredictable(digit < 10, 10 * number + digit, NO_NUMBER).min(NO_NUMBER);
                number = select_unpredictable(is_end, 0, number);
                numbers[column % MOST_CLEAN_CELLS] = number;
            }
            let row = self.columns.map(|column| numbers[column % MOST_CLEAN_CELLS]);
            let is_clean = column + 1 == self.width
                && (0..3).all(|place| (1..=limits[place]).contains(&row[place]))
                && memchr::memchr2(b'"', b'#', line).is_none()
                && !line.starts_with(BYTE_ORDER_MARK)
                && row.map(u64::from) != self.sums;
            if !is_clean {
                break;
            }
            rows.push(self.count(row));
            rest = after;
        }
        text.len() - rest.len()
    }

    fn count(&mut self, row: Row) -> Row {
        self.sums = std::array::from_fn(|place| self.sums[place] + u64::from(row[place]));
        self.rows += 1;
        row
    }

    /// A comment may follow a number that ends the line.
    #[inline]
    fn split(
        &mut self,
        lines: &mut Lines<'_>,
        line: Span,
        cells: &mut Vec<Span>,
    ) -> Result<(), ReadError> {
        self.splitter.split(lines, line, cells)?;
        let ends_with_number = self.columns.contains(&cells.len().wrapping_sub(1));
        if let Some(last) = cells
            .last_mut()
            .filter(|last| ends_with_number && lines.text(last).bytes().any(|byte| byte == b'#'))
        {
            *last = lines.span(uncommented(lines.text(last)));
        }
        Ok(())
    }

    #[inline]
    fn row(
        &mut self,
        text: &str,
        cells: &[Span],
        line: &str,
        wanted: &Wanted,
    ) -> Result<Option<Row>, Cause> {
        let values = self.columns.map(|column| value(text, cells, column));
        let row = wanted.row(values);
        if (row.is_err() || cells.len() != self.named) && !self.check_shape(text, cells, line)? {
            return Ok(None);
        }
        let row = row.map_err(|(place, cause)| match values[place] {
            "" => Cause::EmptyColumn {
                column: escaped(wanted.names[place].as_bytes()),
                row: line.into(),
            },
            _ => cause,
        })?;
        let says_total = |word: &str| TOTALS.iter().any(|total| word.eq_ignore_ascii_case(total));
        if row.map(u64::from) == self.sums
            && self.rows > 1
            && (0..cells.len())
                .flat_map(|at| value(text, cells, at).split([' ', ':']))
                .any(says_total)
        {
            return Err(Cause::Totals(line.into()));
        }
        Ok(Some(self.count(row)))
    }

    /// Refuses cells that may have slipped into other columns, and tells whether any holds anything.
    #[inline(never)]
    fn check_shape(&self, text: &str, cells: &[Span], line: &str) -> Result<bool, Cause> {
        let all = || cells.iter().map(|cell| unquoted(&text[cell.clone()]));
        let last = all().rposition(|value| !value.is_empty());
        let Some(last) = last.filter(|_| !line.chars().all(is_separator)) else { return Ok(false) };
        if cells.len() > self.width && self.has_numbers(text, cells, 1) {
            return Err(Cause::RowLabel(line.into()));
        }
        let has_slipped = match self.delimiter {
            // Spaces can neither mark an empty cell nor be told from those in a text.
            b' ' => self.reads_late && last + 1 != self.width,
            _ => last >= self.width || all().skip(self.named).any(is_number),
        };
        if has_slipped {
            return Err(Cause::Width { found: last + 1, expected: self.named, row: line.into() });
        }
        Ok(true)
    }

    fn has_numbers(&self, text: &str, cells: &[Span], shift: usize) -> bool {
        self.columns.iter().all(|column| is_number(value(text, cells, column + shift)))
    }
}
