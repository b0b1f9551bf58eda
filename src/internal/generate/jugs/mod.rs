//! Builds and checks the jugs table.

pub mod audit;
pub mod sweep;
mod write;
