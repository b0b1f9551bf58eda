//! Reads rows of three numbers as people type and save them. `docs/input.md` has the grammar.
//!
//! `top` reads `lines` until they show a `header`, or that there is none. Below a header with other
//! columns, records are CSV: see `sheet`. Otherwise any line of three numbers is a row: see `loose`,
//! and `fast` for the clean ones. `reader` puts these together.

pub(crate) mod cells;
mod comment;
pub mod error;
mod fast;
pub(crate) mod header;
pub(crate) mod lines;
pub(crate) mod loose;
pub mod reader;
mod sheet;
mod single;
mod top;
pub mod wanted;

/// The three numbers of a puzzle.
pub type Row = [u32; 3];

/// The most bytes in a line or a quoted field.
const LONGEST: usize = 1 << 20;

/// Where a line or a cell lies in the text that is held.
type Span = std::ops::Range<usize>;
