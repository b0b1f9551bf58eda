//! What the programs share. Only this package's programs, tests and benchmarks use it.
//!
//! `docs/architecture.md` says which of these modules may import which.

pub mod cli;
pub mod error;
pub mod generate;
pub mod input;
pub mod output;
pub mod progress;
pub mod puzzle;
