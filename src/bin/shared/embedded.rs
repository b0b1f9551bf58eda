//! The embedded tables, for the two programs that need them.
//!
//! This is not in the library, which the generator must be able to use while a table is missing.

use pourtable::common::solver::Solver;
use pourtable::table::format::Kind;
use pourtable::{JugsTable, StonesTable};

pub fn solver(kind: Kind) -> Solver<'static> {
    match kind {
        Kind::Stones => Solver::Stones(StonesTable::embedded()),
        Kind::Jugs | Kind::Tap => Solver::Jugs(JugsTable::embedded()),
    }
}
