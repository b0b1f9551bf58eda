//! `pourtable-lab page`.

use std::io::Write;

use pourtable::internal::lab::page;
use pourtable::internal::text::failure::Failure;
use pourtable::internal::text::output::Output;

/// `build.rs` stages the files only if they are whole. If not, its remedy must be the only error.
const TABLES: &[&[u8]] = &[
    #[cfg(tables)]
    include_bytes!(concat!(env!("OUT_DIR"), "/stones.ptb")),
    #[cfg(tables)]
    include_bytes!(concat!(env!("OUT_DIR"), "/jugs.ptb")),
];

/// Print one HTML file in which anyone can solve, watch and play the puzzles
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-lab page > pourtable.html")]
pub struct Page {}

impl Page {
    pub fn run(self) -> Result<(), Failure> {
        let html = page::html(TABLES)?;
        Ok(Output::to_stdout(|out| out.write_all(html.as_bytes()))?)
    }
}
