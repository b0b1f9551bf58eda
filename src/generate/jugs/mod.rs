//! Makes and checks `pours.ptb`, and checks the older `jugs.ptb`.

mod bfs;
pub mod sweep;
pub mod v1;
pub mod verify;
mod write;
