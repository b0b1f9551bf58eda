//! Everything but the reader. Only this package's programs and tests use it.
//!
//! `docs/architecture.md` says which of these rooms may import which.

pub mod cli;
pub mod generate;
pub mod lab;
pub mod puzzle;
pub mod rows;
pub mod text;
pub mod words;
