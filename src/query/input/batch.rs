//! Right rows that follow one another, to be answered together.

use super::header::Header;
use super::lines::Line;
use crate::common::question::Row;
use std::num::NonZeroU32;

/// So many rows and their answers stay in the fastest cache.
pub const MAX_ROWS: usize = 1024;

/// What a batch is made of. It is used again for the next.
pub struct Store {
    pub count: usize,
    pub numbers: [u32; 3 * MAX_ROWS + 1],
    pub amounts: [Option<NonZeroU32>; MAX_ROWS],
    /// Where the line after each row starts.
    pub ends: [u32; MAX_ROWS],
    /// The index and line of the first row, and of each other that `fast` did not read.
    pub loose: Vec<(usize, Line)>,
}

impl Store {
    /// A row is stored as one vector, whose last number the next row overwrites.
    #[inline(always)]
    pub fn set(&mut self, row: usize, numbers: [u32; 4], end: usize) {
        self.numbers[3 * row..][..4].copy_from_slice(&numbers);
        (self.amounts[row], self.ends[row]) = (NonZeroU32::new(numbers[3]), end as u32);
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
    /// What each has in the first of the header's `others`, if `fast` read a number there.
    pub(crate) amounts: &'a [Option<NonZeroU32>],
    pub(crate) header: &'a Header,
    pub(super) store: &'a Store,
    pub(super) text: &'a [u8],
}

impl<'a> Batch<'a> {
    /// The number of a row's first line, its record, and whether that is a line of strict CSV.
    pub fn record(&self, row: usize) -> (u64, &'a [u8], bool) {
        let (line, is_strict) = self.store.line(row);
        let text = &self.text[line.start..line.end];
        (line.number, text.strip_suffix(b"\r").unwrap_or(text), is_strict)
    }
}
