//! The records below a header that has other columns besides the three.

use super::cells::{Splitter, is_separator, unquoted};
use super::comment::{is_comment, is_data, uncommented};
use super::error::Cause;
use super::header::Headings;
use super::lines::Lines;
use super::number::is_number;
use super::wanted::Wanted;
use super::{Row, Span};
use crate::internal::escape::escaped;

/// What a spreadsheet calls the row that adds up the others.
const TOTALS: [&str; 4] = ["total", "totals", "sum", "합계"];

pub struct Sheet {
    columns: [usize; 3],
    delimiter: u8,
    pub splitter: Splitter,
    /// The number of headings, and the number up to the last that is not empty.
    width: usize,
    named: usize,
    /// Whether a column is read that text with spaces could push aside.
    reads_late: bool,
    /// The sums of the three columns so far, and the number of rows.
    sums: [u64; 3],
    rows: u64,
}

/// What a record's cell holds, or nothing if the record is too short. The last may have a comment.
#[inline]
pub fn value<'a>(text: &'a str, cells: &[Span], column: usize) -> &'a str {
    let cell = cells.get(column).map_or("", |cell| &text[cell.clone()]);
    let has_comment = column + 1 == cells.len() && cell.bytes().any(|byte| byte == b'#');
    unquoted(if has_comment { uncommented(cell) } else { cell })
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
        let fits = self.splitter.split(lines, line, &mut cells).is_ok()
            && self.has_numbers(&lines.tidy, &cells, 0);
        lines.rewind(mark);
        fits.then_some(cells.len())
    }

    /// The row in a record's cells, or `None` if it is empty.
    #[inline]
    pub fn row(
        &mut self,
        text: &str,
        cells: &[Span],
        line: &str,
        wanted: &Wanted,
    ) -> Result<Option<Row>, Cause> {
        let all = || cells.iter().map(|cell| unquoted(&text[cell.clone()]));
        let last = all().rposition(|value| !value.is_empty());
        let Some(last) = last.filter(|_| !line.chars().all(is_separator)) else { return Ok(None) };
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

        let values = self.columns.map(|column| value(text, cells, column));
        let row = wanted.row(values).map_err(|(place, cause)| match values[place] {
            "" => Cause::EmptyColumn {
                column: escaped(wanted.names[place].as_bytes()),
                row: line.into(),
            },
            _ => cause,
        })?;
        let says_total = |word: &str| TOTALS.iter().any(|total| word.eq_ignore_ascii_case(total));
        if row.map(u64::from) == self.sums
            && self.rows > 1
            && all().flat_map(|value| value.split([' ', ':'])).any(says_total)
        {
            return Err(Cause::Totals(line.into()));
        }
        self.sums = std::array::from_fn(|place| self.sums[place] + u64::from(row[place]));
        self.rows += 1;
        Ok(Some(row))
    }

    fn has_numbers(&self, text: &str, cells: &[Span], shift: usize) -> bool {
        self.columns.iter().all(|column| is_number(value(text, cells, column + shift)))
    }
}
