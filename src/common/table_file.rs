//! Loads a table from a file that may be damaged, or never end.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::error::{CliError, escape_path};
use super::solver::Solver;
use crate::table::format::{Container, FormatError, HEADER_BYTES, Kind, TableHeader};

/// The argument that replaces an embedded table.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct TableArg {
    /// Use this table file, or the puzzle's file in this folder, instead of the default one
    #[arg(long, value_name = "FILE|DIR")]
    pub table: Option<PathBuf>,
}

impl TableArg {
    /// Runs `work` with the chosen table, or else with the embedded one of the same puzzle.
    pub fn with(
        &self,
        embedded: Solver<'_>,
        work: impl FnOnce(Solver<'_>) -> Result<(), CliError>,
    ) -> Result<(), CliError> {
        match &self.table {
            Some(path) => TableFile::find(path, embedded.kind())?.with(work),
            None => work(embedded),
        }
    }
}

/// The file that `path` names or, for a folder, the table of each puzzle in it. There must be one.
pub fn table_paths(path: &Path) -> Result<Vec<PathBuf>, CliError> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let paths: Vec<PathBuf> = Kind::TABLES.iter().filter_map(|&it| table_in(path, it)).collect();
    if paths.is_empty() {
        return Err(CliError::Usage(format!("{}: no table is in this folder", escape_path(path))));
    }
    Ok(paths)
}

fn table_in(folder: &Path, kind: Kind) -> Option<PathBuf> {
    kind.file_names().iter().map(|name| folder.join(name)).find(|path| path.exists())
}

/// The bytes of a table file whose header and checksum are right.
pub struct TableFile {
    pub path: PathBuf,
    bytes: Vec<u8>,
}

impl TableFile {
    /// Reads a puzzle's table from a file, or from a folder of tables.
    pub fn find(path: &Path, kind: Kind) -> Result<Self, CliError> {
        if !path.is_dir() {
            return Self::read(path, Some(kind));
        }
        let kind = kind.table();
        let file = table_in(path, kind).ok_or_else(|| {
            CliError::Usage(format!(
                "{0}: no {kind} table is in this folder. \
                 `pourtable-gen build {kind} --out {0}` writes one",
                escape_path(path)
            ))
        })?;
        Self::read(&file, Some(kind))
    }

    /// Reads and checks a file. It reads no further than its header allows.
    pub fn read(path: &Path, expected: Option<Kind>) -> Result<Self, CliError> {
        let unreadable = |error: io::Error| CliError::reading(path, &error);
        let damaged = |damage: FormatError| CliError::in_file(path, damage);
        let file = File::open(path).map_err(unreadable)?;
        let mut bytes: Vec<u8> = Vec::new();
        (&file).take(HEADER_BYTES as u64).read_to_end(&mut bytes).map_err(unreadable)?;
        let header = TableHeader::read(&bytes).map_err(damaged)?;
        header.require(expected.unwrap_or(header.kind)).map_err(damaged)?;
        if let Some(metadata) = file.metadata().ok().filter(|metadata| metadata.is_file()) {
            header.require_length(metadata.len()).map_err(damaged)?;
        }
        // One byte more shows whether a stream goes on.
        let rest = header.length - HEADER_BYTES as u64 + 1;
        file.take(rest).read_to_end(&mut bytes).map_err(unreadable)?;
        Self::from_bytes(path, bytes)
    }

    /// Checks bytes that stand for the file at `path`.
    pub fn from_bytes(path: &Path, bytes: Vec<u8>) -> Result<Self, CliError> {
        Container::open(&bytes).map_err(|damage| CliError::in_file(path, damage))?;
        Ok(Self { path: path.to_owned(), bytes })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn container(&self) -> Container<'_> {
        Container::open_trusted(&self.bytes)
            .unwrap_or_else(|_| unreachable!("`from_bytes` opened them"))
    }

    /// Runs `work` on the table. If it meets an impossible entry, the failure names this file.
    pub fn with<T>(
        &self,
        work: impl FnOnce(Solver<'_>) -> Result<T, CliError>,
    ) -> Result<T, CliError> {
        work(Solver::new(self.container())).map_err(|failure| failure.in_table(&self.path))
    }
}
