//! `pourtable-lab draw`: pictures, as SVG.

mod map;
mod panel;
mod scene;
mod svg;

use std::io::Write;

use clap::ValueEnum;
use pourtable::Jug;
use pourtable::common::error::CliError;
use pourtable::common::puzzle::Puzzle;
use pourtable::common::question::{Place, Query};
use pourtable::common::solver::Solver;
use pourtable::common::table_file::TableArg;
use pourtable::query::args::QueryArgs;
use pourtable::query::output::buffer::Output;
use pourtable::table::format::Kind;

use crate::custom::CustomArgs;
use crate::embedded;

/// Print an SVG of a shortest solution or, for jugs without a goal, of the reachable states
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-lab draw stones 10 15 35 > stones.svg
  pourtable-lab draw jugs 8 5 3 --full a --goal 4,4,0 > steps.svg
  pourtable-lab draw jugs 3 5 8 > map.svg
  pourtable-lab draw tap 3 5 4 --puzzle-only > worksheet.svg
  pourtable-lab draw custom 24 13 11 5 --goal 8,8,8,0 > four.svg")]
pub struct Draw {
    /// The puzzle. A custom one is any that `solve` takes
    #[arg(value_parser = ["stones", "jugs", "tap", "custom"])]
    puzzle: String,
    /// A, B and C; for tap A, B and the goal; for custom 1 to 12 capacities
    #[arg(value_name = "NUMBER", required = true, allow_negative_numbers = true)]
    numbers: Vec<String>,
    /// For jugs and custom: a state (0,4,4), one with blanks (2,_,_), or an amount in any jug (4)
    #[arg(long, allow_hyphen_values = true, required_if_eq("puzzle", "custom"))]
    goal: Option<String>,
    /// For jugs: the one that starts full [default: c, if that is the largest]
    #[arg(long, value_name = "JUG", ignore_case = true)]
    full: Option<Jug>,
    /// For tap: where the amount is wanted [default: either]
    #[arg(long = "in", value_name = "JUG", ignore_case = true)]
    place: Option<Place>,
    /// Draw only the start and the goal, for a worksheet
    #[arg(long)]
    puzzle_only: bool,
    #[command(flatten)]
    table: TableArg,
    #[command(flatten, next_help_heading = "For custom")]
    custom: CustomArgs,
}

impl Draw {
    pub fn run(self) -> Result<(), CliError> {
        let kind = Kind::from_str(&self.puzzle, false).ok();
        self.table.with(embedded::solver(kind.unwrap_or(Kind::Jugs)), |solver| {
            let picture =
                kind.map_or_else(|| self.custom(&solver), |kind| self.of_table(&solver, kind))?;
            Ok(Output::to_stdout(|out| out.write_all(picture.as_bytes()))?)
        })
    }

    fn custom(&self, solver: &Solver<'_>) -> Result<String, CliError> {
        if self.full.is_some() || self.place.is_some() {
            return Err(CliError::Usage(
                "custom takes --start and --goal, not --full or --in".to_owned(),
            ));
        }
        let goal = self.goal.as_deref().unwrap_or_default();
        self.picture(solver, &self.custom.puzzle(&self.numbers, goal)?)
    }

    fn of_table(&self, solver: &Solver<'_>, kind: Kind) -> Result<String, CliError> {
        if self.custom != CustomArgs::default() {
            return Err(CliError::Usage(
                "--start, --tap, --first, --least and --or-less are for `draw custom`".to_owned(),
            ));
        }
        let Self { full, place, .. } = *self;
        let args = QueryArgs { goal: self.goal.clone(), full, place, ..QueryArgs::new(kind) };
        args.check("pourtable-lab draw", &self.numbers)?;
        match args.read(solver, &self.numbers)? {
            (Query::Amounts, row) if self.puzzle_only => Ok(scene::amounts_worksheet(row)),
            (Query::Amounts, row) => Ok(map::draw(row)),
            (query, row) => self.picture(solver, &query.puzzle(row)),
        }
    }

    fn picture(&self, solver: &Solver<'_>, puzzle: &Puzzle) -> Result<String, CliError> {
        if self.puzzle_only {
            Ok(scene::worksheet(puzzle))
        } else {
            scene::solution(solver, puzzle)
        }
    }
}
