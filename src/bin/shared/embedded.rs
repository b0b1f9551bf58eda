//! The embedded tables, for the two programs that need them.
//!
//! This is not in the library, which the generator must be able to use while a table is missing.

use pourtable::container::Puzzle;
use pourtable::internal::table::Table;

pub fn table(puzzle: Puzzle) -> Table<'static> {
    match puzzle {
        Puzzle::Stones => Table::Stones(pourtable::StonesTable::embedded()),
        Puzzle::Jugs => Table::Jugs(pourtable::JugsTable::embedded()),
    }
}
