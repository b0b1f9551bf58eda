//! Arguments, exit codes and table files, and the run of the query program.

pub mod args;
pub mod query_args;
pub mod runner;
pub mod table_file;
