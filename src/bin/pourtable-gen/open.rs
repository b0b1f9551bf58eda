//! Opens the table that an argument names.

use std::path::Path;

use clap::ValueEnum;
use pourtable::common::error::CliError;
use pourtable::common::progress;
use pourtable::common::table_file::TableFile;
use pourtable::generate;
use pourtable::table::format::Kind;

/// The puzzle that a word means, and its table. The word is a file, or else a puzzle's name.
pub fn open_table(word: &Path, table: Option<&Path>) -> Result<(Kind, TableFile), CliError> {
    match (as_name(word, table).and_then(|name| Kind::from_str(name, false).ok()), table) {
        (Some(kind), _) => Ok((kind, table_of(kind, table)?)),
        (None, Some(_)) => {
            Err(CliError::Usage("--table needs stones, jugs or tap in place of a file".to_owned()))
        }
        (None, None) => TableFile::read(word, None).map(|it| (it.container().header.kind, it)),
    }
}

/// The word, unless it stands for a file that has this name.
pub fn as_name<'a>(word: &'a Path, table: Option<&Path>) -> Option<&'a str> {
    word.to_str().filter(|_| table.is_some() || !word.exists() || word.is_dir())
}

/// A puzzle's table at this path or else its default one, built in memory, as someone who installed
/// the programs has no `data/`.
pub fn table_of(kind: Kind, table: Option<&Path>) -> Result<TableFile, CliError> {
    let name = Path::new(kind.name());
    match table {
        Some(path) => TableFile::find(path, kind),
        None => match generate::build(kind, kind.default_max(), progress::bar) {
            Ok(built) => TableFile::from_bytes(name, built.file),
            Err(mismatch) => Err(CliError::in_file(name, mismatch)),
        },
    }
}
