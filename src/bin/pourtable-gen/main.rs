//! Builds, checks and exports table files. It never touches the embedded tables, so that it can
//! be built when they are missing.

mod build;
mod chart;
mod destination;
mod export;
mod info;
mod stats;
mod verify;

use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use pourtable::common::error::{self, CliError};
use pourtable::common::progress;
use pourtable::common::table_file::TableFile;
use pourtable::generate;
use pourtable::table::format::Kind;

/// Builds, checks and exports pourtable's table files.
#[derive(Parser)]
#[command(
    name = "pourtable-gen",
    version,
    after_help = "\
Examples:
  pourtable-gen build
  pourtable-gen verify --deep data
  pourtable-gen stats tap
  pourtable-gen export stones --solvable"
)]
enum Command {
    Build(build::Build),
    Verify(verify::Verify),
    Info(info::Info),
    Stats(stats::Stats),
    Export(export::Export),
}

fn main() -> ExitCode {
    error::run(Command::try_parse(), |command| match command {
        Command::Build(build) => build.run(),
        Command::Verify(verify) => verify.run(),
        Command::Info(info) => info.run(),
        Command::Stats(stats) => stats.run(),
        Command::Export(export) => export.run(),
    })
}

/// The puzzle that a word means, and its table. The word is a file, or else a puzzle's name. That
/// stands for the default table, as someone who installed the programs has no `data/`.
fn open_table(word: &Path, table: Option<&Path>) -> Result<(Kind, TableFile), CliError> {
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
fn default_table(name: &Path, kind: Kind) -> Result<TableFile, CliError> {
    let built = generate::build(kind, kind.default_max(), progress::bar)
        .map_err(|mismatch| CliError::in_file(name, mismatch))?;
    TableFile::from_bytes(name, built.file)
}
