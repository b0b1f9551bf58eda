//! What the programs know about the puzzles.
//!
//! A `rules::Puzzle` has a start, which is a `state`, and a `target`. An `action` takes it from one
//! state to the next. The `solver` answers from a table where a `question` leads to one, and by a
//! `search` elsewhere. `obstacle` says why there is no solution.

pub(crate) mod action;
pub mod census;
pub(crate) mod hashing;
pub(crate) mod keys;
pub mod obstacle;
pub(crate) mod piles;
pub mod progress;
pub mod question;
pub mod rules;
pub mod search;
mod seen;
pub mod solver;
pub(crate) mod state;
pub(crate) mod target;
