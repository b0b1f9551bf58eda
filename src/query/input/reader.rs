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
use crate::common::question::Row;

/// What a spreadsheet or pandas calls the row that adds up the others.
const TOTALS: [&str; 8] = ["total", "totals", "subtotal", "sum", "all", "summe", "합계", "合計"];

const NOT_ONE: &str = "is not one number, as every line above it is";

/// What comes next in the input.
pub enum Next<'a> {
    Rows(Batch<'a>),
    /// A record that is empty, or wrong.
    Unanswered(Cells<'a>, Option<LineError>),
}

/// Where a record lies, and its row or why it has none.
type Reading = (Line, Result<Row, LineError>);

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
    /// The sums of the rows and their number, at least until the sums pass the bound.
    sums: Row,
    summed: u64,
}

impl<'a> Rows<'a> {
    /// Reads as far as it takes to know the header.
    pub fn open(source: impl Read + 'a, spec: ColumnSpec) -> Result<Self, ReadError> {
        let mut lines = Lines::new(source)?;
        let (header, last) = sniff(&mut lines, &spec)?;
        let store =
            Store { count: 0, numbers: [0; _], amounts: [None; _], ends: [0; _], loose: vec![] };
        Ok(Self {
            header_line: last.last,
            lines,
            header,
            spec,
            store: Box::new(store),
            last,
            in_stray_quote: 0..0,
            has_records: false,
            sums: [0; 3],
            summed: 0,
        })
    }

    pub(crate) fn header(&self) -> &Header {
        &self.header
    }

