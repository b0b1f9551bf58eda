//! Right rows that follow one another, to be answered together.

use std::borrow::Cow;

use super::cells::Cells;
use super::header::Header;
use super::lines::Line;
use crate::common::question::Row;

/// So many rows and their answers stay in the fastest cache.
pub const MAX_ROWS: usize = 1024;

/// What a batch is made of. It is used again for the next.
pub struct Store {
    pub count: usize,
    pub numbers: [u32; 3 * MAX_ROWS + 1],
    pub amounts: [Option<u32>; MAX_ROWS],
    /// Where each row's cells in the header's `others` start and end, if it has such columns.
    pub others: [[[u32; 2]; 2]; MAX_ROWS],
    /// Where the line after each row starts.
    pub ends: [u32; MAX_ROWS],
    /// The index and line of the first row, and of each other that `fast` did not read.
    pub loose: Vec<(usize, Line)>,
}

impl Store {
    pub fn new() -> Box<Self> {
        let (numbers, amounts, others) = ([0; _], [None; _], [[[0; 2]; 2]; _]);
        Box::new(Self { count: 0, numbers, amounts, others, ends: [0; _], loose: Vec::new() })
    }

    /// A row is stored as one vector. Its last number may be an amount, and the next row overwrites it.
    #[inline(always)]
    pub fn set(&mut self, row: usize, numbers: [u32; 4], is_amount: bool, end: usize) {
        self.numbers[3 * row..][..4].copy_from_slice(&numbers);
        (self.amounts[row], self.ends[row]) = (is_amount.then_some(numbers[3]), end as u32);
    }

    /// Adds a row that the general reader found in these cells.
    #[inline(always)]
    pub fn push(&mut self, [a, b, c]: Row, cells: &Cells<'_>, line: Line, header: &Header) {
        let amount = header.others.first().and_then(|&column| cells.plain_number(column));
        self.set(self.count, [a, b, c, amount.unwrap_or(0)], amount.is_some(), line.next);
        for (span, &column) in self.others[self.count].iter_mut().zip(&header.others) {
            let cell = cells.cells.get(column).map_or([0; 2], |cell| cells.span(cell));
            *span = cell.map(|place| (line.start + place) as u32);
        }
        self.loose.push((self.count, line));
        self.count += 1;
    }

    pub fn clear(&mut self) {
        self.count = 0;
        self.loose.clear();
    }

    /// `text` is what the rows were read from.
    pub fn batch<'a>(&'a self, header: &'a Header, text: &'a [u8]) -> Batch<'a> {
        let (rows, amounts) = (self.numbers.as_chunks().0, &self.amounts);
        Batch {
            rows: &rows[..self.count],
            amounts: &amounts[..self.count],
            header,
            store: self,
            text,
        }
    }

    /// Where a row lies, perhaps with the CR of its CRLF, and whether that is a line of strict CSV.
    #[inline]
    pub fn line(&self, row: usize) -> (Line, bool) {
        let (index, line) = self.loose[self.loose.partition_point(|&(at, _)| at <= row) - 1];
        if index == row {
            return (line, false);
        }
        let [start, next] = [self.ends[row - 1] as usize, self.ends[row] as usize];
        let number = line.last + (row - index) as u64;
        (Line { number, last: number, start, end: next - 1, next }, true)
    }
}

/// Rows, and the records that they were read from.
pub struct Batch<'a> {
    pub rows: &'a [Row],
    /// What each has in the first of the header's `others`, if that is plainly a number.
    pub(crate) amounts: &'a [Option<u32>],
    pub(crate) header: &'a Header,
    store: &'a Store,
    text: &'a [u8],
}

impl<'a> Batch<'a> {
    /// What a row holds in one of the header's `others`.
    #[inline]
    pub(crate) fn value(&self, row: usize, column: usize) -> Cow<'a, str> {
        let [start, end] = self.store.others[row][usize::from(column != self.header.others[0])];
        self.header.syntax.value(&self.text[start as usize..end as usize])
    }

    /// The number of a row's first line, its record, and whether that is a line of strict CSV.
    pub fn record(&self, row: usize) -> (u64, &'a [u8], bool) {
        let (line, is_strict) = self.store.line(row);
        let text = &self.text[line.start..line.end];
        (line.number, text.strip_suffix(b"\r").unwrap_or(text), is_strict)
    }
}
