//! What the programs share: arguments, exit codes, table files and progress bars.

pub mod arguments;
pub mod asked;
pub mod enquiry;
pub mod exit;
mod hints;
pub mod progress;
pub mod table_file;
