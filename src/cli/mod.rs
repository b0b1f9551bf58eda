//! What the three programs share.

pub mod arguments;
pub mod explain;
mod failure;
pub mod json;
mod output;
mod table_file;

pub use failure::{Failure, run, say};
pub use output::Output;
pub use table_file::{Table, TableFile};
