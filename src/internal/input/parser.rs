//! Follows a layout: takes the next record from some text, and says what it is.

use super::buffer::{Text, lines};
use super::cells::{self, span_of, unquoted};
use super::columns::ColumnSpec;
use super::comment::words;
use super::csv::CsvParser;
use super::dialect::{Dialect, HeaderKind};
use super::error::{LineError, RowError};
use super::header::Header;
use super::record::{Next, Record, value};
use super::single::{self, Singles};
use super::{MAX_LINE, Row, Span, fast, plain};
use crate::number::is_number;

/// The bytes and the lines that something takes.
pub type Extent = (usize, usize);

pub struct RecordParser {
    pub headings: Header,
    header: HeaderKind,
    wanted: ColumnSpec,
    sheet: Option<CsvParser>,
    singles: Singles,
    /// Those of the last record, counted from its start.
    cells: Vec<Span>,
    /// Whether that record lacked its end, or its three lines, and is still to be finished.
    is_unfinished: bool,
}

impl RecordParser {
    pub fn new(Dialect { headings, header }: Dialect, wanted: ColumnSpec) -> Self {
        let sheet = headings.is_sheet().then(|| CsvParser::new(&headings, &wanted));
        Self {
            headings,
            header,
            wanted,
            sheet,
            singles: Singles::default(),
            cells: Vec::new(),
            is_unfinished: false,
        }
    }

    /// Adds the clean rows at the start of `raw` to `rows`. Returns the bytes that they take, and
    /// whether those are needed to give them back.
    pub fn read_clean(&mut self, raw: &[u8], rows: &mut Vec<Row>) -> (usize, bool) {
        let ColumnSpec { max, free_last, .. } = self.wanted;
        let limits = [max, max, if free_last.is_some() { 9999 } else { max }];
        match &mut self.sheet {
            Some(sheet) => (sheet.read_clean(raw, limits, rows), true),
            None if self.header == HeaderKind::NoneAndSingles
                || self.headings.columns != [0, 1, 2] =>
            {
                (0, false)
            }
            None => (fast::read_clean_rows(raw, limits, rows), false),
        }
    }

    /// What stands at the start of `text`. An error means that no more can be read with certainty.
    pub fn read<'a>(&'a mut self, text: Text<'a>) -> Result<(Next<'a>, Extent), LineError> {
        if !self.is_unfinished {
            self.cells.clear();
            self.singles.clear();
        }
        let Some((line, next)) = lines(text.tidy).next() else {
            let unfinished = self.singles.unfinished().filter(|_| text.is_last);
            self.is_unfinished &= unfinished.is_none();
            let last = if text.is_last { Next::End } else { Next::Pause };
            return Ok((unfinished.map_or(last, |bad| self.singles.record(Err(bad))), (0, 0)));
        };
        if line.len() > MAX_LINE {
            return Err(RowError::LongLine.at(text.line));
        }
        let (skipped, length) = (line.start, line.len());
        let text = Text { raw: &text.raw[skipped..], tidy: &text.tidy[skipped..], ..text };
        let line = &text.tidy[..length];
        if self.headings.is_comment(line) {
            if self.header == HeaderKind::Comment {
                self.is_header(text, span_of(words(line), line), true)?;
            }
            return Ok((Next::Skipped, (next, 1)));
        }
        if self.header == HeaderKind::NoneAndSingles {
            let (found, is_used) = self.read_single(text, line);
            return Ok((found, if is_used { (next, 1) } else { (0, 0) }));
        }

        let (row, end) = match &mut self.sheet {
            Some(sheet) => {
                let found = sheet.read(text, line, &mut self.cells, &self.wanted);
                self.is_unfinished = found.is_none();
                let Some(found) = found else { return Ok((Next::Pause, (0, 0))) };
                found
            }
            None => (self.read_loose(line), length),
        };
        let mut extent = (next, 1);
        if end > length {
            let own = lines(text.tidy).take_while(|(line, _)| line.start < end);
            for ((line, next), count) in own.zip(1..) {
                if line.len() > MAX_LINE {
                    return Err(RowError::LongLine.at(text.line + count as u64 - 1));
                }
                extent = (skipped + next, count);
            }
        }
        if row.is_err() && self.is_header(text, 0..end, false)? {
            return Ok((Next::Skipped, extent));
        }
        let row = row.map_err(|cause| cause.at(text.line));
        Ok((
            Next::Record(Record {
                line: text.line,
                row,
                raw: text.raw,
                tidy: text.tidy,
                cells: &self.cells,
            }),
            extent,
        ))
    }

    /// A wrong row is split by the input's own separator, so that it comes back as it was.
    fn read_loose(&mut self, line: &str) -> Result<Option<Row>, RowError> {
        let Header { separator, columns, .. } = self.headings;
        let found =
            plain::numbers(line, separator, separator == b'\t' && self.header == HeaderKind::Line);
        let cause = match found
            .map(|(_, cells)| (cells, self.wanted.row(columns.map(|at| unquoted(cells[at])))))
        {
            Some((cells, Ok(row))) => {
                self.cells.extend(cells.map(|cell| span_of(cell, line)));
                return Ok(Some(row));
            }
            Some((_, Err((_, cause)))) => cause,
            None if plain::is_empty(line) => return Ok(None),
            None => plain::why_not(line, separator, self.header != HeaderKind::None),
        };
        let _ = cells::split(line, separator, false, &mut self.cells);
        Err(cause)
    }

    /// Also tells whether the line is used up. After a line of several numbers, it is not known
    /// where a row starts, so no more single ones are read.
    fn read_single<'a>(&'a mut self, text: Text<'a>, line: &'a str) -> (Next<'a>, bool) {
        self.is_unfinished = true;
        let (row, is_used) = match single::cell(line) {
            _ if plain::is_empty(line) => return (Next::Skipped, true),
            Some(cell) => match self.singles.push(text, cell, &self.wanted) {
                Some(row) => (row, true),
                None => return (Next::Skipped, true),
            },
            None => {
                self.header = HeaderKind::None;
                match self.singles.count_of_rows(line) {
                    Some(bad) => (Err(bad), false),
                    None => {
                        self.singles.hold(text, line);
                        (Err(RowError::NotOneNumber(line.into()).at(text.line)), true)
                    }
                }
            }
        };
        self.is_unfinished = false;
        (self.singles.record(row), is_used)
    }

    /// Whether this is the header again. One that moves the columns ends the run.
    #[cold]
    fn is_header(&self, text: Text<'_>, record: Span, is_comment: bool) -> Result<bool, LineError> {
        let ours = &self.headings;
        let found = Header::find(
            Text { is_last: true, ..text },
            (&record, record.end),
            &self.wanted.names,
            Some(ours.separator),
        );
        let Ok(Some((other, _))) = found else { return Ok(false) };
        let is_prose = is_comment && other.names.len() != ours.names.len();
        let is_data =
            |value: &str| is_number(value) && !self.wanted.names.iter().any(|name| name == value);
        let has_data =
            ours.columns.iter().any(|&column| is_data(value(text.tidy, &self.cells, column)))
                || other.columns == ours.columns && other.names.iter().any(|name| is_data(name));
        match other.names == ours.names {
            false if !is_prose && !has_data => {
                Err(RowError::OtherHeader(text.tidy[record].into()).at(text.line))
            }
            is_same => Ok(is_same),
        }
    }
}
