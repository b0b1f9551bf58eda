//! `pourtable-gen export`.

use std::path::PathBuf;

use pourtable::common::args::limit_to;
use pourtable::common::error::{CliError, escape_path};
use pourtable::common::piles;
use pourtable::common::progress::output_bar;
use pourtable::common::question::{Place, Queries, Query, Row};
use pourtable::common::solver::Solver;
use pourtable::common::table_file::TableArg;
use pourtable::query::input::Header;
use pourtable::query::output::buffer::Output;
use pourtable::query::output::csv::Echo;
use pourtable::query::output::printer::{Printer, Style};
use pourtable::table::format::Kind;

use crate::open::open_table;

const BLOCK_ROWS: usize = 512;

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
    #[command(flatten)]
    table: TableArg,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Csv,
    Jsonl,
}

impl Export {
    pub fn run(self) -> Result<(), CliError> {
        let (kind, file) = open_table(&self.file, self.table.table.as_deref())?;
        if self.solvable && kind == Kind::Jugs {
            let file = escape_path(&self.file);
            return Err(CliError::Usage(format!(
                "--solvable is for stones and tap, and {file} is a jugs table"
            )));
        }
        let csv = self.format == Format::Csv;
        let style = Style { moves: self.moves, json: !csv, csv, ..Style::default() };
        file.with(|solver| {
            let max = limit_to(&solver, self.max)?;
            Output::to_stdout(|out| write(out, (solver, kind), max, style, self.solvable))
        })
    }
}

/// Writes the inputs up to `max`, with the first number slowest and the last fastest.
fn write(
    out: &mut Output,
    (solver, kind): (Solver<'_>, Kind),
    max: u32,
    style: Style,
    only_solvable: bool,
) -> Result<(), CliError> {
    let (query, last) = match kind {
        Kind::Stones => (Query::Stones, "c"),
        Kind::Jugs => (Query::Amounts, "c"),
        Kind::Tap => (Query::Tap(Place::Either), "goal"),
    };
    let header = Header::implied(&["a", "b", last].map(String::from));
    let mut printer = Printer::start(out, solver, style, &header, query == Query::Amounts)?;
    let mut rows: Box<dyn Iterator<Item = Row>> = match kind {
        Kind::Stones if only_solvable => Box::new(piles::stored_inputs(solver.stones()?, max)?),
        _ => Box::new((1..=max).flat_map(|a| (1..=max).map(move |b| (a, b))).flat_map(|(a, b)| {
            (1..=if kind == Kind::Tap { a.max(b) } else { max }).map(move |c| [a, b, c])
        })),
    };
    let mut counts: Vec<Option<u32>> = Vec::new();
    let bar = output_bar("exporting", max.into());
    loop {
        let mut block: Vec<Row> = rows.by_ref().take(BLOCK_ROWS).collect();
        let Some(&[a, ..]) = block.first() else { return Ok(()) };
        bar.set_position(u64::from(a) - 1);
        if only_solvable {
            solver.look_up_all(Queries::Same(query), &block, &mut counts)?;
            let mut counts = counts.iter();
            block.retain(|_| counts.next().is_some_and(Option::is_some));
        }
        printer.write_rows(out, Queries::Same(query), &block, Echo::Numbers)?;
    }
}
