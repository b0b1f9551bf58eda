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
    let Some(puzzle) = named(path).filter(|_| !is_taken(path)) else {
        return TableFile::read(path, None);
    };
    let progress = Progress::labelled(puzzle.to_string());
    let mut built = generate::build(puzzle, puzzle.default_max(), &progress)
        .map_err(|mismatch| Failure::in_file(path, mismatch))?;
    TableFile::from_bytes(path, built.files.pop().unwrap_or_default())
}

/// The table that answers the puzzle of this name.
pub fn named(word: &Path) -> Option<Puzzle> {
    match word.to_str()? {
        "stones" => Some(Puzzle::Stones),
        "jugs" | "tap" => Some(Puzzle::Jugs),
        _ => None,
    }
}

/// Whether a file has this name.
pub fn is_taken(word: &Path) -> bool {
    word.exists() && !word.is_dir()
}
