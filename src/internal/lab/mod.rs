//! What `pourtable-lab` knows about the puzzles.

pub mod answers;
pub mod catalogue;
pub mod census;
pub mod draw;
mod pile_searches;
pub mod random;
pub mod selection;
