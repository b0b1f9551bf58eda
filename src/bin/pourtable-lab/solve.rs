//! `pourtable-lab solve`.

use pourtable::internal::error::CliError;
use pourtable::internal::output::{Output, json, steps};
use pourtable::internal::puzzle::{MAX_STATES, Puzzle};

use crate::embedded;

/// Print a shortest solution of any jug puzzle: 2 to 6 jugs, any start, with or without a tap
#[derive(clap::Args)]
#[command(after_help = format!("\
A search that passes {MAX_STATES} states is given up, with exit 2.

Examples:
  pourtable-lab solve 12 8 5 --goal 6,6,0
  pourtable-lab solve 10 7 4 --start 0,7,4 --goal _,_,2
  pourtable-lab solve 21 127 3 --tap --goal 100 --json"))]
pub struct Solve {
    /// The litres that jugs A, B, C and so on can hold, each from 0 to 1000000
    #[arg(value_name = "CAPACITY", required = true, allow_negative_numbers = true)]
    capacities: Vec<String>,
    /// An amount in any jug (4), a state (0,4,4), one with blanks (2,_,_), or with --tap "total 4"
    #[arg(long, allow_hyphen_values = true)]
    goal: String,
    /// What each jug holds at first [default: the largest is full or, with --tap, all are empty]
    #[arg(long, value_name = "STATE", allow_hyphen_values = true)]
    start: Option<String>,
    /// Jugs may also be filled from a tap, and emptied down a drain
    #[arg(long)]
    tap: bool,
    /// Print only the fewest moves, or - if there is no solution
    #[arg(long, conflicts_with = "json")]
    moves: bool,
    /// Print the puzzle and its solution as one JSON line
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(self) -> Result<(), CliError> {
        let puzzle = any_jugs(&self.capacities, self.start.as_deref(), self.tap, &self.goal)?;
        if self.moves {
            let moves = embedded().fewest(&puzzle)?;
            return Ok(Output::to_stdout(|out| out.counts(&[moves], true))?);
        }
        let solution = embedded().solve(&puzzle)?;
        Ok(Output::to_stdout(|out| match self.json {
            true => json::write_custom(out, &puzzle, solution.as_deref()),
            false => steps::write_solution(out, &puzzle, solution.as_deref()),
        })?)
    }
}

/// The puzzle that the arguments of `solve` give.
pub fn any_jugs(
    capacities: &[String],
    start: Option<&str>,
    has_tap: bool,
    goal: &str,
) -> Result<Puzzle, CliError> {
    if capacities.iter().any(|word| word.trim().is_empty()) {
        return Err(CliError::Usage("a capacity is empty".to_owned()));
    }
    let puzzle =
        Puzzle::read(&capacities.join(" "), start, has_tap, goal).map_err(CliError::Usage)?;
    refuse_thousands("goal", goal)?;
    Ok(puzzle)
}

/// Refuses `1,500`, which could be one amount or two.
fn refuse_thousands(part: &str, text: &str) -> Result<(), CliError> {
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    match text.trim().split_once(',') {
        Some((high, low))
            if matches!(high.as_bytes(), [b'1'..=b'9', rest @ ..] if rest.len() < 3)
                && low.len() == 3
                && is_digits(high)
                && is_digits(low) =>
        {
            Err(CliError::Usage(format!(
                "the {part} {high},{low} could be one amount or two: \
                 write {high}{low} for one, or '[{high}, {low}]' for two"
            )))
        }
        _ => Ok(()),
    }
}
