//! Numbers and phrases as people write them. Nothing here knows a puzzle.

pub mod escape;
pub(crate) mod number;
pub mod phrase;
