//! Builds, checks and exports table files. It never touches the embedded tables, so that it can
//! be built when they are missing.

mod build;
mod chart;
mod destination;
mod embed;
mod export;
mod info;
mod open;
mod stats;
mod verify;

use std::process::ExitCode;

use clap::Parser;
use pourtable::common::error;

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
  pourtable-gen export tap --format npy > tap.npy
  pourtable-gen embed jugs --lang c > jugs.h"
)]
enum Command {
    Build(build::Build),
    Verify(verify::Verify),
    Info(info::Info),
    Stats(stats::Stats),
    Export(export::Export),
    Embed(embed::Embed),
}

fn main() -> ExitCode {
    error::run(Command::try_parse(), |command| match command {
        Command::Build(build) => build.run(),
        Command::Verify(verify) => verify.run(),
        Command::Info(info) => info.run(),
        Command::Stats(stats) => stats.run(),
        Command::Export(export) => export.run(),
        Command::Embed(embed) => embed.run(),
    })
}
