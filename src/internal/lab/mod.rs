//! What `pourtable-lab` does with the puzzles.

pub mod answers;
pub mod draw;
pub mod grade;
pub mod judge;
pub mod page;
mod pile_searches;
mod random;
pub mod sample;
pub mod selection;
pub mod test_files;
