//! Builds and checks the jugs tables. One sweep feeds both versions.

pub mod audit;
mod bfs;
pub mod sweep;
mod write;
mod write_v1;
