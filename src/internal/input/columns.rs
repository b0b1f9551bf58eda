//! What the caller wants from each row.

use super::Row;
use super::error::RowError;
use crate::number;
use crate::text::{escape, join_with_and};

/// The columns to read, and the numbers that they may hold.
#[derive(Clone)]
pub struct ColumnSpec {
    /// What a header calls the three numbers, in lower case.
    pub(crate) names: [String; 3],
    /// Whether the user chose those names, so that there must be a header.
    pub(crate) needs_header: bool,
    /// A fourth column, whose text the caller reads.
    pub(crate) extra: Option<String>,
    /// Numbers are from 1 to this.
    pub(crate) max: u32,
    /// If the third may instead be any whole number from 0: the largest that can be of use.
    pub(crate) free_last: Option<u32>,
    /// Whether someone waits for a reply to each line, so that none can be taken for a title.
    pub(crate) is_typed: bool,
}

impl ColumnSpec {
    /// Columns a, b and c, from 1 to `max`.
    pub fn up_to(max: u32) -> Self {
        let names = ["a", "b", "c"].map(String::from);
        Self { names, needs_header: false, extra: None, max, free_last: None, is_typed: false }
    }

    /// The names, for a message.
    pub(super) fn listed(&self) -> String {
        join_with_and(self.names.iter().chain(&self.extra).map(|name| escape(name.as_bytes())))
    }

    /// Reads three cells. An error comes with the place of its cell.
    #[inline]
    pub(super) fn row(&self, cells: [&str; 3]) -> Result<Row, (usize, RowError)> {
        let mut row: Row = [0; 3];
        for (place, cell) in cells.into_iter().enumerate() {
            let bound = self.free_last.filter(|_| place == 2).unwrap_or(self.max);
            row[place] = number::parse_whole(cell, bound).map_err(|cause| (place, cause.into()))?;
        }
        let bounded = &row[..3 - usize::from(self.free_last.is_some())];
        let Some(place) = bounded.iter().position(|number| !(1..=self.max).contains(number)) else {
            return Ok(row);
        };
        let largest = bounded.iter().copied().fold(0, u32::max);
        Err((place, RowError::OutOfRange { text: cells[place].into(), largest }))
    }
}
