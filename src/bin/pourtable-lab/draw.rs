//! `pourtable-lab draw`.

use std::io::Write;

use pourtable::container::Puzzle;
use pourtable::internal::cli::arguments::{GoalArgument, Range};
use pourtable::internal::cli::explain::{self, counted};
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::cli::output::Output;
use pourtable::internal::lab::draw::map;
use pourtable::internal::lab::draw::steps::{self, Vessels};
use pourtable::internal::table::Table;

use crate::embedded;

/// Print an SVG of a shortest solution or, for jugs without a goal, of the reachable states
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-lab draw stones 10 15 35 > stones.svg
  pourtable-lab draw jugs 3 5 8 --goal 0,4,4 > steps.svg
  pourtable-lab draw jugs 3 5 8 > map.svg")]
pub struct Draw {
    /// The puzzle
    puzzle: Puzzle,
    /// The three numbers
    #[arg(value_name = "A B C", required = true, allow_negative_numbers = true)]
    numbers: Vec<String>,
    /// For jugs: a state (0,4,4), a state with blanks (2,_,_), or an amount in any jug (4)
    #[arg(long, allow_hyphen_values = true)]
    goal: Option<GoalArgument>,
}

impl Draw {
    pub fn run(self) -> Result<(), Failure> {
        let table = embedded::table(self.puzzle);
        let row @ [a, b, c] = Range::of(&table).row(&self.numbers)?;
        let picture = match (table, self.goal) {
            (Table::Stones(_), Some(_)) => {
                return Err(Failure::Usage(
                    "--goal is for jugs: piles are to be made equal".to_owned(),
                ));
            }
            (Table::Stones(table), None) => {
                let steps = table.steps(a, b, c)?;
                let summary = match &steps {
                    Some(steps) => format!("Equal after {}", counted(steps.len(), "move")),
                    None => format!("No solution: {}", explain::why_not_stones(row)),
                };
                let title = format!("Piles of {a}, {b} and {c} stones");
                steps::draw(&title, &summary, Vessels::Piles(row), &steps.unwrap_or_default())
            }
            (Table::Jugs(table), Some(GoalArgument { goal, text })) => {
                let steps = table.steps(a, b, c, goal)?;
                let summary = match &steps {
                    Some(steps) => format!("Goal {text}: {}", counted(steps.len(), "pour")),
                    None => format!("Goal {text}: {}", explain::why_not_jugs(row, goal)),
                };
                steps::draw(
                    &jugs_title(row),
                    &summary,
                    Vessels::Jugs(row),
                    &steps.unwrap_or_default(),
                )
            }
            (Table::Jugs(_), None) => map::draw(&jugs_title(row), row),
        };
        Ok(Output::to_stdout(|out| out.write_all(picture.as_bytes()))?)
    }
}

fn jugs_title([a, b, c]: [u32; 3]) -> String {
    format!("Jugs of {a}, {b} and {c} litres")
}
