//! The embedded tables, for the two programs that need them.
//!
//! This is not in the library, which the generator must be able to use while a table is missing.

use pourtable::internal::{Puzzle, Table};

/// The puzzle's table, or a compile error that says how to regenerate it.
pub fn table(puzzle: Puzzle) -> Table<'static> {
    cfg_select! {
        tables => match puzzle {
            Puzzle::Stones => Table::Stones(pourtable::StonesTable::embedded()),
            Puzzle::Jugs => Table::Jugs(pourtable::JugsTable::embedded()),
        },
        _ => compile_error!(env!("POURTABLE_PROBLEM")),
    }
}
