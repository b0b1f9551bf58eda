//! The arguments that several commands share.

use clap::builder::RangedU64ValueParser;
use pourtable::container::Puzzle;
use pourtable::internal::cli::arguments::Range;
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::lab::answers::Answers;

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

/// Reads a number of inputs, which must all fit in memory.
pub fn count_parser() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=10_000_000)
}
