//! Answers questions about both puzzles from the embedded tables.

// Loading libgcc_s would be a tenth of a single query's time, so link its unwinder in instead.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
#[allow(unsafe_code, reason = "the block is empty: it only names a library")]
unsafe extern "C" {}

#[path = "../shared/embedded.rs"]
mod embedded;
mod input;
mod jugs;
mod request;
mod stones;
mod style;

use std::process::ExitCode;

use clap::Parser;
use pourtable::container::Puzzle;
use pourtable::internal::cli::arguments::{GoalArgument, Range};
use pourtable::internal::cli::failure::{self, Failure};
use pourtable::internal::cli::output::Output;
use pourtable::internal::cli::table_file::TableFile;
use pourtable::internal::table::Table;
use request::Request;

/// Answers the stone-pile and water-jug puzzles (BOJ 12886 and 2251) from lookup tables.
#[derive(Parser)]
#[command(
    version,
    after_help = "\
Examples:
  pourtable stones 10 15 35
  pourtable jugs 8 9 10
  pourtable jugs 3 5 8 --goal 0,4,4 --steps"
)]
enum Command {
    /// Can three piles be made equal? A move takes piles X < Y to X+X and Y-X
    #[command(after_help = "\
Examples:
  pourtable stones 10 15 35           1 if it can be done, 0 if not
  pourtable stones 10 15 35 --steps   a shortest solution
  pourtable stones --input piles.csv  an answer for each row")]
    Stones(Request),

    /// Which amounts can jug C hold while A is empty? Only C starts full
    #[command(after_help = "\
Examples:
  pourtable jugs 8 9 10                      the amounts, ascending
  pourtable jugs 8 9 10 --moves              each amount and its fewest pours
  pourtable jugs 3 5 8 --goal 0,4,4 --steps  a shortest way to a state
  pourtable jugs --json < jugs.txt           an object for each row")]
    Jugs {
        #[command(flatten)]
        request: Request,
        /// Ask for a state (0,4,4), a state with blanks (2,_,_), or an amount in any jug (4)
        #[arg(long, allow_hyphen_values = true)]
        goal: Option<GoalArgument>,
    },
}

fn main() -> ExitCode {
    failure::run(|command: Command| {
        let (puzzle, request, goal) = match command {
            Command::Stones(request) => (Puzzle::Stones, request, None),
            Command::Jugs { request, goal } => (Puzzle::Jugs, request, goal),
        };
        let ask = |table: Table<'_>| answer(table, &request, goal.as_ref());
        match &request.table {
            Some(path) => TableFile::read(path, Some(puzzle))?.with(ask),
            None => ask(embedded::table(puzzle)),
        }
    })
}

fn answer(table: Table<'_>, request: &Request, goal: Option<&GoalArgument>) -> Result<(), Failure> {
    let style = request.style;
    Output::to_stdout(|out| {
        input::for_each_batch(request, Range::of(&table), out, |rows, out| match (&table, goal) {
            (Table::Stones(table), _) => stones::answer(table, rows, style, out),
            (Table::Jugs(table), None) => jugs::answer(table, rows, style, out),
            (Table::Jugs(table), Some(goal)) => jugs::answer_goal(table, rows, goal, style, out),
        })
    })
}
