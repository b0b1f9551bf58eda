//! Answers questions about the puzzles from the embedded tables.

// Loading libgcc_s would be a tenth of a single query's time, so link its unwinder in instead.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
#[allow(unsafe_code, reason = "the block is empty: it only names a library")]
unsafe extern "C" {}

#[path = "../shared/embedded.rs"]
mod embedded;

use std::process::ExitCode;

use clap::Parser;
use pourtable::container::Kind;
use pourtable::internal::cli::asked::{Asked, Jug};
use pourtable::internal::cli::enquiry::Enquiry;
use pourtable::internal::cli::exit;
use pourtable::internal::cli::request::{Request, column_name};
use pourtable::internal::puzzle::progress::UNSEEN;
use pourtable::internal::puzzle::question::Place;
use pourtable::internal::text::output::Output;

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
  pourtable jugs 8 9 10                        the amounts, ascending
  pourtable jugs 8 9 10 --moves                each amount and its fewest pours
  pourtable jugs 3 5 8 --goal 0,4,4 --steps    a shortest way to a state
  pourtable jugs 8 5 3 --full a --goal 4,4,0   the same, as books write it
  pourtable jugs --json < jugs.txt             an object for each row")]
    Jugs {
        #[command(flatten)]
        request: Request,
        /// Ask for a state (0,4,4), a state with blanks (2,_,_), or an amount in any jug (4)
        #[arg(long, allow_hyphen_values = true)]
        goal: Option<String>,
        /// Take each row's goal from this column
        #[arg(long, value_name = "NAME", value_parser = column_name, conflicts_with_all = ["goal", "numbers"])]
        goal_column: Option<String>,
        /// The jug that starts full. a and b need a goal [default: c]
        #[arg(long, value_name = "JUG", ignore_case = true)]
        full: Option<Jug>,
    },

    /// Can two empty jugs, a tap and a drain measure an amount?
    #[command(after_help = "\
Examples:
  pourtable tap 3 5 4             1 if it can be done, 0 if not
  pourtable tap 3 5 4 --steps     a shortest solution
  pourtable tap 3 5 7 --in total  7 in both jugs together")]
    Tap {
        #[command(flatten)]
        request: Request,
        /// Take each row's goal from this column [default: goal]
        #[arg(long, value_name = "NAME", value_parser = column_name, conflicts_with = "numbers")]
        goal_column: Option<String>,
        /// Where the amount is wanted: in either jug, in one, or in both together [default: either]
        #[arg(long = "in", value_name = "PLACE", ignore_case = true)]
        place: Option<Place>,
        // Only to be refused with the right call.
        #[arg(long, hide = true)]
        goal: Option<String>,
    },
}

fn main() -> ExitCode {
    exit::run(|command: Command| {
        let (request, asked) = match command {
            Command::Stones(request) => (request, Asked::plainly(Kind::Stones)),
            Command::Jugs { request, goal, goal_column, full } => {
                (request, Asked { goal, goal_column, full, ..Asked::plainly(Kind::Jugs) })
            }
            Command::Tap { request, goal, goal_column, place } => {
                (request, Asked { goal, goal_column, place, ..Asked::plainly(Kind::Tap) })
            }
        };
        request.table.with(Some(asked.kind), embedded::solver(UNSEEN), |solver| {
            Output::to_stdout(|out| Enquiry::run(&request, &asked, solver, out))
        })
    })
}
