//! Everything but the reader. Only this package's programs and tests use it.

pub mod cli;
pub mod escape;
pub mod generate;
pub mod keys;
pub mod lab;
pub mod piles;
pub mod progress;
pub mod rows;
pub mod table;
