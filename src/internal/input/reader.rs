//! Goes forward through the records of an input, in constant memory.

use std::io::{Read, Write};

use super::Row;
use super::cells::{Cells, text};
use super::columns::{ColumnSpec, Header, require_three, words};
use super::dialect::{Dialect, LineKind, uncommented};
use super::error::{LineError, ReadError, RowError};
use super::fast::{self, CleanRows, Layout};
use super::lines::{Line, Lines};
use super::sniff::sniff;
use crate::number::NumberError;

/// What a spreadsheet or pandas calls the row that adds up the others.
const TOTALS: [&str; 8] = ["total", "totals", "subtotal", "sum", "all", "summe", "합계", "合計"];

/// What comes next in the input.
pub enum Next<'a> {
    /// Rows that were read in bulk, and their lines, unless those are just the numbers.
    Clean(&'a CleanRows, &'a [u8]),
    Record(Record<'a>),
}

/// A row, an empty record, or a wrong one.
pub struct Record<'a> {
    /// Its first line.
    pub line: u64,
    /// `None` if it is empty.
    pub row: Result<Option<Row>, LineError>,
    pub cells: &'a Cells,
}

/// The records below the header of an input.
pub struct Rows<'a> {
    /// Whether rows may come in bulk. Otherwise each is a record of its own.
    pub may_be_clean: bool,
    /// A column that must hold one more number for a row to be clean.
    pub extra: Option<usize>,
    lines: Lines<'a>,
    dialect: Dialect,
    spec: ColumnSpec,
    cells: Cells,
    clean: Box<CleanRows>,
    /// The line of the latest header.
    header_line: u64,
    /// Up to this line, a quote ends with its line. They lay within a stray quote, and to follow each
    /// of theirs anew would take quadratic time.
    searched_line: u64,
    /// The number of records that were not empty, and the sums of their rows. Neither counts clean ones.
    count: u64,
    sums: Row,
}

impl<'a> Rows<'a> {
    /// Reads as far as it takes to know the dialect.
    pub fn open(source: impl Read + 'a, spec: ColumnSpec) -> Result<Self, ReadError> {
        let mut lines = Lines::new(source)?;
        let dialect = sniff(&mut lines, &spec)?;
        Ok(Self {
            may_be_clean: true,
            extra: None,
            header_line: dialect.header.line.unwrap_or(0),
            lines,
            dialect,
            spec,
            cells: Cells::default(),
            clean: Box::new(CleanRows::new()),
            searched_line: 0,
            count: 0,
            sums: [0; 3],
        })
    }

    pub(crate) fn header(&self) -> &Header {
        &self.dialect.header
    }

