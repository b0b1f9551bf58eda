//! How an input is laid out, and so what each of its lines is.

use super::cells::{Cells, MARKS, is_well_quoted, separator_of};
use super::columns::Header;
use super::error::RowError;
use crate::number::is_number;

/// What `sniff` finds.
pub struct Dialect {
    pub header: Header,
    /// Whether each line starts and ends with a bar, as in Markdown.
    pub is_framed: bool,
    /// Whether each number has a line of its own.
    pub is_single: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    /// A right or a wrong row, or the header again.
    Row,
    /// Nothing but separators.
    Blank,
    Comment,
    /// Dashes, as below the header of a printed table.
    Rule,
    /// The border of such a table, psql's count of its rows, or the end of a Markdown block.
    Trimming,
}

impl Dialect {
    pub fn new(header: Header) -> Self {
        Self { header, is_framed: false, is_single: false }
    }

    /// Splits a line into `cells`, and says what it is.
    pub fn classify(&self, line: &[u8], cells: &mut Cells) -> LineKind {
        self.split(line, cells);
        let (line, separator) = (line.trim_ascii(), self.header.separator);
        let has_only = |marks: &[u8]| line.iter().all(|byte| marks.contains(byte));
        let is_printed = self.header.line.is_some() && b"| ".contains(&separator);
        match line {
            _ if cells.filled() == 0 => LineKind::Blank,
            [b'#', ..] if cells.value(0).is_empty() => LineKind::Row,
            [b'#', ..] if !self.is_row_with_hash(line, cells) => LineKind::Comment,
            b"```" => LineKind::Trimming,
            _ if !is_printed => LineKind::Row,
            [b'+', ..] if has_only(b"+-=") => LineKind::Trimming,
            [b'(', count @ ..] if is_row_count(count) => LineKind::Trimming,
            _ if has_only(b"-+|:= ") => LineKind::Rule,
            _ => LineKind::Row,
        }
    }

    /// A table has one separator. Where a line is just the three numbers, it may have its own.
    pub fn split(&self, line: &[u8], cells: &mut Cells) {
        let line = if self.is_framed { unframed(line) } else { line };
        let usual = self.header.separator;
        if self.header.is_wide() {
            return cells.split(line, usual);
        }
        let has = |count: usize, cells: &Cells| {
            cells.filled() == count && cells.numbers_in(0..3) == count
        };
        // A comment may follow a whole row.
        if let Some(blank) = line.windows(3).position(|it| matches!(it, [b' ', b'#', _] | b"\t# "))
        {
            self.split(&line[..blank], cells);
            if has(3, cells) || has(1, cells) && line[blank + 1..].starts_with(b"# ") {
                return;
            }
        }
        cells.split(line, separator_of(line, usual));
        // Tabs may only line up the numbers, unless the header has them too.
        let has_tabbed_header = self.header.line.is_some() && usual == b'\t';
        let is_lined_up = cells.count() < 3
            || cells.count() > 3 && !line.contains(&b' ')
            || !line.trim_ascii().contains(&b'\t');
        if cells.separator == b'\t' && !has_tabbed_header && is_lined_up {
            cells.split(line, b' ');
            if has(3, cells) { cells.separator = b'\t' } else { cells.split(line, b'\t') }
        }
    }

    /// A `#` may also start a label, or a failed formula such as `#N/A`.
    fn is_row_with_hash(&self, line: &[u8], cells: &Cells) -> bool {
        let columns = self.header.columns;
        let has_data =
            cells.numbers_in(columns) > 0 || cells.is_open || self.hides_a_row(&[line], 0);
        match line {
            [_] | [_, b' ', ..] => !columns.contains(&0) && has_data,
            _ if self.is_single => cells.count() == 1,
            _ if cells.separator == b' ' => cells.count() == 3,
            _ => has_data || columns.iter().all(|&column| column < cells.count()),
        }
    }

    /// Refuses a record whose quotes may be stray ones.
    pub fn check_quotes(&self, cells: &Cells) -> Result<(), RowError> {
        for (column, cell) in cells.padded(cells.count()).enumerate() {
            let lines: Vec<&[u8]> = cell.split(|byte| b"\r\n".contains(byte)).collect();
            let is_open = cells.is_open && column + 1 == cells.count();
            if lines.len() > 1 && self.hides_a_row(&lines, column) {
                return Err(RowError::HiddenRow(lines[0].into()));
            }
            if is_open || lines.len() > 1 && !is_well_quoted(cell) {
                return Err(RowError::OpenQuote(lines[0].into()));
            }
        }
        Ok(())
    }

    /// Whether a line of a quoted cell could be a row, were it not quoted. It could with numbers in
    /// two of the columns, or with something in all three that is not just words.
    #[cold]
    pub fn hides_a_row(&self, lines: &[&[u8]], column: usize) -> bool {
        let Header { columns, separator, .. } = self.header;
        let before = columns.iter().filter(|&&other| other < column).count();
        lines.iter().enumerate().any(|(index, line)| {
            let line = String::from_utf8_lossy(line).replace('"', "");
            let parts = (if index == 0 { column } else { 0 }..).zip(line.split(separator as char));
            let parts = parts.filter(|(at, _)| columns.contains(at)).map(|(_, part)| part.trim());
            let count = |test: fn(&str) -> bool| parts.clone().filter(|part| test(part)).count();
            let (numbers, figures) = (count(is_number), count(starts_with_digit));
            // The first and the last line also have the cells outside the quotes.
            let has_more =
                if index == 0 { before > 0 } else { before < 3 && index + 1 == lines.len() };
            let is_filled = count(|part| !part.is_empty()) == 3;
            numbers + usize::from(has_more) >= 2 || is_filled && (numbers > 0 || figures == 3)
        })
    }
}

/// Such a cell, as `8L`, is a wrong number, and no name.
pub fn starts_with_digit(cell: &str) -> bool {
    cell.starts_with(char::is_numeric)
}

/// A line less the bars at its two ends.
pub fn unframed(line: &[u8]) -> &[u8] {
    let line = line.trim_ascii();
    let line = line.strip_prefix(b"|").unwrap_or(line);
    line.strip_suffix(b"|").unwrap_or(line)
}

/// A line less the `#` that makes it a comment. The headings `#` and `# of tries` keep theirs.
pub fn uncommented(line: &[u8]) -> &[u8] {
    match line.trim_ascii_start() {
        [b'#', rest @ ..] if !rest.starts_with(b" of ") => match rest {
            [mark, ..] if MARKS.contains(mark) => line,
            _ => rest.strip_prefix(b" ").unwrap_or(rest),
        },
        _ => line,
    }
}

/// As in psql's `(2 rows)`, after its bracket.
fn is_row_count(text: &[u8]) -> bool {
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    matches!(&text[digits..], b" row)" | b" rows)")
}
