//! A puzzle and its answer as plain text, JSON, CSV or steps, and the words for a failure.

mod batch;
mod csv;
pub mod export;
pub mod failure;
pub mod json;
pub mod output;
pub mod printer;
pub mod steps;