    /// What comes next, or `None` at the end. It flushes `tied` before it waits for input.
    pub fn read(&mut self, tied: &mut dyn Write) -> Result<Option<Next<'_>>, ReadError> {
        if let Some(layout) = self.clean_layout()
            && let bytes @ 1.. = fast::read(self.lines.unused(), &layout, &mut self.clean)
        {
            let lines = self.lines.consume(bytes, self.clean.rows().len());
            let is_bare = (layout.width, layout.columns) == (3, [0, 1, 2]);
            return Ok(Some(Next::Clean(&self.clean, if is_bare { &[] } else { lines })));
        }
        while let Some((line, kind)) = self.next_line(tied)? {
            let row = match kind {
                LineKind::Blank => {
                    self.lines.consume_through(line);
                    Ok(None)
                }
                _ if self.dialect.is_single => self.read_single(line, tied)?.map(Some),
                _ => match self.read_record(line, tied)? {
                    Some(row) => row.map(Some),
                    None => continue,
                },
            };
            self.count += u64::from(kind != LineKind::Blank);
            return Ok(Some(Next::Record(Record { line: line.number, row, cells: &self.cells })));
        }
        if self.count == 0 { Err(ReadError::NoRows) } else { Ok(None) }
    }

    /// That of clean rows, if any may come next.
    fn clean_layout(&self) -> Option<Layout> {
        let (ColumnSpec { max, free_last, .. }, header) = (&self.spec, self.header());
        // Once the sums pass the bound, a row of totals is out of range, and so is not clean.
        let is_plain =
            !header.is_wide() || self.sums[0] > *max && !header.names.ends_with(&[String::new()]);
        let is_simple = !(self.dialect.is_single || self.dialect.is_framed);
        (self.may_be_clean && self.count > 0 && is_plain && is_simple).then(|| Layout {
            separator: header.separator,
            width: header.names.len(),
            columns: header.columns,
            extra: self.extra,
            limits: [*max, *max, if free_last.is_some() { u32::MAX } else { *max }],
        })
    }

    /// Splits the next line that is blank or a row, and leaves it unconsumed.
    fn next_line(&mut self, tied: &mut dyn Write) -> Result<Option<(Line, LineKind)>, ReadError> {
        while let Some(line) = self.lines.peek(None, tied)? {
            let is_at_top = self.count == 0 && self.dialect.header.line.is_none();
            match self.dialect.classify(self.lines.text(line), &mut self.cells) {
                LineKind::Comment => self.check_comment(line)?,
                LineKind::Blank if is_at_top || self.dialect.is_single => {}
                LineKind::Rule if line.number == self.header_line + 1 => {}
                LineKind::Trimming => {}
                kind => return Ok(Some((line, kind))),
            }
            self.lines.consume_through(line);
        }
        Ok(None)
    }

    /// Reads the record that starts with this line. It is `None` for the header again.
    fn read_record(
        &mut self,
        first: Line,
        tied: &mut dyn Write,
    ) -> Result<Option<Result<Row, LineError>>, ReadError> {
        let (mut last, is_open) = (first, self.cells.is_open);
        if is_open && self.header().is_wide() && first.number > self.searched_line {
            last = self.cells.read_on(&mut self.lines, first, tied)?;
        }
        let mut quotes = if is_open { self.dialect.check_quotes(&self.cells) } else { Ok(()) };
        if last.number > first.number {
            quotes = quotes.and_then(|()| self.require_one_row(first, last));
        }
        if quotes.is_err() {
            // Only this line is wrong, and those below it are still read.
            (self.searched_line, last) = (self.searched_line.max(last.number), first);
            self.dialect.split(self.lines.text(first), &mut self.cells);
        }
        let row = quotes.and_then(|()| self.row(self.lines.text(first)));
        let row = row.map_err(|cause| match cause {
            RowError::Number(NumberError::Unreadable(cell))
                if self.cells.raw(0).starts_with(b"#") =>
            {
                RowError::Hashed(cell)
            }
            cause => cause,
        });
        let is_header = row.is_err() && self.is_header(first)?;
        if let Ok(row) = row {
            self.sums = std::array::from_fn(|place| self.sums[place].saturating_add(row[place]));
        }
        self.lines.consume_through(last);
        Ok((!is_header).then(|| row.map_err(|cause| cause.at(first.number))))
    }

    /// Refuses to take several lines as one wrong record, where that would hide a row.
    #[cold]
    fn require_one_row(&self, first: Line, last: Line) -> Result<(), RowError> {
        let text = self.lines.text(first);
        let lines = self.lines.unused()[first.start..last.end].split(|byte| b"\r\n".contains(byte));
        let rows = lines.filter(|line| self.dialect.hides_a_row(&[line], 0));
        match self.row(text) {
            Err(cause @ RowError::TooWide(_)) => Err(cause),
            Err(_) if rows.count() > 1 => Err(RowError::HiddenRow(text.into())),
            _ => Ok(()),
        }
    }

    /// Reads a row from this line and the next two.
    fn read_single(
        &mut self,
        first: Line,
        tied: &mut dyn Write,
    ) -> Result<Result<Row, LineError>, ReadError> {
        let (mut cells, mut numbers, mut line) = (Cells::default(), [first.number; 3], first);
        for (found, number) in numbers.iter_mut().enumerate() {
            if found > 0 {
                let unfinished = RowError::Unfinished { found }.at(line.number);
                (line, _) = self.next_line(tied)?.ok_or(unfinished)?;
            }
            // After such a line, it is not known where a row starts.
            if self.cells.filled() > 1 {
                return Err(RowError::NotOneNumber(self.lines.text(line).into())
                    .at(line.number)
                    .into());
            }
            *number = line.number;
            cells.push(self.cells.raw(0));
            self.lines.consume_through(line);
        }
        self.cells = cells;
        let row = self.spec.row(&self.cells, self.header().columns, &[]);
        Ok(row.map_err(|(column, cause)| cause.at(numbers[column])))
    }

    /// The row in the cells of a record that starts with `line`.
    fn row(&self, line: &[u8]) -> Result<Row, RowError> {
        let (header, cells) = (self.header(), &self.cells);
        match header.line {
            Some(_) if self.has_slipped() => return Err(RowError::TooWide(line.into())),
            Some(_) => {}
            None => require_three(cells, line)?,
        }
        let row = self.spec.row(cells, header.columns, line).map_err(|(_, cause)| cause);
        let may_be_sums = matches!(row, Err(RowError::OutOfRange { .. })) || row == Ok(self.sums);
        let is_total = |word: &str| TOTALS.iter().any(|total| word.eq_ignore_ascii_case(total));
        if may_be_sums
            && self.count > 1
            && cells.values().any(|it| it.split([' ', ':', '*']).any(is_total))
        {
            return Err(RowError::Totals(line.into()));
        }
        row
    }

    /// Whether a stray separator, or a label with no heading, may have moved the cells.
    fn has_slipped(&self) -> bool {
        let (header, cells) = (self.header(), &self.cells);
        let named =
            header.names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
        let has_surplus = cells.count() > header.names.len();
        cells.numbers_in(named..cells.count()) > 0
            || has_surplus && cells.filled() > header.names.len()
            || has_surplus && cells.numbers_in(header.columns.map(|column| column + 1)) == 3
    }

    /// Whether a comment or a wrong row is the header again. One that moves the columns ends the run.
    #[cold]
    fn is_header(&mut self, line: Line) -> Result<bool, LineError> {
        let (text, mut names) = (self.lines.text(line), Cells::default());
        let is_comment = uncommented(text).len() < text.len();
        if is_comment {
            self.dialect.split(uncommented(text), &mut names);
        }
        let (cells, ours) = (if is_comment { &names } else { &self.cells }, &self.dialect.header);
        match Header::read(cells, &self.spec.names, line.number) {
            Some(other) if other.names == ours.names => {
                self.header_line = line.number;
                Ok(true)
            }
            Some(other) if is_comment && other.names.len() != ours.names.len() => Ok(false),
            Some(_) if cells.numbers_in(ours.columns) == 0 => {
                Err(RowError::OtherHeader(text.into()).at(line.number))
            }
            _ => Ok(false),
        }
    }

    /// Refuses a comment that gives the columns another order than the one in which they are read.
    #[cold]
    fn check_comment(&mut self, line: Line) -> Result<(), LineError> {
        if self.is_header(line)? || self.header().line.is_some() {
            return Ok(());
        }
        let (comment, mut cells) = (uncommented(self.lines.text(line)), Cells::default());
        let (names, words) = (&self.spec.names, words(&text(comment)));
        let mut rest = words.iter();
        let is_shuffled = names.iter().all(|name| words.contains(name))
            && !names.iter().all(|name| rest.any(|word| word == name));
        self.dialect.split(comment, &mut cells);
        let has_headings = cells.count() == 3 && cells.separator != b' ';
        if is_shuffled || has_headings && self.spec.is_out_of_order(&cells) {
            return Err(RowError::CommentOrder(self.lines.text(line).into()).at(line.number));
        }
        Ok(())
    }
}
