//! The arguments that several commands share.

use clap::builder::RangedU64ValueParser;
use pourtable::container::Puzzle;
use pourtable::internal::cli::arguments::Range;
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::lab::answers::Answers;
use pourtable::internal::lab::game::Game;
use pourtable::{JugsTable, StonesTable};

use crate::embedded;

/// The arguments that choose a puzzle and a range of inputs.
#[derive(clap::Args)]
pub struct Scope {
    /// The puzzle
    puzzle: Puzzle,
    /// Only inputs up to N [default: the table's bound]
    #[arg(long, value_name = "N")]
    max: Option<u32>,
}

impl Scope {
    pub fn answers(&self) -> Result<Answers, Failure> {
        let table = embedded::table(self.puzzle);
        Ok(Answers { table, max: Range::of(&table).narrowed(self.max)? })
    }
}

/// The argument that chooses a puzzle, where the one with a tap may be meant too.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum GameName {
    Stones,
    Jugs,
    Tap,
}

impl GameName {
    pub fn game(self) -> Game<'static> {
        match self {
            Self::Stones => Game::Stones(StonesTable::embedded()),
            Self::Jugs => Game::Jugs(JugsTable::embedded()),
            Self::Tap => Game::Tap(JugsTable::embedded()),
        }
    }
}

/// The inputs must all fit in memory.
const MOST_INPUTS: u64 = 10_000_000;

/// Reads a number of inputs.
pub fn count_parser() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MOST_INPUTS)
}

/// Reads a number of inputs that may be 0.
pub fn count_or_zero_parser() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(0..=MOST_INPUTS)
}
