//! The table that `info` and `export` are asked about.

use std::path::Path;

use clap::ValueEnum;
use pourtable::container::Kind;
use pourtable::internal::cli::progress;
use pourtable::internal::cli::table_file::TableFile;
use pourtable::internal::generate;
use pourtable::internal::text::failure::Failure;

/// The puzzle that a word means, and its table. The word is a file, or else a puzzle's name. That
/// stands for the default table, as someone who installed the programs has no `data/`.
pub fn open(word: &Path, table: Option<&Path>) -> Result<(Kind, TableFile), Failure> {
    let named = word.to_str().and_then(|name| Kind::from_str(name, false).ok());
    match (named, table) {
        (Some(kind), Some(table)) => Ok((kind, TableFile::find(table, kind)?)),
        (None, Some(_)) => {
            Err(Failure::Usage("--table needs stones, jugs or tap in place of a file".to_owned()))
        }
        (Some(kind), None) if !word.exists() || word.is_dir() => {
            let built = generate::build(kind, kind.default_max(), progress::bar)
                .map_err(|mismatch| Failure::in_file(word, mismatch))?;
            Ok((kind, TableFile::from_bytes(word, built.file)?))
        }
        _ => TableFile::read(word, None).map(|file| (file.container().header.puzzle, file)),
    }
}
