//! Reads rows of three numbers as people type and save them. `docs/input.md` has the grammar.
//!
//! `sniff` looks at the first `lines`, and gives a `dialect`. The `reader` then only follows that:
//! it splits each record into `cells`, or leaves runs of clean rows to `fast`.
//!
//! One rule holds throughout: a line that could be a row is answered or refused, never skipped.

mod cells;
mod columns;
mod dialect;
mod error;
mod fast;
mod lines;
mod reader;
mod sniff;

pub use cells::Cells;
pub(crate) use cells::is_well_quoted;
pub(crate) use columns::column_name;
pub use columns::{ColumnSpec, Header};
pub use error::{LineError, ReadError, RowError};
pub use fast::CleanRows;
pub use lines::{BYTE_ORDER_MARK, decoded};
pub use reader::{Next, Record, Rows};

/// The three numbers of a puzzle.
pub type Row = [u32; 3];

/// The most bytes in a line, or in a record of several lines.
const MAX_RECORD: usize = 1 << 20;
