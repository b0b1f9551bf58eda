//! The query program: rows in, answers out.
//!
//! `run` takes each batch of rows from `input`, asks of it what `args` and `row_query` say, and hands
//! it to `output`.

pub mod args;
pub mod input;
pub mod output;
mod range;
mod row_query;
pub mod run;
