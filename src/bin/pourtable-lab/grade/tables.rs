//! The tables of both puzzles, as any line may need either.

use std::path::Path;

use pourtable::common::error::CliError;
use pourtable::common::progress::NO_PROGRESS;
use pourtable::common::solver::Solver;
use pourtable::common::table_file::{TableFile, table_paths};
use pourtable::table::format::Kind;

use crate::embedded;
use crate::solver::AnySolver;

pub struct Tables<'a>([Solver<'a>; 2]);

impl Tables<'_> {
    /// Runs `work` with the tables at `path`, and the embedded one for a puzzle that has none there.
    pub fn with(
        path: Option<&Path>,
        work: impl FnOnce(&Tables<'_>) -> Result<(), CliError>,
    ) -> Result<(), CliError> {
        let Some(path) = path else { return work(&Tables(Kind::TABLES.map(embedded::solver))) };
        let files = table_paths(path)?.into_iter().map(|path| TableFile::read(&path, None));
        let files: Vec<TableFile> = files.collect::<Result<_, _>>()?;
        let tables = Kind::TABLES.map(|kind| {
            let mut solvers = files.iter().map(|file| Solver::new(file.container()));
            solvers.find(|solver| solver.kind() == kind).unwrap_or(embedded::solver(kind))
        });
        let blamed = if let [file] = &files[..] { &file.path } else { path };
        work(&Tables(tables)).map_err(|failure| failure.in_table(blamed))
    }

    /// A search shows no bar of its own, as that would be mixed with the bar of the whole job.
    pub fn solver(&self, kind: Kind) -> AnySolver<'_> {
        let [stones, jugs] = self.0;
        AnySolver { table: if kind == Kind::Stones { stones } else { jugs }, progress: NO_PROGRESS }
    }
}
