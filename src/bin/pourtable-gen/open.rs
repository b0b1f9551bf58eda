//! Opens the table that an argument names.

use std::path::Path;

use clap::ValueEnum;
use pourtable::common::error::CliError;
use pourtable::common::progress;
use pourtable::common::table_file::TableFile;
use pourtable::generate;
use pourtable::table::format::Kind;

/// The puzzle that a word means, and its table. The word is a file, or else a puzzle's name. That
/// stands for the default table, as someone who installed the programs has no `data/`.
pub fn open_table(word: &Path, table: Option<&Path>) -> Result<(Kind, TableFile), CliError> {
    let named = word.to_str().and_then(|name| Kind::from_str(name, false).ok());
    match (named, table) {
        (Some(kind), Some(table)) => Ok((kind, TableFile::find(table, kind)?)),
        (None, Some(_)) => {
            Err(CliError::Usage("--table needs stones, jugs or tap in place of a file".to_owned()))
        }
        (Some(kind), None) if !word.exists() || word.is_dir() => {
            Ok((kind, default_table(word, kind)?))
        }
        _ => TableFile::read(word, None).map(|file| (file.container().header.kind, file)),
    }
}

/// Builds a puzzle's default table in memory. Messages call it `name`.
pub fn default_table(name: &Path, kind: Kind) -> Result<TableFile, CliError> {
    let built = generate::build(kind, kind.default_max(), progress::bar)
        .map_err(|mismatch| CliError::in_file(name, mismatch))?;
    TableFile::from_bytes(name, built.file)
}
