//! The three puzzles that the tables answer.

use crate::internal::table::Table;
use crate::jugs::table::JugsTable;
use crate::stones::table::StonesTable;

/// A kind of puzzle, with the table that answers it.
#[derive(Clone, Copy)]
pub enum Game<'a> {
    /// Three piles.
    Stones(StonesTable<'a>),
    /// Three jugs.
    Jugs(JugsTable<'a>),
    /// Two jugs and a tap.
    Tap(JugsTable<'a>),
}

impl<'a> Game<'a> {
    /// Its table.
    pub fn table(self) -> Table<'a> {
        match self {
            Self::Stones(table) => Table::Stones(table),
            Self::Jugs(table) | Self::Tap(table) => Table::Jugs(table),
        }
    }
}
