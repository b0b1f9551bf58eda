//! Answers questions about the puzzles from the embedded tables.

// Loading libgcc_s would be a tenth of a single query's time, so link its unwinder in instead.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
#[allow(unsafe_code, reason = "the block is empty: it only names a library")]
unsafe extern "C" {}

mod answer;
mod columns;
#[path = "../shared/embedded.rs"]
mod embedded;
mod enquiry;
mod hints;
mod input;
mod request;
mod style;

use std::process::ExitCode;

use answer::Query;
use clap::Parser;
use enquiry::Enquiry;
use pourtable::container::Puzzle;
use pourtable::internal::cli::arguments::{GoalArgument, Range};
use pourtable::internal::cli::failure::{self, Failure};
use pourtable::internal::cli::output::Output;
use pourtable::internal::table::Table;
use request::{Request, column_name};

/// Answers three pouring puzzles from lookup tables: stones (BOJ 12886), jugs (BOJ 2251) and tap.
#[derive(Parser)]
#[command(
    version,
    // Setting up the other commands would be a third of a single query's work.
    defer = true,
    after_help = "\
Examples:
  pourtable stones 10 15 35
  pourtable jugs 8 9 10
  pourtable jugs 3 5 8 --goal 0,4,4 --steps
  pourtable tap 3 5 4 --moves

See also pourtable-gen, which builds and exports the tables, and pourtable-lab, which
judges solutions, solves other jug puzzles, and sets, grades and draws puzzles."
)]
enum Command {
    /// Can three piles be made equal? A move takes piles X < Y to X+X and Y-X
    #[command(after_help = "\
Examples:
  pourtable stones 10 15 35                 1 if it can be done, 0 if not
  pourtable stones 10 15 35 --steps         a shortest solution
  pourtable stones --input piles.csv --csv  the table, with the answers added")]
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
        /// Take each row's goal from this column
        #[arg(long, value_name = "NAME", value_parser = column_name, conflicts_with_all = ["goal", "numbers"])]
        goal_column: Option<String>,
    },

    /// Can two empty jugs, a tap and a drain measure an amount in either jug?
    #[command(after_help = "\
Examples:
  pourtable tap 3 5 4          1 if it can be done, 0 if not
  pourtable tap 3 5 4 --steps  a shortest solution")]
    Tap {
        #[command(flatten)]
        request: Request,
        /// Take each row's goal from this column [default: goal]
        #[arg(long, value_name = "NAME", value_parser = column_name, conflicts_with = "numbers")]
        goal_column: Option<String>,
    },
}

fn main() -> ExitCode {
    failure::run(|command: Command| {
        let is_tap = matches!(command, Command::Tap { .. });
        let (puzzle, request, goal, goal_column) = match command {
            Command::Stones(request) => (Puzzle::Stones, request, None, None),
            Command::Jugs { request, goal, goal_column } => {
                (Puzzle::Jugs, request, goal, goal_column)
            }
            Command::Tap { request, goal_column } => (Puzzle::Jugs, request, None, goal_column),
        };
        let ask = |table: Table<'_>| -> Result<(), Failure> {
            let range = Range::of(&table);
            let (query, range) = match (&table, &goal) {
                (Table::Stones(table), _) => (Query::Stones(table), range),
                (Table::Jugs(table), _) if is_tap => (Query::Tap(table, None), range.for_tap()),
                (Table::Jugs(table), Some(goal)) => (Query::Goal(table, goal), range),
                (Table::Jugs(table), None) => (Query::Amounts(table), range),
            };
            Output::to_stdout(|out| {
                Enquiry { request: &request, range, query, goal_column }.run(out)
            })
        };
        request.table.with(puzzle, ask)
    })
}
