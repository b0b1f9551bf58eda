//! Splits a record below its header, and refuses one whose cells may have moved.

use super::cells::{Cells, Syntax, is_line_break, syntax_of};
use super::columns::require_three;
use super::error::RowError;
use super::header::Header;
use super::kind::LineKind;
use crate::table::text::Excerpt;

const HIDDEN: &str = "could be a row, but quotes join it to another line: \
                      remove the stray quotes, or save the file with another separator";

impl Header {
    pub(crate) fn split<'a>(&self, record: &'a [u8]) -> Cells<'a> {
        let mut cells = Cells::default();
        self.split_into(record, &mut cells);
        cells
    }

    /// The same into empty cells.
    #[inline]
    pub(super) fn split_into<'a>(&self, record: &'a [u8], cells: &mut Cells<'a>) {
        let is_in_number = |byte: u8| matches!(byte, b'0'..=b'9' | b' ' | b'.' | b'e' | b'+');
        match self.is_bare() {
            false => cells.split(record, self.syntax),
            true if record.iter().all(|&byte| is_in_number(byte)) => {
                cells.split(record, Syntax::Spaces)
            }
            true => *cells = self.split_bare(record),
        }
    }

    /// Just three numbers may have any separator, and a comment.
    #[inline(never)]
    fn split_bare<'a>(&self, record: &'a [u8]) -> Cells<'a> {
        if self.is_single && record.iter().any(is_line_break) {
            let lines = record.split(is_line_break).map(|line| self.split(line));
            let cells = lines.filter(|line| self.kind(line) == LineKind::Other).map(|it| it.raw(0));
            return Cells::of_lines(record, cells);
        }
        // A comment may follow a whole row.
        let is_comment = |start: &[u8]| matches!(start, [b' ', b'#', _] | b"\t# ");
        if let Some(blank) = record.windows(3).position(is_comment) {
            let cells = self.split(&record[..blank]);
            let is_one_number = cells.filled() == 1 && cells.numbers_in([0]) == 1;
            if cells.are_three_numbers() || is_one_number && record[blank + 2] == b' ' {
                return cells;
            }
        }
        let (cells, tabs) = (syntax_of(record, self.syntax).split(record), Syntax::Csv(b'\t'));
        // Tabs may only line up the numbers, unless the header has them too.
        let may_line_up = cells.syntax == tabs
            && (self.line.is_none() || self.syntax != tabs)
            && (cells.count() < 3
                || cells.count() > 3 && !record.contains(&b' ')
                || !record.trim_ascii().contains(&b'\t'));
        let spaced = may_line_up.then(|| Cells { syntax: tabs, ..Syntax::Spaces.split(record) });
        spaced.filter(Cells::are_three_numbers).unwrap_or(cells)
    }

    /// Refuses a record whose cells may not stand below their headings.
    #[inline(always)]
    pub(super) fn check_width(&self, cells: &Cells<'_>) -> Result<(), RowError> {
        // Nearly every record has a cell for each heading.
        let last = self.names.len() - 1;
        let is_usual = cells.count() == last + 1
            && !self.names[last].is_empty()
            && (self.line.is_some() || cells.filled() == 3);
        if is_usual { Ok(()) } else { self.check_unusual_width(cells) }
    }

    #[inline(never)]
    fn check_unusual_width(&self, cells: &Cells<'_>) -> Result<(), RowError> {
        let (found, width) = (cells.count(), self.names.len());
        let named = self.names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
        let has_numbers = |cells: &Cells<'_>, shift: usize| {
            cells.numbers_in(self.columns.map(|column| column + shift)) == 3
        };
        let is_exact = !self.is_bare() && !matches!(self.syntax, Syntax::Csv(_));
        // A stray separator, or a label with no heading, moves the cells to the right.
        let is_too_wide = || {
            let may_move_others = !self.others.is_empty() && !self.reads_all();
            let has_moved = || may_move_others || cells.filled() > width || has_numbers(cells, 1);
            found > width && (is_exact || has_moved())
                || !is_exact && cells.numbers_in(named..found) > 0
        };
        // Two stray quotes, such as ditto marks, join cells, and so move the rest to the left.
        let is_joined = || {
            let plain = self.syntax.unquoted().split(cells.text);
            let is_moved = self.columns.iter().any(|&at| plain.raw(at) != cells.raw(at));
            plain.count() == width && has_numbers(&plain, 0) && is_moved
        };
        Err(cells.fault(match self.line {
            None => return require_three(cells),
            _ if is_too_wide() => {
                "has more cells than the header names: look for a stray separator, or row labels"
            }
            _ if found >= width => return Ok(()),
            _ if is_exact => "has fewer cells than the header",
            _ if is_joined() => "has quotes that join two cells: remove them, or fill up the row",
            _ => return Ok(()),
        }))
    }

    /// Refuses a record of several lines, one of which would be a row if its quotes were stray ones.
    pub(super) fn check_quotes(&self, record: &Cells<'_>) -> Result<(), RowError> {
        let own = record.cells.get(self.columns.into_iter().fold(usize::MAX, usize::min));
        let is_row = |line: &&[u8]| {
            let cells = self.syntax.unquoted().split(line);
            own.is_none_or(|number| !line.as_ptr_range().contains(&number.as_ptr()))
                && cells.numbers_in(self.columns) == 3
                && [record.count(), self.names.len()].contains(&cells.count())
        };
        record
            .text
            .split(is_line_break)
            .find(is_row)
            .map_or(Ok(()), |row| Err(RowError::Other(format!("{} {HIDDEN}", Excerpt::from(row)))))
    }
}
