//! The records below a header that has other columns besides the three.

use std::hint::select_unpredictable;

use super::buffer::{BYTE_ORDER_MARK, Text, lines};
use super::cells::{self, Unclosed, is_separator, of_line, unquoted};
use super::columns::ColumnSpec;
use super::error::RowError;
use super::header::Header;
use super::record::value;
use super::{MAX_LINE, Row, Span};
use crate::number::{is_number, parse_whole};
use crate::text::escape;

/// What a spreadsheet calls the row that adds up the others.
const TOTALS: [&str; 4] = ["total", "totals", "sum", "합계"];

/// The most bytes in a record, whose quoted cells may span lines.
const MAX_RECORD: usize = 16 * MAX_LINE;

const MAX_CLEAN_CELLS: usize = 64;

pub struct CsvParser {
    columns: [usize; 3],
    separator: u8,
    /// The number of headings, and the number up to the last that is not empty.
    width: usize,
    named: usize,
    /// Whether a column is read that text with spaces could push aside.
    reads_late: bool,
    /// Whether clean records need no more checks, and can be given back as they stand.
    may_be_clean: bool,
    /// Lines before this one lay within a stray quote, and their own quotes end with them. To follow
    /// each of those anew would take quadratic time.
    doubted: u64,
    /// The sums of the three columns so far, and the number of rows.
    sums: [u64; 3],
    rows: u64,
}

