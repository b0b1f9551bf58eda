//! `pourtable-gen export`.

mod lines;
mod npy;
mod question;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use pourtable::Jug;
use pourtable::common::args::limit_to;
use pourtable::common::error::CliError;
use pourtable::common::question::{Place, Query};
use pourtable::common::table_file::TableArg;
use pourtable::query::args::QueryArgs;
use pourtable::query::output::buffer::Output;
use pourtable::query::output::printer::Style;
use pourtable::table::format::Kind;

use self::question::Question;
use crate::open::{as_name, open_table, table_of};

/// Print the answer to every input, as lines of text or as one array
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-gen export tap --format npy > tap.npy
  pourtable-gen export jugs --goal 4 --format npy --table data > four.npy
  pourtable-gen export stones --solvable > stones.csv
  pourtable-gen export pours --max 20 --format jsonl")]
pub struct Export {
    /// The table file, or stones, jugs or tap for the default table. pours is jugs with every goal
    file: PathBuf,
    /// The form of the output. npy is a NumPy array whose indices are the puzzle's numbers
    #[arg(long, default_value = "csv")]
    format: Format,
    /// For jugs, ask for a state (0,4,4), one with blanks (2,_,_), or an amount in any jug (4)
    #[arg(long, allow_hyphen_values = true)]
    goal: Option<String>,
    /// The jug that starts full, for pours or with a goal [default: c]
    #[arg(long, value_name = "JUG", ignore_case = true)]
    full: Option<Jug>,
    /// For tap, where the amount is wanted; total is both jugs together [default: either]
    #[arg(long = "in", value_name = "JUG", ignore_case = true)]
    place: Option<Place>,
    /// Only inputs up to N [default: the table's bound]
    #[arg(long, value_name = "N")]
    max: Option<u32>,
    /// Only the puzzles that have a solution
    #[arg(long)]
    solvable: bool,
    /// For jugs with no goal, add the fewest pours to each amount
    #[arg(long)]
    moves: bool,
    #[command(flatten)]
    table: TableArg,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Csv,
    Jsonl,
    Npy,
}

impl Export {
    pub fn run(self) -> Result<(), CliError> {
        let table = self.table.table.as_deref();
        let is_pours = as_name(&self.file, table) == Some("pours");
        let (kind, file) = match is_pours {
            true => (Kind::Jugs, table_of(Kind::Jugs, table)?),
            false => open_table(&self.file, table)?,
        };
        if self.goal.is_some() && (is_pours || kind == Kind::Tap) {
            return Err(CliError::Usage(
                "--goal is for jugs: pours and tap have every goal".into(),
            ));
        }
        let (goal, full, place) = (self.goal.clone(), self.full, self.place);
        let args = QueryArgs { goal, full, place, ..QueryArgs::new(kind) };
        args.check("pourtable", &[])?;
        file.with(|solver| {
            let question = match is_pours {
                true => Question::Pours(full.unwrap_or(Jug::C)),
                false => Question::Rows(args.question(&solver)?),
            };
            let max = limit_to(&solver, self.max)?;
            self.check_form(question)?;
            if self.format == Format::Npy {
                return npy::write(&mut io::stdout(), solver, question, max);
            }
            let csv = self.format == Format::Csv;
            let style = Style { moves: self.moves, json: !csv, csv, ..Style::default() };
            Output::to_stdout(|out| lines::write(out, solver, question, max, style, self.solvable))
        })
    }

    /// Refuses a form of output that the question, or standard output, cannot take.
    fn check_form(&self, question: Question) -> Result<(), CliError> {
        let cause = match self.format {
            Format::Npy if self.solvable => {
                "--solvable does not go with npy, which has an item for every input"
            }
            Format::Npy if self.moves => {
                "--moves does not go with npy: an array of counts has the moves already, \
                 and for jugs that takes --goal or `export pours`"
            }
            Format::Npy if io::stdout().is_terminal() => {
                "npy is binary, so send it to a file: add `> answers.npy`"
            }
            _ if self.solvable && question == Question::Rows(Query::Amounts) => {
                "--solvable is for stones, tap, pours, and jugs with a --goal"
            }
            _ => return Ok(()),
        };
        Err(CliError::Usage(cause.to_owned()))
    }
}
