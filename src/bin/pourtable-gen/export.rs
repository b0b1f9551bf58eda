//! `pourtable-gen export`.

use std::io::Write;
use std::path::PathBuf;

use pourtable::internal::cli::arguments::Range;
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::cli::json;
use pourtable::internal::cli::output::Output;
use pourtable::internal::cli::question::Question;
use pourtable::internal::escape::shown;
use pourtable::internal::lab::census;
use pourtable::internal::rows::Row;
use pourtable::internal::table::Table;
use pourtable::{JugsTable, StonesTable};

use crate::source;

/// Print every input and its answer, with a slowest and c fastest
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-gen export stones --solvable > stones.csv
  pourtable-gen export data/pours.ptb --max 20 --format jsonl")]
pub struct Export {
    /// The table file, or stones or jugs for the default table
    file: PathBuf,
    /// The form of the output
    #[arg(long, default_value = "csv")]
    format: Format,
    /// Only inputs up to N [default: the table's bound]
    #[arg(long, value_name = "N")]
    max: Option<u32>,
    /// Only the piles that can be made equal (stones)
    #[arg(long)]
    solvable: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Csv,
    Jsonl,
}

impl Export {
    pub fn run(self) -> Result<(), Failure> {
        source::open(&self.file)?.with(|table| {
            let max = Range::of(&table).narrowed(self.max)?;
            Output::to_stdout(|out| match table {
                Table::Stones(table) if self.solvable => {
                    self.stones(&table, census::stored_inputs(&table, max)?, out)
                }
                Table::Stones(table) => self.stones(&table, every_input(max), out),
                Table::Jugs(_) if self.solvable => Err(Failure::Usage(format!(
                    "--solvable is for stones, and {} is a jugs table",
                    shown(&self.file)
                ))),
                Table::Jugs(table) => self.jugs(&table, max, out),
            })
        })
    }

    fn stones(
        &self,
        table: &StonesTable<'_>,
        mut inputs: impl Iterator<Item = Row>,
        out: &mut Output,
    ) -> Result<(), Failure> {
        if self.format == Format::Csv {
            out.write_all(b"a,b,c,solvable,moves\n")?;
        }
        inputs.try_for_each(|row @ [a, b, c]| {
            match (table.moves(a, b, c)?, self.format) {
                (None, _) if self.solvable => {}
                (moves, Format::Jsonl) => {
                    json::write_moves(out, Question::Stones(row), moves)?;
                }
                (moves, Format::Csv) => {
                    row.into_iter().try_for_each(|pile| out.number(pile, b','))?;
                    match moves {
                        Some(moves) => writeln!(out, "1,{moves}")?,
                        None => out.write_all(b"0,\n")?,
                    }
                }
            }
            Ok(())
        })
    }

    fn jugs(&self, table: &JugsTable<'_>, max: u32, out: &mut Output) -> Result<(), Failure> {
        if self.format == Format::Csv {
            out.write_all(b"a,b,c,amounts\n")?;
        }
        every_input(max).try_for_each(|row @ [a, b, c]| {
            let amounts = table.amounts(a, b, c)?;
            match self.format {
                Format::Jsonl => json::write_amounts(out, row, amounts, json::Ways::None)?,
                Format::Csv => {
                    row.into_iter().try_for_each(|capacity| out.number(capacity, b','))?;
                    out.numbers(amounts, b' ', b'\n')?;
                }
            }
            Ok(())
        })
    }
}

fn every_input(max: u32) -> impl Iterator<Item = Row> {
    (1..=max).flat_map(move |a| (1..=max).flat_map(move |b| (1..=max).map(move |c| [a, b, c])))
}
