//! The arguments that several commands share.

use clap::builder::RangedU64ValueParser;
use pourtable::container::Puzzle;
use pourtable::internal::cli::arguments::Range;
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::lab::answers::Answers;
use pourtable::internal::lab::game::Game;
use pourtable::internal::table::Table;

use crate::embedded::TableChoice;

/// The arguments that choose a puzzle and a range of inputs.
#[derive(clap::Args)]
pub struct Scope {
    /// The puzzle
    puzzle: Puzzle,
    /// Only inputs up to N [default: the table's bound]
    #[arg(long, value_name = "N")]
    max: Option<u32>,
    #[command(flatten)]
    table: TableChoice,
}

impl Scope {
    pub fn with(
        &self,
        work: impl FnOnce(Answers<'_>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.table.with(self.puzzle, |table| {
            work(Answers { table, max: Range::of(&table).narrowed(self.max)? })
        })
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
    pub fn with(
        self,
        table: &TableChoice,
        work: impl FnOnce(Game<'_>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let puzzle = if matches!(self, Self::Stones) { Puzzle::Stones } else { Puzzle::Jugs };
        table.with(puzzle, |table| {
            work(match table {
                Table::Stones(table) => Game::Stones(table),
                Table::Jugs(table) if matches!(self, Self::Tap) => Game::Tap(table),
                Table::Jugs(table) => Game::Jugs(table),
            })
        })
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
