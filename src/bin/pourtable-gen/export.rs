//! `pourtable-gen export`.

use std::io::Write;
use std::path::{Path, PathBuf};

use pourtable::internal::cli::arguments::Range;
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::cli::json::{self, Ways};
use pourtable::internal::cli::output::Output;
use pourtable::internal::cli::question::Question;
use pourtable::internal::cli::table_file::TableFile;
use pourtable::internal::escape::shown;
use pourtable::internal::lab::census;
use pourtable::internal::rows::Row;
use pourtable::internal::table::Table;
use pourtable::{Error, JugsTable};

use crate::source;

/// Print every input and its answer, with a slowest and c fastest
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-gen export stones --solvable > stones.csv
  pourtable-gen export tap --table big > tap.csv
  pourtable-gen export data/pours.ptb --moves --max 20 --format jsonl")]
pub struct Export {
    /// The table file, or stones, jugs or tap for the default table
    file: PathBuf,
    /// The form of the output
    #[arg(long, default_value = "csv")]
    format: Format,
    /// Only inputs up to N [default: the table's bound]
    #[arg(long, value_name = "N")]
    max: Option<u32>,
    /// Only the puzzles that have a solution (stones and tap)
    #[arg(long)]
    solvable: bool,
    /// For jugs, add the fewest pours to each amount
    #[arg(long)]
    moves: bool,
    /// With a puzzle's name: use this table file, or the puzzle's file in this folder
    #[arg(long, value_name = "FILE|DIR")]
    table: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Csv,
    Jsonl,
}

impl Export {
    pub fn run(self) -> Result<(), Failure> {
        let file = match (&self.table, source::named(&self.file)) {
            (None, _) => source::open(&self.file)?,
            (Some(table), Some(puzzle)) => TableFile::find(table, puzzle)?,
            (Some(_), None) => {
                return Err(Failure::Usage(
                    "--table needs stones, jugs or tap in place of a file".to_owned(),
                ));
            }
        };
        let is_tap = self.file == Path::new("tap")
            && (self.table.is_some() || !source::is_taken(&self.file));
        file.with(|table| {
            let max = Range::of(&table).narrowed(self.max)?;
            Output::to_stdout(|out| match table {
                Table::Stones(table) if self.solvable => self.counts(
                    "c",
                    census::stored_inputs(&table, max)?,
                    |[a, b, c]| table.moves(a, b, c),
                    out,
                ),
                Table::Stones(table) => self.counts(
                    "c",
                    every_input(max, |_| max),
                    |[a, b, c]| table.moves(a, b, c),
                    out,
                ),
                Table::Jugs(table) if is_tap => self.counts(
                    "goal",
                    every_input(max, |[a, b]| a.max(b)),
                    |[a, b, c]| table.tap_moves(a, b, c),
                    out,
                ),
                Table::Jugs(_) if self.solvable => Err(Failure::Usage(format!(
                    "--solvable is for stones and tap, and {} is a jugs table",
                    shown(&self.file)
                ))),
                Table::Jugs(table) => self.jugs(&table, max, out),
            })
        })
    }

    fn counts(
        &self,
        last: &str,
        mut inputs: impl Iterator<Item = Row>,
        moves: impl Fn(Row) -> Result<Option<u32>, Error>,
        out: &mut Output,
    ) -> Result<(), Failure> {
        if self.format == Format::Csv {
            writeln!(out, "a,b,{last},solvable,moves")?;
        }
        inputs.try_for_each(|row @ [a, b, c]| {
            match (moves(row)?, self.format) {
                (None, _) if self.solvable => {}
                (moves, Format::Jsonl) if last == "c" => {
                    json::write_moves(out, Question::Stones(row), moves)?
                }
                (moves, Format::Jsonl) => json::write_moves(out, Question::Tap([a, b], &c), moves)?,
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
            writeln!(out, "a,b,c,amounts{}", if self.moves { ",moves" } else { "" })?;
        }
        every_input(max, |_| max).try_for_each(|row @ [a, b, c]| {
            let amounts = table.amounts(a, b, c)?;
            let mut counts = self.moves.then(|| table.pour_counts(a, b, c)).transpose()?;
            if self.format == Format::Jsonl {
                let ways = counts.as_mut().map_or(Ways::None, Ways::Counts);
                return Ok(json::write_amounts(out, row, amounts, ways)?);
            }
            row.into_iter().try_for_each(|capacity| out.number(capacity, b','))?;
            out.numbers(amounts, b' ', if self.moves { b',' } else { b'\n' })?;
            let pours = counts.map(|counts| counts.map(|(_, pours)| pours));
            Ok(pours.map_or(Ok(()), |pours| out.numbers(pours, b' ', b'\n'))?)
        })
    }
}

fn every_input(max: u32, last: impl Fn([u32; 2]) -> u32) -> impl Iterator<Item = Row> {
    let pairs = (1..=max).flat_map(move |a| (1..=max).map(move |b| [a, b]));
    pairs.flat_map(move |[a, b]| (1..=last([a, b])).map(move |c| [a, b, c]))
}
