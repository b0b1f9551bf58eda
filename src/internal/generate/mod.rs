//! Builds and checks tables. Each puzzle has a `sweep` that searches, a `write` that lays the
//! results out, and an `audit` that checks a file by another method.

mod jugs;
mod outcome;
pub mod seal;
mod stones;

use crate::container::{Container, Kind};
use crate::internal::puzzle::progress::Progress;
use crate::jugs::table::JugsTable;
use crate::stones::table::StonesTable;
use outcome::{Built, Mismatch};

/// Builds a puzzle's table for inputs from 1 to `max`, on the current rayon pool.
pub fn build(puzzle: Kind, max: u32, progress: Progress) -> Result<Built, Mismatch> {
    assert!((1..=puzzle.limit()).contains(&max), "no {puzzle} table has the bound {max}");
    match puzzle {
        Kind::Stones => stones::sweep::build(max, progress),
        Kind::Jugs | Kind::Tap => jugs::sweep::build(max, progress),
    }
}

/// Checks a table by another method than its sweep, and returns the number of its entries.
pub fn audit(table: Container<'_>, progress: Progress) -> Result<u64, Mismatch> {
    match table.header.puzzle {
        Kind::Stones => stones::audit::audit(&StonesTable::from_container(table), progress),
        Kind::Jugs | Kind::Tap => jugs::audit::audit(&JugsTable::from_container(table), progress),
    }
}
