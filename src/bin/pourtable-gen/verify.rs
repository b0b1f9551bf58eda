//! `pourtable-gen verify`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indicatif::HumanCount;
use pourtable::internal::cli::table_file::TableFile;
use pourtable::internal::cli::{exit, progress};
use pourtable::internal::generate;
use pourtable::internal::text::failure::Failure;
use pourtable::internal::words::escape::shown;

/// Check the header, length and checksum of table files
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-gen verify data/stones.ptb data/pours.ptb
  pourtable-gen verify --deep data/pours.ptb")]
pub struct Verify {
    /// The table files
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Also check every entry against the rules of its puzzle
    #[arg(long)]
    deep: bool,
}

impl Verify {
    /// Checks every file, also after a bad one and after the output is closed.
    pub fn run(self) -> Result<(), Failure> {
        let check = |path: &PathBuf| -> Result<(), Failure> {
            let summary = self.check(path)?;
            Ok(writeln!(io::stdout(), "{}: ok: {summary}", shown(path))?)
        };
        let codes =
            self.files.iter().filter_map(|path| check(path).err()).map(|bad| exit::report(&bad));
        codes.max().map_or(Ok(()), |code| Err(Failure::Reported(code)))
    }

    fn check(&self, path: &Path) -> Result<String, Failure> {
        let file = TableFile::read(path, None)?;
        let table = file.container();
        let summary = format!("{} up to {}", table.header.puzzle, table.header.max);
        if !self.deep {
            return Ok(summary);
        }
        let entries = generate::audit(table, progress::bar)
            .map_err(|mismatch| Failure::in_file(path, mismatch))?;
        Ok(format!("{summary}, {} entries checked", HumanCount(entries)))
    }
}
