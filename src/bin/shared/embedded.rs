//! The embedded tables, for the two programs that need them.
//!
//! This is not in the library, which the generator must be able to use while a table is missing.

use pourtable::common::progress::Progress;
use pourtable::common::solver::Solver;
use pourtable::{JugsTable, StonesTable};

pub fn solver(progress: Progress) -> Solver<'static> {
    Solver { stones: StonesTable::embedded(), jugs: JugsTable::embedded(), progress }
}
