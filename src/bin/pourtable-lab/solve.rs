//! `pourtable-lab solve`.

use pourtable::common::error::CliError;
use pourtable::common::search::{MAX_COSTED_STATES, MAX_STATES};
use pourtable::query::output::buffer::Output;
use pourtable::query::output::{json, steps};

use crate::custom::CustomArgs;
use crate::embedded;
use crate::prompt::prompt;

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
        if self.moves {
            let moves = embedded().fewest(&puzzle)?;
            return Ok(Output::to_stdout(|out| out.counts(&[moves], true))?);
        }
        let solution = embedded().solve(&puzzle)?;
        let prompt = self.prompt.then(|| prompt(&puzzle));
        Ok(Output::to_stdout(|out| match self.json {
            true => json::write_custom(out, &puzzle, prompt.as_deref(), solution.as_deref()),
            false => steps::write_solution(out, &puzzle, solution.as_deref()),
        })?)
    }
}
