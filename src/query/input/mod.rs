//! Reads rows of three numbers as people type and save them. `docs/input.md` has the grammar.
//!
//! `sniff` looks at the first `lines`, and gives a `header`. The `reader` then splits each `record`
//! into `cells` as that says, and adds it to a `batch` if it has its three numbers. Only a record
//! that has not is asked what `kind` of line it is. `fast` fills the same batch in less time.
//!
//! One rule holds throughout: a line that could be a row is answered or refused, never skipped.

mod batch;
mod cells;
mod columns;
mod error;
mod fast;
mod header;
mod kind;
mod lines;
mod reader;
mod record;
mod sniff;
mod totals;

pub use batch::Batch;
pub use cells::{Cells, Syntax, is_well_quoted};
pub use columns::{ColumnSpec, column_name};
pub use error::{LineError, ReadError, RowError};
pub use header::Header;
pub use lines::{BYTE_ORDER_MARK, decoded};
pub use reader::{Next, Rows};
