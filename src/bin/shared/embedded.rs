//! The embedded tables, for the two programs that need them.
//!
//! This is not in the library, which the generator must be able to use while a table is missing.

use std::path::PathBuf;

use pourtable::container::Puzzle;
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::cli::table_file::TableFile;
use pourtable::internal::table::Table;

#[derive(clap::Args)]
pub struct TableChoice {
    /// Use this table file, or the puzzle's file in this folder, instead of the embedded one
    #[arg(long, value_name = "FILE|DIR")]
    pub table: Option<PathBuf>,
}

impl TableChoice {
    pub fn with(
        &self,
        puzzle: Puzzle,
        work: impl FnOnce(Table<'_>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        match (&self.table, puzzle) {
            (Some(path), _) => TableFile::find(path, puzzle)?.with(work),
            (None, Puzzle::Stones) => work(Table::Stones(pourtable::StonesTable::embedded())),
            (None, Puzzle::Jugs) => work(Table::Jugs(pourtable::JugsTable::embedded())),
        }
    }
}
