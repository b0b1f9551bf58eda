//! `pourtable-gen verify`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indicatif::HumanCount;
use pourtable::common::error::{self, CliError, escape_path};
use pourtable::common::progress;
use pourtable::common::table_file::{TableFile, table_paths};
use pourtable::generate;

/// Check the header, length and checksum of table files
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-gen verify data
  pourtable-gen verify --deep data/pours.ptb")]
pub struct Verify {
    /// The table files, or folders of tables
    #[arg(value_name = "FILE|DIR", required = true)]
    files: Vec<PathBuf>,
    /// Also check every entry against the rules of its puzzle
    #[arg(long)]
    deep: bool,
}

impl Verify {
    /// Checks every file, also after a bad one and after the output is closed.
    pub fn run(self) -> Result<(), CliError> {
        let mut failures: Vec<u8> = Vec::new();
        for argument in &self.files {
            let paths = table_paths(argument).inspect_err(|it| failures.push(error::report(it)));
            let failed = paths.iter().flatten().filter_map(|path| self.check(path).err());
            failures.extend(failed.map(|failure| error::report(&failure)));
        }
        failures.into_iter().max().map_or(Ok(()), |code| Err(CliError::Reported(code)))
    }

    fn check(&self, path: &Path) -> Result<(), CliError> {
        let file = TableFile::read(path, None)?;
        let table = file.container();
        let mut summary = format!("{} up to {}", table.header.kind, table.header.max);
        if self.deep {
            let entries = generate::verify(table, progress::bar)
                .map_err(|mismatch| CliError::in_file(path, mismatch))?;
            summary += &format!(", {} entries checked", HumanCount(entries));
        }
        Ok(writeln!(io::stdout(), "{}: ok: {summary}", escape_path(path))?)
    }
}
