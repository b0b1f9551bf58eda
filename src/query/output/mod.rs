//! Answers as plain text, JSON, CSV or steps. The `printer` looks them up, and chooses among those.

pub mod buffer;
pub mod csv;
pub mod json;
pub mod printer;
pub mod steps;