impl CsvParser {
    pub fn new(headings: &Header, wanted: &ColumnSpec) -> Self {
        let extra = headings.names.iter().position(|name| Some(name) == wanted.extra.as_ref());
        let Header { columns, separator, ref names, .. } = *headings;
        Self {
            columns,
            separator,
            width: names.len(),
            named: names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1),
            reads_late: columns.into_iter().chain(extra).any(|column| column >= 3),
            may_be_clean: b",;\t".contains(&separator)
                && extra.is_none()
                && names.len() <= MAX_CLEAN_CELLS
                && names.last().is_some_and(|name| !name.is_empty()),
            doubted: 0,
            sums: [0; 3],
            rows: 0,
        }
    }

    /// Reads the record that starts with `line`, and gives its end too. It is `None` until the rest
    /// of it has come. `cells` has those that were found before then.
    #[inline]
    pub fn read(
        &mut self,
        text: Text<'_>,
        line: &str,
        cells: &mut Vec<Span>,
        wanted: &ColumnSpec,
    ) -> Option<(Result<Option<Row>, RowError>, usize)> {
        let is_long = |cell: &Span| cell.len() > MAX_LINE || cell.end > MAX_RECORD;
        let is_doubted = text.line < self.doubted;
        let rest = if is_doubted { line } else { text.tidy };
        let (cause, end) = match cells::split(rest, self.separator, true, cells) {
            Ok(end) if end > line.len() && cells.iter().any(is_long) => (RowError::LongField, end),
            Ok(end) if end > line.len() && self.are_rows(&rest[..end]) => {
                let opened =
                    cells.iter().find(|cell| cell.end > line.len()).map_or(0, |cell| cell.start);
                (RowError::GreedyQuote(line[opened..].into()), end)
            }
            Ok(end) => {
                self.drop_comment(rest, cells);
                return Some((self.row(rest, cells, line, wanted), end));
            }
            Err(Unclosed { cell, .. }) if is_long(&cell) => (RowError::LongField, cell.start),
            Err(Unclosed { may_go_on: true, .. }) if !text.is_last && !is_doubted => return None,
            Err(Unclosed { cell, .. }) => {
                (RowError::OpenQuote(rest[cell.clone()].into()), cell.start)
            }
        };
        // The quote is taken for a stray one, so that the lines below it are still read.
        self.doubted = self.doubted.max(text.line + lines(&rest[..end]).skip(1).count() as u64);
        cells.clear();
        let _ = cells::split(line, self.separator, false, cells);
        Some((Err(cause), line.len()))
    }

    /// Whether the lines of one record look like several, of a file that quotes nothing. Commas and
    /// semicolons promise quoting, so with those every line must look so.
    fn are_rows(&self, record: &str) -> bool {
        let mut are_rows = lines(record).map(|(line, _)| {
            let cells = of_line(&record[line], self.separator);
            cells.len() >= self.named
                && self.columns.iter().any(|&column| is_number(unquoted(cells[column])))
        });
        let is_csv = b",;".contains(&self.separator);
        are_rows.next() == Some(true)
            && if is_csv { are_rows.all(|is_row| is_row) } else { are_rows.any(|is_row| is_row) }
    }

    /// Adds the clean records at the start of `text` to `rows`, and returns the bytes they take.
    ///
    /// A clean record has a cell for each heading, bare digits in the three, and no quote or `#`.
    #[inline(never)]
    pub fn read_clean(&mut self, text: &[u8], limits: Row, rows: &mut Vec<Row>) -> usize {
        const NO_NUMBER: u32 = 1 << 20;
        let (mut rest, mut numbers) = (text, [0; MAX_CLEAN_CELLS]);
        while let Some(end) = memchr::memchr2(b'\n', b'\r', rest).filter(|_| self.may_be_clean) {
            let (line, after) = rest.split_at(end);
            let Some(after) = after.strip_prefix(b"\r").unwrap_or(after).strip_prefix(b"\n") else {
                break;
            };
            // No branch depends on where a cell ends, as that cannot be predicted.
            let (mut column, mut number) = (0, 0);
            numbers[0] = 0;
            for &byte in line {
                let (is_end, digit) = (byte == self.separator, u32::from(byte.wrapping_sub(b'0')));
                column += usize::from(is_end);
                number =
                    select_unpredictable(digit < 10, 10 * number + digit, NO_NUMBER).min(NO_NUMBER);
                number = select_unpredictable(is_end, 0, number);
                numbers[column % MAX_CLEAN_CELLS] = number;
            }
            let row = self.columns.map(|column| numbers[column % MAX_CLEAN_CELLS]);
            let is_clean = column + 1 == self.width
                && line.len() <= MAX_LINE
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
    fn drop_comment(&self, text: &str, cells: &mut [Span]) {
        if self.columns.contains(&cells.len().wrapping_sub(1))
            && let Some(last) = cells.last_mut()
            && let Some((number, _)) =
                text[last.clone()].split_once('#').filter(|(number, _)| is_number(unquoted(number)))
        {
            last.end = last.start + number.trim_end().len();
        }
    }

    #[inline]
    fn row(
        &mut self,
        text: &str,
        cells: &[Span],
        line: &str,
        wanted: &ColumnSpec,
    ) -> Result<Option<Row>, RowError> {
        let values = self.columns.map(|column| value(text, cells, column));
        let row = wanted.row(values);
        if (row.is_err() || cells.len() != self.named) && !self.check_shape(text, cells, line)? {
            return Ok(None);
        }
        let is_sum = row.as_ref().map_or(true, |row| row.map(u64::from) == self.sums);
        if is_sum && self.is_totals(text, cells, values) {
            return Err(RowError::Totals(line.into()));
        }
        let row = row.map_err(|(place, cause)| match values[place] {
            "" => RowError::EmptyColumn {
                column: escape(wanted.names[place].as_bytes()),
                row: line.into(),
            },
            _ => cause,
        })?;
        Ok(Some(self.count(row)))
    }

    #[cold]
    fn is_totals(&self, text: &str, cells: &[Span], values: [&str; 3]) -> bool {
        let mut words = (0..cells.len()).flat_map(|at| value(text, cells, at).split([' ', ':']));
        self.rows > 1
            && values.map(|value| parse_whole(value, 0).map(u64::from)) == self.sums.map(Ok)
            && words.any(|word| TOTALS.iter().any(|total| word.eq_ignore_ascii_case(total)))
    }

    /// Refuses cells that may have slipped into other columns, and tells whether any holds anything.
    #[inline(never)]
    fn check_shape(&self, text: &str, cells: &[Span], line: &str) -> Result<bool, RowError> {
        let all = || cells.iter().map(|cell| unquoted(&text[cell.clone()]));
        let last = all().rposition(|value| !value.is_empty());
        let Some(last) = last.filter(|_| !line.chars().all(is_separator)) else { return Ok(false) };
        if cells.len() > self.width && self.has_numbers(text, cells, 1) {
            return Err(RowError::RowLabel(line.into()));
        }
        let has_slipped = match self.separator {
            // Spaces can neither mark an empty cell nor be told from those in a text.
            b' ' => self.reads_late && last + 1 != self.width,
            _ => last >= self.width || all().skip(self.named).any(is_number),
        };
        if has_slipped {
            return Err(RowError::Width {
                found: last + 1,
                expected: self.named,
                row: line.into(),
            });
        }
        Ok(true)
    }

    fn has_numbers(&self, text: &str, cells: &[Span], shift: usize) -> bool {
        self.columns.iter().all(|column| is_number(value(text, cells, column + shift)))
    }
}
