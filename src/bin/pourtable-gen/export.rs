//! `pourtable-gen export`.

use std::path::PathBuf;

use pourtable::container::Kind;
use pourtable::internal::cli::arguments::Range;
use pourtable::internal::cli::table_file::TableChoice;
use pourtable::internal::text::export;
use pourtable::internal::text::failure::Failure;
use pourtable::internal::text::output::Output;
use pourtable::internal::text::printer::Style;
use pourtable::internal::words::escape::shown;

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
    #[command(flatten)]
    table: TableChoice,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Csv,
    Jsonl,
}

impl Export {
    pub fn run(self) -> Result<(), Failure> {
        let (kind, file) = source::open(&self.file, self.table.table.as_deref())?;
        if self.solvable && kind == Kind::Jugs {
            let file = shown(&self.file);
            return Err(Failure::Usage(format!(
                "--solvable is for stones and tap, and {file} is a jugs table"
            )));
        }
        let csv = self.format == Format::Csv;
        let style = Style { moves: self.moves, steps: false, json: !csv, csv };
        file.with(|solver| {
            let max = Range::of(&solver, kind).narrowed(self.max)?;
            Output::to_stdout(|out| export::write(out, (solver, kind), max, style, self.solvable))
        })
    }
}
