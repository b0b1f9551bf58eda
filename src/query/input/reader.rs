//! Goes forward through the records of an input, in constant memory.

use std::io::{Read, Write};
use std::ops::Range;

use super::batch::{Batch, MAX_ROWS, Store};
use super::cells::{Cells, Syntax};
use super::columns::{ColumnSpec, words};
use super::error::{COUNT_HINT, LineError, ReadError, RowError, stop};
use super::fast;
use super::header::Header;
use super::kind::{LineKind, uncommented};
use super::lines::{Line, Lines, MAX_RECORD};
use super::sniff::sniff;
use super::totals::Totals;
use crate::common::question::Row;

const NOT_ONE: &str = "is not one number, as every line above it is";

/// What comes next in the input.
pub enum Next<'a> {
    Rows(Batch<'a>),
    /// A record that is empty, or wrong.
    Unanswered(Box<Cells<'a>>, Option<LineError>),
}

/// Where a record lies, and why it has no row, unless that has been stored.
type Reading = (Line, Result<(), LineError>);

/// The records below the header of an input.
pub struct Rows<'a> {
    lines: Lines<'a>,
    header: Header,
    spec: ColumnSpec,
    store: Box<Store>,
    /// The last line that was read. Lines are used up only once their batch has been answered.
    last: Line,
    /// The line of the latest header.
    header_line: u64,
    /// In these lines, a quote ends with its line. They lay within a stray quote, and to follow each
    /// of theirs anew would take quadratic time.
    in_stray_quote: Range<u64>,
    has_records: bool,
    totals: Totals,
}

impl<'a> Rows<'a> {
    /// Reads as far as it takes to know the header.
    pub fn open(source: impl Read + 'a, spec: ColumnSpec) -> Result<Self, ReadError> {
        let mut lines = Lines::new(source)?;
        let (header, last) = sniff(&mut lines, &spec)?;
        Ok(Self {
            header_line: last.last,
            lines,
            header,
            spec,
            store: Store::new(),
            last,
            in_stray_quote: 0..0,
            has_records: false,
            totals: Totals::default(),
        })
    }

    pub(crate) fn header(&self) -> &Header {
        &self.header
    }

