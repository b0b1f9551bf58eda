//! Builds and checks the jugs table.

pub mod audit;
mod bfs;
pub mod sweep;
mod write;
