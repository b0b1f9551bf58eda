//! Reads rows of three numbers as people type and save them. `docs/input.md` has the grammar.
//!
//! `sniff` looks at the first lines of the `buffer`, which gives a `dialect`. The `reader` then only goes
//! forward, with a `parser` of that. Below a `header` with other columns, records are CSV: see
//! `csv`. Otherwise any line of three numbers is a row: see `plain`, and `fast` for the clean ones.
//! `cells` splits them all.

pub mod buffer;
pub(crate) mod cells;
pub mod columns;
mod comment;
mod csv;
mod dialect;
pub(crate) mod error;
mod fast;
pub mod header;
mod parser;
pub(crate) mod plain;
pub mod reader;
pub mod record;
mod single;
mod sniff;

/// The three numbers of a puzzle.
pub type Row = [u32; 3];

/// The most bytes in a line or a quoted field.
const MAX_LINE: usize = 1 << 20;

/// Where a line or a cell lies in some text.
type Span = std::ops::Range<usize>;
