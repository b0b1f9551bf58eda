//! Loads a table from a file that may be damaged, or never end.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::failure::{Failure, say};
use super::folder::table_in;
use crate::container::{Container, Damage, HEADER_BYTES, Header, Puzzle};
use crate::internal::escape::shown;
use crate::internal::table::Table;

/// The bytes of a table file whose header and checksum are right.
pub struct TableFile {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl TableFile {
    /// Reads a puzzle's table from a file, or from a folder of tables.
    pub fn find(path: &Path, puzzle: Puzzle) -> Result<Self, Failure> {
        if !path.is_dir() {
            return Self::read(path, Some(puzzle));
        }
        let file = table_in(path, puzzle, |warning| say(format_args!("warning: {warning}")));
        if !file.exists() {
            return Err(Failure::Usage(format!(
                "{0}: no {puzzle} table is in this folder. `pourtable-gen build {puzzle} --out {0}` writes one",
                shown(path)
            )));
        }
        Self::read(&file, Some(puzzle))
    }

    /// Reads every table that a file or a folder has. There must be one.
    pub fn find_all(path: &Path) -> Result<Vec<Self>, Failure> {
        if !path.is_dir() {
            return Ok(vec![Self::read(path, None)?]);
        }
        let is_there = |&puzzle: &Puzzle| table_in(path, puzzle, drop).exists();
        match Puzzle::ALL.into_iter().filter(is_there).collect::<Vec<Puzzle>>()[..] {
            [] => Err(Failure::Usage(format!("{}: no table is in this folder", shown(path)))),
            ref puzzles => puzzles.iter().map(|&puzzle| Self::find(path, puzzle)).collect(),
        }
    }

    /// Reads and checks a file. It reads no further than its header allows.
    pub fn read(path: &Path, expected: Option<Puzzle>) -> Result<Self, Failure> {
        let unreadable = |error: io::Error| Failure::reading(path, &error);
        let damaged = |damage: Damage| Failure::in_file(path, damage);
        let file = File::open(path).map_err(unreadable)?;
        let mut bytes: Vec<u8> = Vec::new();
        (&file).take(HEADER_BYTES as u64).read_to_end(&mut bytes).map_err(unreadable)?;
        let header = Header::read(&bytes).map_err(damaged)?;
        header.require(expected.unwrap_or(header.puzzle)).map_err(damaged)?;
        if let Some(metadata) = file.metadata().ok().filter(|metadata| metadata.is_file()) {
            header.require_length(metadata.len()).map_err(damaged)?;
        }
        // One byte more shows whether a stream goes on.
        let rest = header.length - HEADER_BYTES as u64 + 1;
        file.take(rest).read_to_end(&mut bytes).map_err(unreadable)?;
        Self::from_bytes(path, bytes)
    }

    /// Checks bytes that stand for the file at `path`.
    pub fn from_bytes(path: &Path, bytes: Vec<u8>) -> Result<Self, Failure> {
        Container::open(&bytes).map_err(|damage| Failure::in_file(path, damage))?;
        Ok(Self { path: path.to_owned(), bytes })
    }

    /// Its header, sections and checksum.
    pub fn container(&self) -> Container<'_> {
        Container::open_trusted(&self.bytes).expect("`from_bytes` opened these bytes")
    }

    /// The table in it.
    pub fn table(&self) -> Table<'_> {
        Table::new(self.container())
    }

    /// Runs `work` on the table. If it meets an impossible entry, the failure names this file.
    pub fn with<T>(
        &self,
        work: impl FnOnce(Table<'_>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        work(self.table()).map_err(|failure| failure.blaming(&self.path))
    }
}
