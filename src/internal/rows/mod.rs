//! Reads rows of three numbers as people type and save them. `docs/input.md` has the grammar.
//!
//! `top` looks at the first lines of the `input`, which gives a `layout`. The `reader` then only goes
//! forward, with a `follower` of that. Below a `header` with other columns, records are CSV: see
//! `sheet`. Otherwise any line of three numbers is a row: see `loose`, and `fast` for the clean ones.
//! `cells` splits them all.

pub(crate) mod cells;
mod comment;
pub(crate) mod error;
mod fast;
mod follower;
pub(crate) mod header;
pub(crate) mod input;
mod layout;
pub(crate) mod loose;
pub mod reader;
pub mod record;
mod sheet;
mod single;
mod top;
pub mod wanted;

/// The three numbers of a puzzle.
pub type Row = [u32; 3];

/// The most bytes in a line or a quoted field.
const LONGEST: usize = 1 << 20;

/// Where a line or a cell lies in some text.
type Span = std::ops::Range<usize>;
