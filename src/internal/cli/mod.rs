//! Arguments, exit codes and table files, and the run of the query program.

pub mod args;
pub mod query_args;
mod row_query;
pub mod runner;
pub mod source;
pub mod table_file;
