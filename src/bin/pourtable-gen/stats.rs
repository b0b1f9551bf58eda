//! `pourtable-gen stats`.

use std::io::{self, Write};

use indicatif::HumanCount;
use pourtable::common::args::limit_to;
use pourtable::common::census::Census;
use pourtable::common::error::CliError;
use pourtable::common::progress;
use pourtable::common::table_file::TableArg;
use pourtable::query::output::buffer::Output;
use pourtable::query::output::json;
use pourtable::table::format::Kind;
use pourtable::table::text::{join, pluralize};
use serde::Serialize;

use crate::chart;
use crate::open::table_of;

/// Count the puzzles by their fewest moves, and show the hardest
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-gen stats tap
  pourtable-gen stats jugs --max 20 --json")]
pub struct Stats {
    /// The puzzle. Jugs and the tap have a goal in any jug, from 1 to the most that fits
    #[arg(value_name = "PUZZLE")]
    kind: Kind,
    /// Only piles or jugs up to N [default: the table's bound]
    #[arg(long, value_name = "N")]
    max: Option<u32>,
    #[command(flatten)]
    table: TableArg,
    /// Print one JSON object, which has the smallest puzzle of each count too
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    puzzle: &'static str,
    max: u32,
    histogram: Vec<u64>,
    unsolvable: u64,
    smallest: Vec<Option<Vec<u32>>>,
}

impl Stats {
    pub fn run(self) -> Result<(), CliError> {
        let kind = self.kind;
        let file = table_of(kind, self.table.table.as_deref())?;
        let report = file.with(|solver| {
            let max = limit_to(&solver, self.max)?;
            let Census { levels, unsolvable } = Census::take(&solver, kind, max, progress::bar)?;
            let (histogram, smallest) =
                levels.into_iter().map(|it| (it.count, it.smallest)).unzip();
            Ok(Report { puzzle: kind.name(), max, histogram, unsolvable, smallest })
        })?;
        Ok(Output::to_stdout(|out| match self.json {
            true => json::write_line(out, &report),
            false => report.write(out),
        })?)
    }
}

impl Report {
    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { puzzle, max, histogram, unsolvable, smallest } = self;
        let all = HumanCount(histogram.iter().sum::<u64>() + unsolvable);
        writeln!(out, "{puzzle} up to {max}: {all} puzzle{}\n", if all.0 == 1 { "" } else { "s" })?;
        chart::write(out, "puzzles", histogram, *unsolvable)?;
        let Some(Some(numbers)) = smallest.last() else { return Ok(()) };
        let call = match &numbers[..] {
            [a, b, c, goal] => format!("{a} {b} {c} --goal {goal}"),
            _ => join(numbers, " "),
        };
        let moves = pluralize(histogram.len() - 1, "move");
        writeln!(out, "\nThe hardest needs {moves}: pourtable {puzzle} {call} --steps")
    }
}