    /// What comes next, or `None` at the end. It flushes `tied` before it waits for input, as
    /// whoever writes that may be waiting for the output.
    pub fn read(&mut self, tied: &mut dyn Write) -> Result<Option<Next<'_>>, ReadError> {
        let (line, bad) = loop {
            (self.last, self.lines.may_wait) = (self.lines.consume_through(self.last), false);
            let mut reading = self.record();
            if let Err(ReadError::NotReady) = reading {
                tied.flush().map_err(ReadError::Output)?;
                self.lines.may_wait = true;
                reading = self.record();
            }
            match reading? {
                None => return if self.has_records { Ok(None) } else { Err(ReadError::NoRows) },
                Some((line, Ok(row))) => return Ok(Some(Next::Rows(self.batch_from(line, row)))),
                Some((line, Err(bad))) => match self.pass_over(line)? {
                    LineKind::Other => break (line, Some(bad)),
                    LineKind::Empty => break (line, None),
                    _ => {}
                },
            }
        };
        self.has_records |= bad.is_some();
        Ok(Some(Next::Unanswered(self.header.split(self.lines.text(line)), bad)))
    }

    /// A row, and those after it for as long as they are right and have come.
    fn batch_from(&mut self, line: Line, row: Row) -> Batch<'_> {
        let ColumnSpec { max, largest_amount, .. } = self.spec;
        let limits = [max, max, largest_amount.map_or(max, |_| u32::MAX)];
        let mut next = Some((line, Ok(row)));
        (self.store.count, self.lines.may_wait, self.has_records) = (0, false, true);
        self.store.loose.clear();
        while let Some((line, Ok(row @ [a, b, c]))) = next {
            let (store, header) = (&mut *self.store, &self.header);
            store.set(store.count, [a, b, c, 0], line.next);
            store.loose.push((store.count, line));
            store.count += 1;
            self.sums = std::array::from_fn(|place| self.sums[place].saturating_add(row[place]));
            self.summed += 1;
            // Once the sums pass the bound, a row of totals is out of range.
            let has_no_totals = header.reads_all() || self.sums[0] > max;
            if has_no_totals && !header.is_single && !header.names.ends_with(&[String::new()]) {
                fast::fill(store, self.lines.unused(), header, limits);
            }
            (self.last, _) = store.line(store.count - 1);
            // Whatever ends the batch is met again by the next read.
            next = if store.count < MAX_ROWS { self.record().ok().flatten() } else { None };
        }
        let (store, header, text) = (&*self.store, &self.header, self.lines.unused());
        let (rows, amounts) =
            (&store.numbers.as_chunks().0[..store.count], &store.amounts[..store.count]);
        Batch { rows, amounts, header, store, text }
    }

    /// Reads the record after the last line.
    fn record(&mut self) -> Result<Option<Reading>, ReadError> {
        let Some(first) = self.lines.peek(self.last)? else { return Ok(None) };
        let cells = self.header.split(self.lines.text(first));
        if self.header.is_single && self.header.kind(&cells) == LineKind::Other {
            return self.three_lines(first).map(Some);
        }
        let at_first = |cause: RowError| cause.at(first.number);
        if !cells.is_open || self.header.kind(&cells) == LineKind::Comment {
            return Ok(Some((first, self.row(&cells).map_err(at_first))));
        }
        let may_go_on = !self.header.is_bare() && !self.in_stray_quote.contains(&first.number);
        let line = if may_go_on { self.lines.read_on(first, self.header.syntax)? } else { first };
        let cells = self.header.split(self.lines.text(line));
        if let Err(cause) = cells.require_closed() {
            // Only the first line is wrong, and those below it are still read.
            if may_go_on {
                self.in_stray_quote = first.number + 1..line.last + 1;
            }
            return Ok(Some((first, Err(at_first(cause)))));
        }
        let row = self.header.check_quotes(&cells).and_then(|()| self.row(&cells));
        Ok(Some((line, row.map_err(at_first))))
    }

    /// The record of a line that has one number, and of the next two such lines.
    fn three_lines(&mut self, first: Line) -> Result<Reading, ReadError> {
        let (mut numbers, mut line) = (Vec::<u64>::new(), first);
        loop {
            let cells = self.header.split(self.lines.text(line));
            match self.header.kind(&cells) {
                // After such a line, it is not known where a row starts.
                LineKind::Other if cells.filled() > 1 => Err(cells.fault(NOT_ONE).at(line.number))?,
                LineKind::Other => numbers.push(line.number),
                _ => self.check_comment(line)?,
            }
            let (found, last) = (numbers.len(), numbers[numbers.len() - 1]);
            if found == 3 {
                let record = Line { number: first.number, start: first.start, ..line };
                let cells = self.header.split(self.lines.text(record));
                let row = self.spec.row(&cells, self.header.columns);
                return Ok((record, row.map_err(|(column, cause)| cause.at(numbers[column]))));
            }
            let cause = "the input ends in the middle of a row, with too few numbers";
            line = match self.lines.peek(line)? {
                Some(next) if next.end - first.start <= MAX_RECORD => next,
                Some(_) => return stop(last, "the row is longer than 1 MiB"),
                None => return stop(last, &format!("{cause}: {found}{COUNT_HINT}")),
            };
        }
    }

    fn row(&self, cells: &Cells<'_>) -> Result<Row, RowError> {
        self.header.check_width(cells)?;
        let row = self.spec.row(cells, self.header.columns).map_err(|(_, cause)| cause);
        let may_be_sums = self.summed >= 2
            && (row == Ok(self.sums) || matches!(row, Err(RowError::OutOfRange { .. })));
        let mut unread = (0..cells.count()).filter(|at| !self.header.reads(*at));
        if may_be_sums && unread.any(|column| is_label_of_totals(&cells.value(column))) {
            return Err(cells.fault("holds the totals of the rows above it: remove that line"));
        }
        row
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

/// Whether a cell begins or ends with a word for totals.
fn is_label_of_totals(cell: &str) -> bool {
    let mut words = cell.split(|char: char| !char.is_alphanumeric()).filter(|it| !it.is_empty());
    let mut ends = words.next().into_iter().chain(words.next_back());
    ends.any(|word| TOTALS.iter().any(|total| word.eq_ignore_ascii_case(total)))
}
