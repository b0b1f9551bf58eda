//! What `pourtable-lab` knows about the puzzles.

pub mod action;
pub mod answers;
pub mod catalogue;
pub mod census;
pub mod custom;
pub mod draw;
pub mod grade;
mod hashing;
mod pile_searches;
pub mod random;
pub mod selection;
