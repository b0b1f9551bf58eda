//! The arguments that several commands share.

use clap::builder::RangedU64ValueParser;
use pourtable::container::Kind;
use pourtable::internal::cli::arguments::Range;
use pourtable::internal::cli::table_file::TableChoice;
use pourtable::internal::lab::answers::Answers;
use pourtable::internal::text::failure::Failure;

use crate::embedded;

// The arguments that choose a range of inputs.
#[derive(clap::Args)]
pub struct Scope {
    /// Only piles or jugs up to N [default: the table's bound]
    #[arg(long, value_name = "N")]
    max: Option<u32>,
    #[command(flatten)]
    table: TableChoice,
}

impl Scope {
    pub fn with(
        &self,
        kind: Kind,
        work: impl FnOnce(Answers<'_>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.table.with(Some(kind), embedded(), |solver| {
            work(Answers { kind, solver, max: Range::of(&solver, kind).narrowed(self.max)? })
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
