//! The rows below a header that has other columns besides a, b and c.

use super::cells::{Cell, Cells};
use super::error::Excerpt;
use super::header::{HEADINGS, Headings};
use super::{BadLine, Cause, Row, number, plain};

/// What a spreadsheet calls the row that adds up the others.
const TOTALS: [&str; 4] = ["total", "totals", "sum", "합계"];

pub struct Sheet {
    header: Headings,
    delimiter: u8,
    cells: Cells,
    record: Record,
    /// The sums of a, b and c so far, and the number of rows.
    sums: [u64; 3],
    rows: u64,
}

/// The record being read. Quoted cells can make it span lines.
#[derive(Default)]
struct Record {
    first_line: u64,
    /// Its first line, kept only if there is a second.
    start: Option<Excerpt>,
    values: [Option<Result<u32, Cause>>; 3],
    /// The number of cells up to the last that is not empty.
    width: usize,
    has_unnamed_number: bool,
    says_total: bool,
}

impl Record {
    fn add(&mut self, cell: &Cell<'_>, header: &Headings, max: u32) {
        let mut value = plain::unquoted(cell.text);
        if !value.is_empty() {
            self.width = cell.column + 1;
        }
        let Some(slot) = header.columns.iter().position(|&column| column == cell.column) else {
            self.has_unnamed_number |= cell.column >= header.named && number::is_number(value);
            let says = |word: &str| TOTALS.iter().any(|total| word.eq_ignore_ascii_case(total));
            self.says_total |= value.split([' ', ':']).any(says);
            return;
        };
        if cell.is_last {
            value = plain::unquoted(plain::uncommented(cell.text));
        }
        self.values[slot] = (!value.is_empty()).then(|| number::in_range(value, max));
    }
}

impl Sheet {
    pub fn new(header: Headings, delimiter: u8) -> Self {
        let (cells, record) = (Cells::new(delimiter), Record::default());
        Self { header, delimiter, cells, record, sums: [0; 3], rows: 0 }
    }

    /// Whether the last line ended inside a quoted cell.
    pub fn is_mid_record(&self) -> bool {
        self.cells.open_cell().is_some()
    }

    pub fn take(&mut self, text: &str, line: u64, max: u32) -> Result<Option<Row>, BadLine> {
        if !self.is_mid_record() {
            if text.chars().all(plain::is_separator) || self.is_comment(text) {
                return Ok(None);
            }
            self.record = Record { first_line: line, ..Record::default() };
        }
        let first_line = self.record.first_line;
        self.read(text, max).map_err(|cause| cause.at(first_line))
    }

    pub fn finish(&self) -> Result<(), BadLine> {
        let open = self.cells.open_cell();
        open.map_or(Ok(()), |cell| Err(Cause::OpenQuote(cell.into()).at(self.record.first_line)))
    }

    /// In a column of text, `#` is text, unless the line could not be a row at all.
    fn is_comment(&self, text: &str) -> bool {
        let (before, _) = text.split_once('#').unwrap_or_default();
        let delimiter = char::from(self.delimiter);
        let is_in_first_column = delimiter == ' ' || !before.contains(delimiter);
        let could_be_row = text.contains(delimiter) || text.contains('\t');
        plain::is_comment(text)
            && is_in_first_column
            && (self.header.columns.contains(&0) || !could_be_row)
    }

    fn read(&mut self, text: &str, max: u32) -> Result<Option<Row>, Cause> {
        self.cells.feed(text, |cell| self.record.add(&cell, &self.header, max))?;
        if self.is_mid_record() {
            self.record.start.get_or_insert_with(|| text.into());
            return Ok(None);
        }

        let Record { start, values, width, has_unnamed_number, says_total, .. } =
            std::mem::take(&mut self.record);
        let row = || start.clone().unwrap_or_else(|| text.into());
        if width == 0 {
            return Ok(None);
        }
        if !self.allows_width(width) || has_unnamed_number && self.delimiter != b' ' {
            return Err(Cause::Width { found: width, expected: self.header.named, row: row() });
        }
        let mut numbers: Row = [0; 3];
        for ((number, value), column) in numbers.iter_mut().zip(values).zip(HEADINGS) {
            *number = value.ok_or_else(|| Cause::EmptyColumn { column, row: row() })??;
        }
        if says_total && self.rows > 1 && numbers.map(u64::from) == self.sums {
            return Err(Cause::Totals(row()));
        }
        self.sums = std::array::from_fn(|column| self.sums[column] + u64::from(numbers[column]));
        self.rows += 1;
        Ok(Some(numbers))
    }

    /// Refuses a width at which a, b and c may have slipped into other columns.
    fn allows_width(&self, width: usize) -> bool {
        match self.delimiter {
            // Spaces can neither mark an empty cell nor be told from those in a text.
            b' ' => {
                width == self.header.width || self.header.columns.iter().all(|&column| column < 3)
            }
            _ => width <= self.header.width,
        }
    }
}
