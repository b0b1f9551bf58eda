//! `pourtable-lab solve`.

use std::io::{self, Write};

use pourtable::Move;
use pourtable::common::error::CliError;
use pourtable::common::progress;
use pourtable::common::puzzle::Puzzle;
use pourtable::common::variant::Variant;
use pourtable::query::output::buffer::Output;
use pourtable::query::output::{json, steps};
use pourtable::table::format::Kind;
use pourtable::table::text::letter;
use serde_json::Value;

use crate::custom::CustomArgs;
use crate::embedded;
use crate::prompt::prompt;
use crate::solver::AnySolver;
use crate::solver::search::{MAX_COSTED_STATES, MAX_STATES};

/// Print the best solution of any jug puzzle: 1 to 12 jugs, any start, with or without a tap
#[derive(clap::Args)]
#[command(after_help = format!("\
A search that passes {MAX_STATES} states is given up, with exit 2. For the least water in more than
three jugs, the limit is {MAX_COSTED_STATES}.

Examples:
  pourtable-lab solve 12 8 5 --goal 6,6,0
  pourtable-lab solve 10 7 4 --start 0,7,4 --goal _,_,2
  pourtable-lab solve 21 127 3 --tap --goal 100 --json
  pourtable-lab solve 6 15 --tap --goal 9 --first a
  pourtable-lab solve 96 97 199 --goal 62 --least water --or-less"))]
pub struct Solve {
    /// The litres that jugs A, B, C and so on can hold, each from 0 to 1000000
    #[arg(value_name = "CAPACITY", required = true, allow_negative_numbers = true)]
    capacities: Vec<String>,
    /// An amount in any jug (4), a state (0,4,4), one with blanks (2,_,_), or with --tap "total 4"
    #[arg(long, allow_hyphen_values = true)]
    goal: String,
    #[command(flatten)]
    custom: CustomArgs,
    /// Print only the number of moves, or - if there is no solution
    #[arg(long, conflicts_with = "json")]
    moves: bool,
    /// Print the puzzle and its solution as one JSON line
    #[arg(long)]
    json: bool,
    /// With --json, add a field "prompt": the rules, the puzzle and how to answer, for a solver to read
    #[arg(long, requires = "json")]
    prompt: bool,
}

impl Solve {
    pub fn run(self) -> Result<(), CliError> {
        let puzzle = self.custom.puzzle(&self.capacities, &self.goal)?;
        let solver = AnySolver { table: embedded::solver(Kind::Jugs), progress: progress::bar };
        if self.moves {
            let moves = solver.fewest(&puzzle)?;
            return Ok(Output::to_stdout(|out| out.counts(&[moves], true))?);
        }
        let solution = solver.solve(&puzzle)?;
        let prompt = self.prompt.then(|| prompt(&puzzle));
        Ok(Output::to_stdout(|out| match self.json {
            true => write_json(out, &puzzle, prompt.as_deref(), solution.as_deref()),
            false => steps::write_solution(out, &puzzle, solution.as_deref()),
        })?)
    }
}

/// Writes the line of any jug puzzle, and its solution.
fn write_json(
    out: &mut Output,
    puzzle: &Puzzle,
    prompt: Option<&str>,
    solution: Option<&[Move]>,
) -> io::Result<()> {
    let Variant { first, least_water, or_less } = puzzle.variant;
    json::open_custom(out, puzzle)?;
    if let Some(jug) = first {
        write!(out, r#","first":"{}""#, letter(jug).to_ascii_lowercase())?;
    }
    if least_water {
        let water = Value::from(solution.map(|solution| puzzle.water(solution)));
        write!(out, r#","least":"water","water":{water}"#)?;
    }
    if or_less {
        let reached = Value::from(solution.and_then(|solution| puzzle.reached(solution)));
        write!(out, r#","or_less":true,"reached":{reached}"#)?;
    }
    if let Some(prompt) = prompt {
        json::write_text(out, "prompt", prompt)?;
    }
    json::write_solution(out, puzzle, solution)?;
    json::close(out)
}
