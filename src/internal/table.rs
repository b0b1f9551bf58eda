//! A table whose puzzle is known only at run time.

use crate::container::{Container, Puzzle};
use crate::jugs::table::JugsTable;
use crate::stones::table::StonesTable;

/// A table of either puzzle.
#[derive(Clone, Copy)]
pub enum Table<'a> {
    /// A stones table.
    Stones(StonesTable<'a>),
    /// A jugs table.
    Jugs(JugsTable<'a>),
}

impl<'a> Table<'a> {
    /// The table in a container.
    pub fn new(container: Container<'a>) -> Self {
        match container.header.puzzle {
            Puzzle::Stones => Self::Stones(StonesTable::from_container(container)),
            Puzzle::Jugs => Self::Jugs(JugsTable::from_container(container)),
        }
    }

    /// Its puzzle.
    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Stones(_) => Puzzle::Stones,
            Self::Jugs(_) => Puzzle::Jugs,
        }
    }

    /// Its bound.
    pub fn max(&self) -> u32 {
        match self {
            Self::Stones(table) => table.max(),
            Self::Jugs(table) => table.max(),
        }
    }
}
