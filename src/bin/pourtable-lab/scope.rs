//! The arguments that choose a table, a bound and a number of inputs.

use clap::builder::RangedU64ValueParser;
use pourtable::common::args::limit_to;
use pourtable::common::error::CliError;
use pourtable::common::solver::Solver;
use pourtable::common::table_file::TableArg;
use pourtable::table::format::Kind;

use crate::embedded;

// The arguments that choose a range of inputs.
#[derive(clap::Args)]
pub struct Scope {
    /// Only piles or jugs up to N [default: the table's bound; in judge and tests, a problem may have its own]
    #[arg(long, value_name = "N")]
    pub max: Option<u32>,
    #[command(flatten)]
    table: TableArg,
}

impl Scope {
    pub fn with(
        &self,
        kind: Kind,
        work: impl FnOnce(Bounded<'_>) -> Result<(), CliError>,
    ) -> Result<(), CliError> {
        self.with_solver(kind, |solver| {
            work(Bounded { kind, solver, max: limit_to(&solver, self.max)? })
        })
    }

    /// The same, but leaves it to `work` what `--max` may be.
    pub fn with_solver(
        &self,
        kind: Kind,
        work: impl FnOnce(Solver<'_>) -> Result<(), CliError>,
    ) -> Result<(), CliError> {
        self.table.with(embedded::solver(kind), work)
    }
}

/// The inputs must all fit in memory.
const MAX_INPUTS: u64 = 10_000_000;

pub fn count_parser() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MAX_INPUTS)
}

/// Reads a number of inputs that may be 0.
pub fn count_or_zero_parser() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(0..=MAX_INPUTS)
}

/// A puzzle's table, and a bound that may be lower than the table's own.
#[derive(Clone, Copy)]
pub struct Bounded<'a> {
    pub kind: Kind,
    pub solver: Solver<'a>,
    /// The largest pile or capacity.
    pub max: u32,
}
