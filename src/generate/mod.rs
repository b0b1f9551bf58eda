//! Builds and verifies tables. Each puzzle's folder has its `sweep`, and a `verify` that checks a
//! file by another method.

pub mod file;
pub mod jugs;
pub mod mismatch;
mod stones;

use crate::common::progress::Progress;
use crate::table::format::{Container, Kind};
use crate::{JugsTable, StonesTable};
use file::Built;
use mismatch::Mismatch;

/// Builds a puzzle's table for inputs from 1 to `max`, on the current rayon pool.
pub fn build(kind: Kind, max: u32, progress: Progress) -> Result<Built, Mismatch> {
    assert!((1..=kind.limit()).contains(&max), "no {kind} table has the bound {max}");
    match kind {
        Kind::Stones => stones::sweep::build(max, progress),
        Kind::Jugs | Kind::Tap => jugs::sweep::build(max, progress),
    }
}

/// Checks a table by another method than its sweep, and returns the number of its entries.
pub fn verify(table: Container<'_>, progress: Progress) -> Result<u64, Mismatch> {
    match table.header.kind {
        Kind::Stones => stones::verify::verify(&StonesTable::from_container(table), progress),
        Kind::Jugs | Kind::Tap if table.header.version == 1 => jugs::v1::verify(table, progress),
        Kind::Jugs | Kind::Tap => jugs::verify::verify(&JugsTable::from_container(table), progress),
    }
}
