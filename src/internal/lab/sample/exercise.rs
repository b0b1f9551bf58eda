//! One puzzle of a sample.

use crate::error::Error;
use crate::internal::cli::failure::Failure;
use crate::internal::cli::json;
use crate::internal::cli::output::Output;
use crate::internal::cli::question::Question;
use crate::internal::lab::game::Game;
use crate::internal::rows::Row;
use crate::jugs::goal::Goal;

/// A puzzle of a [`Game`] that is known from elsewhere.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Exercise {
    /// The piles or capacities. With a tap, the third is unused.
    pub sizes: Row,
    /// The amount to get in any jug. Stones have no use for it.
    pub goal: u32,
}

impl Exercise {
    /// Whether it has a solution.
    pub fn is_solvable(self, game: Game<'_>) -> Result<bool, Error> {
        let Self { sizes: [a, b, c], goal } = self;
        let moves = match game {
            Game::Stones(table) => table.moves(a, b, c),
            Game::Jugs(table) => table.moves(a, b, c, Goal::AnyJug(goal)),
            Game::Tap(table) => table.tap_moves(a, b, goal),
        };
        Ok(moves?.is_some())
    }

    /// Writes it and its solution as a JSON line.
    pub fn write(self, game: Game<'_>, out: &mut Output) -> Result<(), Failure> {
        let Self { sizes: sizes @ [a, b, c], goal } = self;
        Ok(match game {
            Game::Stones(table) => {
                json::write_steps(out, Question::Stones(sizes), table.steps(a, b, c)?.as_deref())
            }
            Game::Jugs(table) => {
                let steps = table.steps(a, b, c, Goal::AnyJug(goal))?;
                json::write_steps(out, Question::Jugs(sizes, &goal), steps.as_deref())
            }
            Game::Tap(table) => {
                let steps = table.tap_steps(a, b, goal)?;
                json::write_steps(out, Question::Tap([a, b], &goal), steps.as_deref())
            }
        }?)
    }
}
