//! `pourtable-gen info`.

use std::io::{self, Write};
use std::path::PathBuf;

use indicatif::HumanCount;
use pourtable::common::error::CliError;
use pourtable::common::piles::histogram;
use pourtable::query::output::buffer::Output;
use pourtable::query::output::json;
use serde::Serialize;

use crate::chart;
use crate::open::open_table;

/// Show what a table file holds
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-gen info stones
  pourtable-gen info data/pours.ptb --json")]
pub struct Info {
    /// The table file, or stones, jugs or tap for the default table
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Facts {
    puzzle: &'static str,
    version: u16,
    max: u32,
    bytes: u64,
    crc32: u32,
    /// For stones: the number of inputs that need 0, 1, 2 and more moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    histogram: Option<Vec<u64>>,
}

impl Info {
    pub fn run(self) -> Result<(), CliError> {
        let (_, file) = open_table(&self.file, None)?;
        let header = file.container().header;
        let facts = Facts {
            puzzle: header.kind.name(),
            version: header.version,
            max: header.max,
            bytes: header.length,
            crc32: file.container().checksum,
            histogram: file.with(|solver| {
                Ok(solver.stones().ok().map(|table| histogram(table, header.max)).transpose()?)
            })?,
        };
        Ok(Output::to_stdout(|out| match self.json {
            true => json::write_line(out, &facts),
            false => facts.write(out),
        })?)
    }
}

impl Facts {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "puzzle   {}", self.puzzle)?;
        writeln!(out, "inputs   1 to {}", self.max)?;
        writeln!(out, "version  {}", self.version)?;
        writeln!(out, "size     {} bytes", HumanCount(self.bytes))?;
        writeln!(out, "CRC-32   {:08x}", self.crc32)?;
        let Some(histogram) = &self.histogram else { return Ok(()) };
        writeln!(out)?;
        let unsolvable = u64::from(self.max).pow(3) - histogram.iter().sum::<u64>();
        chart::write(out, "inputs", histogram, unsolvable)
    }
}
