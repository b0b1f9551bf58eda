//! `pourtable-lab grade`.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use pourtable::internal::cli::exit::say;
use pourtable::internal::cli::table_file::TableChoice;
use pourtable::internal::lab::grade::lines::grade_lines;
use pourtable::internal::text::failure::Failure;
use pourtable::internal::text::output::Output;

use crate::embedded;

/// Grade attempts at puzzles by playing their moves, from JSON lines to JSON lines
#[derive(clap::Args)]
#[command(
    after_help = r#"Each line is a puzzle as `sample`, `solve --json` or `pourtable --json` prints it, and an "attempt":
a solver's whole reply, a list of moves, or null to claim that there is no solution. It comes back with
  verdict         optimal, solved, unfinished, illegal, unreadable or gave-up
  played          the number of legal moves before the first bad one
  left            the fewest moves still needed, or null if the goal is out of reach
  verdict_reason  why it is illegal or unreadable, or else null

Examples:
  pourtable-lab grade --input attempts.jsonl > graded.jsonl
  echo '{"puzzle":"tap","a":3,"b":5,"goal":"2","attempt":"fill B, B->A"}' | pourtable-lab grade"#
)]
pub struct Grade {
    /// The file to read, or - for standard input
    #[arg(long, value_name = "FILE", default_value = "-")]
    input: PathBuf,
    /// Give an error line for a line that is no puzzle, go on, and exit 2 at the end
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    table: TableChoice,
}

impl Grade {
    pub fn run(self) -> Result<(), Failure> {
        let path = self.input.as_path();
        let input: (Box<dyn Read>, &Path) = if path == Path::new("-") {
            if io::stdin().is_terminal() {
                say("Type or paste one JSON line for each attempt.");
            }
            (Box::new(io::stdin()), Path::new("standard input"))
        } else {
            (Box::new(File::open(path).map_err(|error| Failure::reading(path, &error))?), path)
        };
        self.table.with(None, embedded(), |solver| {
            Output::to_stdout(|out| {
                grade_lines(&solver, input, self.keep_going, out, |message| say(message))
            })
        })
    }
}
