//! Reads the records of an input, in constant memory.

use std::io::Read;

use super::comment::{is_comment, words};
use super::error::{BadLine, Cause, ReadError};
use super::header::Headings;
use super::lines::Lines;
use super::loose::Split;
use super::sheet::{self, Sheet};
use super::single::Singles;
use super::top::{self, Start};
use super::wanted::Wanted;
use super::{Row, Span, fast};

enum Layout {
    /// Three numbers a line, and whether a header stands above them.
    Loose {
        has_header: bool,
    },
    Singles(Singles),
    Sheet(Sheet),
}

/// The records below the top of an input.
pub struct Rows<'a> {
    /// The columns.
    pub headings: Headings,
    /// The column of [`Wanted::extra`].
    pub(crate) extra: Option<usize>,
    wanted: Wanted,
    lines: Lines<'a>,
    layout: Layout,
    /// Then so may a later header be.
    is_header_a_comment: bool,
    cells: Vec<Span>,
    has_rows: bool,
}

/// Rows that were read in bulk.
#[derive(Default)]
pub struct Batch {
    /// Their numbers.
    pub rows: Vec<Row>,
    /// Their lines, which are CSV as they stand. It is empty if their cells are just the numbers.
    pub(crate) lines: Vec<u8>,
}

/// A row, an empty record, or a wrong one. Comments and repeats of the header are left out.
pub struct Record<'a> {
    /// Its first line.
    pub(crate) line: u64,
    /// `None` if it is empty.
    pub row: Result<Option<Row>, BadLine>,
    raw: &'a [u8],
    tidy: &'a str,
    cells: &'a [Span],
}

impl<'a> Record<'a> {
    /// What a cell holds, less its spaces and quotes.
    pub(crate) fn value(&self, column: usize) -> &'a str {
        sheet::value(self.tidy, self.cells, column)
    }

    /// Exactly `width` cells, as written. The last takes in any surplus that is not empty.
    pub fn cells(&self, width: usize) -> impl Iterator<Item = &'a [u8]> {
        let Self { raw, tidy, cells, .. } = *self;
        let surplus =
            cells.iter().skip(width).rfind(|cell| !tidy[(*cell).clone()].trim().is_empty());
        (0..width).map(move |column| match (cells.get(column), surplus) {
            (Some(cell), Some(last)) if column + 1 == width => &raw[cell.start..last.end],
            (cell, _) => cell.map_or(&[][..], |cell| &raw[cell.clone()]),
        })
    }
}

impl<'a> Rows<'a> {
    /// Reads as far as the first record.
    pub fn open(source: impl Read + 'a, wanted: Wanted) -> Result<Self, ReadError> {
        let mut lines = Lines::new(source);
        let start = top::find_start(&mut lines, &wanted)?;
        let stop = |cause: Cause| ReadError::Stop(cause.at(lines.line + 1));
        let is_header_a_comment = matches!(start, Start::Header(_, true));
        let (headings, layout) = match start {
            Start::Header(headings, _) => (headings, Layout::Loose { has_header: true }),
            _ if wanted.needs_header => return Err(stop(Cause::NoSuchColumn(wanted.listed()))),
            Start::Rows(mark) => {
                (Headings::implied(&wanted.names, mark), Layout::Loose { has_header: false })
            }
            Start::Singles => {
                (Headings::implied(&wanted.names, b','), Layout::Singles(Singles::default()))
            }
        };
        let extra =
            wanted.extra.as_ref().map(|name| headings.column(name)).transpose().map_err(stop)?;
        let layout =
            if headings.is_sheet() { Layout::Sheet(Sheet::new(&headings, extra)) } else { layout };
        Ok(Self {
            headings,
            extra,
            wanted,
            lines,
            layout,
            is_header_a_comment,
            cells: Vec::new(),
            has_rows: false,
        })
    }

    /// Whether the input started with one, in UTF-8.
    pub(crate) fn has_byte_order_mark(&self) -> bool {
        self.lines.has_byte_order_mark
    }

