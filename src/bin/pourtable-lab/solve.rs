//! `pourtable-lab solve`.

use std::io::{self, Write};

use pourtable::internal::cli::explain::{self, counted};
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::cli::json;
use pourtable::internal::cli::output::Output;
use pourtable::internal::lab::custom::goal::{WrittenGoal, read_amounts};
use pourtable::internal::lab::custom::obstacle;
use pourtable::internal::lab::custom::puzzle::JugPuzzle;
use pourtable::internal::lab::custom::search::{self, JugStep, MOST_STATES};

/// Print a shortest solution of any jug puzzle: 2 to 6 jugs, any start, with or without a tap
#[derive(clap::Args)]
#[command(after_help = format!("\
A search that passes {MOST_STATES} states is given up, with exit 2.

Examples:
  pourtable-lab solve 12 8 5 --goal 6,6,0
  pourtable-lab solve 10 7 4 --start 0,7,4 --goal _,_,2
  pourtable-lab solve 21 127 3 --tap --goal 100 --json"))]
pub struct Solve {
    /// The litres that jugs A, B, C and so on can hold, each from 0 to 1000000
    #[arg(value_name = "CAPACITY", required = true, allow_negative_numbers = true)]
    capacities: Vec<String>,
    /// An amount in any jug (4), a state (0,4,4), or a state with blanks (2,_,_)
    #[arg(long, allow_hyphen_values = true)]
    goal: WrittenGoal,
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
    pub fn run(self) -> Result<(), Failure> {
        let puzzle = self.puzzle().map_err(Failure::Usage)?;
        let printed = if self.moves {
            let moves = search::fewest_moves(&puzzle, puzzle.start())?;
            let count = moves.map_or("-".to_owned(), |moves| moves.to_string());
            Output::to_stdout(|out| writeln!(out, "{count}"))
        } else {
            let steps = search::solve(&puzzle)?;
            let write = if self.json { Self::write_json } else { Self::write_text };
            Output::to_stdout(|out| write(&self, out, &puzzle, steps.as_deref()))
        };
        Ok(printed?)
    }

    fn puzzle(&self) -> Result<JugPuzzle, String> {
        if self.capacities.iter().any(|word| word.trim().is_empty()) {
            return Err("a capacity is empty".to_owned());
        }
        let capacities = read_amounts(&self.capacities.join(" "));
        let capacities = capacities.map_err(|cause| format!("in the capacities, {cause}"))?;
        let start = self.start.as_deref().map(read_amounts).transpose();
        let start = start.map_err(|cause| format!("in the start, {cause}"))?;
        JugPuzzle::new(&capacities, start.as_deref(), self.tap, self.goal.goal.clone())
    }

    fn write_json(
        &self,
        out: &mut Output,
        puzzle: &JugPuzzle,
        steps: Option<&[JugStep]>,
    ) -> io::Result<()> {
        let Self { tap, goal, .. } = self;
        let capacities = joined(puzzle.capacities(), ",");
        let start = joined(&puzzle.amounts(puzzle.start()), ",");
        write!(out, r#"{{"puzzle":"custom","capacities":[{capacities}],"start":[{start}],"#)?;
        write!(out, r#""tap":{tap},"goal":"{goal}","#)?;
        json::end_with_steps(out, steps)
    }

    fn write_text(
        &self,
        out: &mut Output,
        puzzle: &JugPuzzle,
        steps: Option<&[JugStep]>,
    ) -> io::Result<()> {
        let tap = if self.tap { " and a tap" } else { "" };
        write!(out, "jugs {}{tap}, goal {}: ", joined(puzzle.capacities(), " "), self.goal)?;
        let Some(steps) = steps else {
            return writeln!(out, "no solution: {}", obstacle::why_not(puzzle));
        };
        writeln!(out, "{}", counted(steps.len(), "move"))?;
        explain::write_steps(out, puzzle.amounts(puzzle.start()), steps)
    }
}

fn joined(amounts: &[u32], separator: &str) -> String {
    amounts.iter().map(u32::to_string).collect::<Vec<String>>().join(separator)
}
