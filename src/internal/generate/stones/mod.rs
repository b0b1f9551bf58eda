//! Builds and checks the stones table.

pub mod audit;
pub mod sweep;
mod write;
