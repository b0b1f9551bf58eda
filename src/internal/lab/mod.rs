//! What `pourtable-lab` knows about the puzzles.

pub mod action;
pub mod answers;
pub mod census;
pub mod custom;
pub mod draw;
pub mod game;
pub mod grade;
mod hashing;
mod pile_searches;
pub mod random;
pub mod sample;
pub mod selection;
