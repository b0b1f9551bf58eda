//! Picks puzzles at random, by the length of their shortest solution.
//!
//! Every list here that is "by moves" holds the puzzles of K moves at index K.

mod catalogue;
mod exercise;
mod families;
mod glances;
mod piles;
mod prompt;
pub mod recipe;
mod shares;
mod unsolvable;
mod varied;
