//! Makes and checks `pours.ptb`.

mod bfs;
pub mod sweep;
pub mod verify;
mod write;
