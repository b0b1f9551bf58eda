//! Builds and checks tables. Each puzzle has a `sweep` that searches, a `write` that lays the
//! results out, and an `audit` that checks a file by another method.

pub mod jugs;
pub mod outcome;
pub mod seal;
pub mod stones;

use crate::container::Puzzle;
use crate::internal::progress::Progress;
use outcome::{Built, Mismatch};

/// Builds a puzzle's table for inputs from 1 to `max`, on the current rayon pool.
pub fn build(puzzle: Puzzle, max: u32, progress: &Progress) -> Result<Built, Mismatch> {
    assert!((1..=puzzle.limit()).contains(&max), "no {puzzle} table has the bound {max}");
    match puzzle {
        Puzzle::Stones => stones::sweep::build(max, progress),
        Puzzle::Jugs => jugs::sweep::build(max, progress),
    }
}
