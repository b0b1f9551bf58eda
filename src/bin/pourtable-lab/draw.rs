//! `pourtable-lab draw`.

use std::io::Write;

use pourtable::Goal;
use pourtable::internal::cli::arguments::{GoalArgument, Range};
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::cli::output::Output;
use pourtable::internal::lab::custom::goal::unbracketed;
use pourtable::internal::lab::custom::puzzle::JugPuzzle;
use pourtable::internal::lab::draw::map;
use pourtable::internal::lab::draw::scene::Scene;
use pourtable::internal::lab::game::Game;

use crate::embedded::TableChoice;
use crate::scope::GameName;

/// Print an SVG of a shortest solution or, for jugs without a goal, of the reachable states
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-lab draw stones 10 15 35 > stones.svg
  pourtable-lab draw jugs 3 5 8 --goal 0,4,4 > steps.svg
  pourtable-lab draw jugs 3 5 8 > map.svg
  pourtable-lab draw tap 3 5 4 --puzzle-only > worksheet.svg")]
pub struct Draw {
    /// The puzzle
    puzzle: GameName,
    /// The three numbers. For tap, they are A, B and the goal
    #[arg(value_name = "A B C", required = true, allow_negative_numbers = true)]
    numbers: Vec<String>,
    /// For jugs: a state (0,4,4), a state with blanks (2,_,_), or an amount in any jug (4)
    #[arg(long, allow_hyphen_values = true, value_parser = goal)]
    goal: Option<Goal>,
    /// Draw only the start and the goal, for a worksheet
    #[arg(long)]
    puzzle_only: bool,
    #[command(flatten)]
    table: TableChoice,
}

impl Draw {
    pub fn run(self) -> Result<(), Failure> {
        self.puzzle.with(&self.table, |game| {
            let picture = self.picture(game)?;
            Ok(Output::to_stdout(|out| out.write_all(picture.as_bytes()))?)
        })
    }

    fn picture(&self, game: Game<'_>) -> Result<String, Failure> {
        let range = Range::of(&game.table());
        let row = |range: Range| range.row(&self.numbers);
        let no_goal = |reason| Err(Failure::Usage(format!("--goal is for jugs: {reason}")));
        let scene = match (game, self.goal) {
            (Game::Stones(_), Some(_)) => return no_goal("piles are to be made equal"),
            (Game::Tap(_), Some(_)) => return no_goal("with a tap, the third number is the goal"),
            (Game::Stones(table), None) => Scene::Piles(table, row(range)?),
            (Game::Tap(_), None) => {
                let [a, b, goal] = row(range.for_tap())?;
                Scene::Jugs(JugPuzzle::two_and_tap([a, b], goal))
            }
            (Game::Jugs(_), Some(goal)) => Scene::Jugs(JugPuzzle::three_jugs(row(range)?, goal)),
            (Game::Jugs(_), None) if self.puzzle_only => {
                return Ok(Scene::amounts_worksheet(row(range)?));
            }
            (Game::Jugs(_), None) => return Ok(map::draw(row(range)?)),
        };
        if self.puzzle_only { Ok(scene.worksheet()) } else { scene.solution() }
    }
}

fn goal(text: &str) -> Result<Goal, String> {
    unbracketed(text).parse().map(|GoalArgument { goal, .. }| goal)
}