    /// What comes next, or `None` at the end. It flushes `tied` before it waits for input, as
    /// whoever writes that may be waiting for the output.
    pub fn read(&mut self, tied: &mut dyn Write) -> Result<Option<Next<'_>>, ReadError> {
        self.lines.may_wait = false;
        let (line, bad) = loop {
            self.last = self.lines.consume_through(self.last);
            match self.fill_store() {
                // Whatever ended the batch is met again by the next read.
                _ if self.store.count > 0 => {
                    self.has_records = true;
                    return Ok(Some(Next::Rows(
                        self.store.batch(&self.header, self.lines.unused()),
                    )));
                }
                Err(ReadError::NotReady) => {
                    tied.flush().map_err(ReadError::Output)?;
                    self.lines.may_wait = true;
                }
                Err(error) => return Err(error),
                Ok(None) => {
                    return if self.has_records { Ok(None) } else { Err(ReadError::NoRows) };
                }
                Ok(Some((line, bad))) => match self.pass_over(line)? {
                    LineKind::Other => break (line, Some(bad)),
                    LineKind::Empty => break (line, None),
                    _ => {}
                },
            }
        };
        self.has_records |= bad.is_some();
        Ok(Some(Next::Unanswered(Box::new(self.header.split(self.lines.text(line))), bad)))
    }

    /// Stores rows for as long as they are right and have come. Returns the record that has none, if
    /// there is one.
    #[inline(never)]
    fn fill_store(&mut self) -> Result<Option<(Line, LineError)>, ReadError> {
        let ColumnSpec { max, largest_amount, .. } = self.spec;
        let (limits, mut misses) = ([max, max, largest_amount.map_or(max, |_| u32::MAX)], 0_u32);
        self.store.clear();
        while self.store.count < MAX_ROWS
            && let Some((line, stored)) = self.record()?
        {
            if let Err(bad) = stored {
                return Ok(Some((line, bad)));
            }
            (self.last, self.lines.may_wait, misses) = (line, false, misses + 1);
            let has_no_totals = self.header.reads_all() || self.totals.are_past(max);
            // Where the lines are not strict CSV, trying each would take a third of the time.
            if misses.is_power_of_two()
                && has_no_totals
                && fast::fill(&mut self.store, self.lines.unused(), &self.header, limits)
            {
                (self.last, misses) = (self.store.line(self.store.count - 1).0, 0);
            }
        }
        Ok(None)
    }

    /// Reads the record after the last line, and stores its row if it has one.
    #[inline(always)]
    fn record(&mut self) -> Result<Option<Reading>, ReadError> {
        let Some(first) = self.lines.peek(self.last)? else { return Ok(None) };
        let is_single = {
            let mut cells = Cells::default();
            self.header.split_into(self.lines.text(first), &mut cells);
            let is_single = self.header.is_single && self.header.kind(&cells) == LineKind::Other;
            if !is_single && (!cells.is_open || self.header.kind(&cells) == LineKind::Comment) {
                let row = read_row(&cells, &self.header, &self.spec, &mut self.totals)
                    .map(|row| self.store.push(row, &cells, first, &self.header));
                return Ok(Some((first, row.map_err(|cause| cause.at(first.number)))));
            }
            is_single
        };
        if is_single { self.three_lines(first) } else { self.quoted_lines(first) }.map(Some)
    }

    /// The record of a line that leaves a quote open.
    #[inline(never)]
    fn quoted_lines(&mut self, first: Line) -> Result<Reading, ReadError> {
        let at_first = |cause: RowError| cause.at(first.number);
        let may_go_on = !self.header.is_bare() && !self.in_stray_quote.contains(&first.number);
        let line = if may_go_on { self.lines.read_on(first, self.header.syntax)? } else { first };
        let cells = self.header.split(self.lines.text(line));
        if let Err(cause) = cells.require_closed() {
            // Only the first line is wrong, and those below it are still read.
            if may_go_on {
                self.in_stray_quote = first.number + 1..line.last + 1;
            }
            return Ok((first, Err(at_first(cause))));
        }
        let row = self
            .header
            .check_quotes(&cells)
            .and_then(|()| read_row(&cells, &self.header, &self.spec, &mut self.totals));
        Ok((
            line,
            row.map(|row| self.store.push(row, &cells, line, &self.header)).map_err(at_first),
        ))
    }

    /// The record of a line that has one number, and of the next two such lines.
    #[inline(never)]
    fn three_lines(&mut self, first: Line) -> Result<Reading, ReadError> {
        // The number of each one's line, and where its cell lies.
        let (mut found, mut count, mut line) = ([(0, [0; 2]); 3], 0, first);
        loop {
            let mut cells = Cells::default();
            self.header.split_into(self.lines.text(line), &mut cells);
            match self.header.kind(&cells) {
                // After such a line, it is not known where a row starts.
                LineKind::Other if cells.filled() > 1 => Err(cells.fault(NOT_ONE).at(line.number))?,
                LineKind::Other => {
                    found[count] =
                        (line.number, cells.span(cells.raw(0)).map(|at| line.start + at));
                    count += 1;
                }
                _ => self.check_comment(line)?,
            }
            // The next line may move the text that they borrow.
            drop(cells);
            if count == 3 {
                break;
            }
            let (cause, last) = ("the input ends in the middle of a row", found[count - 1].0);
            line = match self.lines.peek(line)? {
                Some(next) if next.end - first.start <= MAX_RECORD => next,
                Some(_) => return stop(last, "the row is longer than 1 MiB"),
                None => {
                    return stop(
                        last,
                        &format!("{cause}, with too few numbers: {count}{COUNT_HINT}"),
                    );
                }
            };
        }
        let (record, text) =
            (Line { number: first.number, start: first.start, ..line }, self.lines.unused());
        let cells =
            Cells::of_lines(self.lines.text(record), found.map(|(_, [from, to])| &text[from..to]));
        let row = self.spec.row(&cells, self.header.columns);
        let row = row.map(|row| self.store.push(row, &cells, record, &self.header));
        Ok((record, row.map_err(|(column, cause)| cause.at(found[column].0))))
    }

    /// Passes over a record that has no row, and says what it is.
    fn pass_over(&mut self, line: Line) -> Result<LineKind, LineError> {
        self.last = line;
        let cells = self.header.split(self.lines.text(line));
        let is_at_top = !self.has_records && self.header.line.is_none();
        Ok(match self.header.kind(&cells) {
            _ if self.is_header(line)? => {
                self.header_line = line.last;
                LineKind::Surround
            }
            _ if line.last > line.number => LineKind::Other,
            LineKind::Comment => self.check_comment(line).map(|()| LineKind::Comment)?,
            LineKind::Empty if is_at_top || self.header.is_single => LineKind::Surround,
            LineKind::Rule if line.number != self.header_line + 1 => LineKind::Other,
            kind => kind,
        })
    }

    /// Whether a comment or a wrong row is the header again. One that moves the columns ends the run.
    fn is_header(&self, line: Line) -> Result<bool, LineError> {
        let (text, ours) = (self.lines.text(line), &self.header);
        let cells = Cells { text, ..ours.split(uncommented(text)) };
        let Some(other) = Header::read(&cells, &self.spec, line) else { return Ok(false) };
        let is_remark = uncommented(text) != text && other.names.len() != ours.names.len();
        if other.names != ours.names && !is_remark && cells.numbers_in(ours.columns) == 0 {
            let cause = "has other columns than the rows above: split the file there";
            return Err(cells.fault(cause).at(line.number));
        }
        Ok(other.names == ours.names)
    }

    /// Refuses a comment that gives the columns another order than the one in which they are read.
    fn check_comment(&self, line: Line) -> Result<(), LineError> {
        if self.is_header(line)? || self.header.line.is_some() {
            return Ok(());
        }
        let (names, text) = (&self.spec.names, self.lines.text(line));
        let (words, cells) = (words(text), Cells { text, ..self.header.split(uncommented(text)) });
        let mut rest = words.iter();
        let is_shuffled = names.iter().all(|name| words.contains(name))
            && !names.iter().all(|name| rest.any(|word| word == name));
        let has_headings = cells.count() == 3 && cells.syntax != Syntax::Spaces;
        if is_shuffled || has_headings && self.spec.is_out_of_order(&cells) {
            let cause = "names the columns in another order: put a header of their names below it";
            return Err(cells.fault(cause).at(line.number));
        }
        Ok(())
    }
}

#[inline(always)]
fn read_row(
    cells: &Cells<'_>,
    header: &Header,
    spec: &ColumnSpec,
    totals: &mut Totals,
) -> Result<Row, RowError> {
    header.check_width(cells)?;
    let row = spec.row(cells, header.columns).map_err(|(_, cause)| cause);
    if !header.reads_all() {
        totals.check(&row, cells, header)?;
    }
    row
}
