//! Makes and checks `stones.ptb`.

pub mod sweep;
pub mod verify;
