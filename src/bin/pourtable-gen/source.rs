//! The table that `info` and `export` are asked about.

use std::path::Path;

use pourtable::container::Puzzle;
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::cli::table_file::TableFile;
use pourtable::internal::generate;
use pourtable::internal::progress::Progress;

/// Reads a file. A puzzle's name, where no file has it, stands for its default table: someone
/// who installed the programs has no `data/`.
pub fn open(path: &Path) -> Result<TableFile, Failure> {
    let is_named = |puzzle: &Puzzle| path.as_os_str() == puzzle.name();
    match Puzzle::ALL.into_iter().find(is_named).filter(|_| !path.exists() || path.is_dir()) {
        Some(puzzle) => {
            let progress = Progress::labelled(puzzle.to_string());
            let mut built = generate::build(puzzle, puzzle.default_max(), &progress)
                .map_err(|mismatch| Failure::in_file(path, mismatch))?;
            TableFile::from_bytes(path, built.files.pop().unwrap_or_default())
        }
        None => TableFile::read(path, None),
    }
}