    /// Fills `batch` with the clean rows at hand.
    pub fn read_clean(&mut self, batch: &mut Batch) -> Result<(), ReadError> {
        let Batch { rows, lines } = batch;
        let Wanted { max, free_last, .. } = self.wanted;
        let limits = [max, max, if free_last.is_some() { 9999 } else { max }];
        rows.clear();
        lines.clear();
        self.lines.skip(|bytes| {
            let taken = match &mut self.layout {
                Layout::Loose { .. } if self.headings.columns == [0, 1, 2] => {
                    fast::read_clean_rows(bytes, limits, rows)
                }
                Layout::Sheet(sheet) => {
                    let taken = sheet.read_clean(bytes, limits, rows);
                    lines.extend_from_slice(&bytes[..taken]);
                    taken
                }
                _ => 0,
            };
            (taken, rows.len())
        })?;
        self.has_rows |= !rows.is_empty();
        Ok(())
    }

    /// The next record, or `None` at the end.
    #[inline]
    pub fn read(&mut self) -> Result<Option<Record<'_>>, ReadError> {
        let (line, row) = loop {
            self.lines.forget();
            self.cells.clear();
            if let Layout::Singles(singles) = &mut self.layout {
                let row = singles.read(&mut self.lines, &mut self.cells, &self.wanted);
                if singles.is_out_of_step {
                    self.layout = Layout::Loose { has_header: false };
                }
                let Some(row) = row.transpose() else { return Ok(None) };
                break (self.lines.line, row.map(Some));
            }
            let Some(line) = self.lines.read()? else {
                return if self.has_rows { Ok(None) } else { Err(ReadError::NoRows) };
            };
            let (number, text) = (self.lines.line, self.lines.text(&line));
            let row = match &mut self.layout {
                Layout::Sheet(sheet) if !sheet.is_comment(text) => {
                    sheet.read(&mut self.lines, &line, &mut self.cells, &self.wanted)
                }
                &mut Layout::Loose { has_header } if !is_comment(text) => {
                    self.loose_row(&line, has_header)
                }
                _ if self.is_header_a_comment => {
                    self.is_header(self.lines.span(words(text)), number)?;
                    continue;
                }
                _ => continue,
            };
            let record =
                line.start..self.cells.last().map_or(line.end, |last| last.end.max(line.end));
            if !(matches!(row, Err(ReadError::Record(_))) && self.is_header(record, number)?) {
                break (number, row);
            }
        };
        let row = match row {
            Err(ReadError::Record(bad)) => Err(bad),
            other => Ok(other?),
        };
        self.has_rows |= !matches!(row, Ok(None));
        Ok(Some(Record {
            line,
            row,
            raw: &self.lines.raw,
            tidy: &self.lines.tidy,
            cells: &self.cells,
        }))
    }

    #[inline(never)]
    fn loose_row(&mut self, line: &Span, has_header: bool) -> Result<Option<Row>, ReadError> {
        let text = self.lines.text(line);
        let is_tabbed = has_header && !self.is_header_a_comment && self.headings.delimiter == b'\t';
        let split = Split::new(text, is_tabbed);
        self.cells.extend(split.cells.iter().map(|cell| self.lines.span(cell)));
        let row = (!split.cells.is_empty()).then(|| split.row(self.headings.columns, &self.wanted));
        let is_labelled = || {
            has_header && !split.is_mixed && matches!(split.numbers()[..], [_, true, true, true])
        };
        let cause = |cause: Cause| if is_labelled() { Cause::RowLabel(text.into()) } else { cause };
        Ok(row.transpose().map_err(|error| cause(error).at(self.lines.line))?)
    }

    /// Whether this is the header again. One that moves the columns ends the run.
    #[cold]
    fn is_header(&self, record: Span, line: u64) -> Result<bool, ReadError> {
        let (ours, text) = (&self.headings, self.lines.text(&record));
        let is_prose =
            |other: &Headings| self.is_header_a_comment && other.names.len() != ours.names.len();
        match Headings::find_within(&self.lines, &record, &self.wanted, Some(ours.delimiter)) {
            Some(other) if other.names == ours.names => Ok(true),
            Some(other) if !is_prose(&other) && !text.contains(char::is_numeric) => {
                Err(ReadError::Stop(Cause::OtherHeader(text.into()).at(line)))
            }
            _ => Ok(false),
        }
    }
}
