//! The inputs that a command covers, the arguments that choose them, and their right answers.

use clap::builder::RangedU64ValueParser;
use pourtable::Error;
use pourtable::format::Kind;
use pourtable::internal::cli::args::TableRange;
use pourtable::internal::cli::table_file::TableArg;
use pourtable::internal::error::CliError;
use pourtable::internal::input::Row;
use pourtable::internal::puzzle::Solver;

use crate::embedded;

// The arguments that choose a range of inputs.
#[derive(clap::Args)]
pub struct Scope {
    /// Only piles or jugs up to N [default: the table's bound]
    #[arg(long, value_name = "N")]
    max: Option<u32>,
    #[command(flatten)]
    table: TableArg,
}

impl Scope {
    pub fn with(
        &self,
        kind: Kind,
        work: impl FnOnce(Answers<'_>) -> Result<(), CliError>,
    ) -> Result<(), CliError> {
        self.table.with(Some(kind), embedded(), |solver| {
            work(Answers { kind, solver, max: TableRange::of(&solver, kind).limit_to(self.max)? })
        })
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

/// A puzzle's inputs, up to a bound that may be lower than its table's.
#[derive(Clone, Copy)]
pub struct Answers<'a> {
    pub kind: Kind,
    pub solver: Solver<'a>,
    /// The largest number in an input.
    pub max: u32,
}

impl Answers<'_> {
    pub fn input_count(&self) -> u64 {
        u64::from(self.max).pow(3)
    }

    /// The output that the online judges expect, with its line end.
    pub fn line(&self, input: Row) -> Result<Vec<u8>, Error> {
        let mut line: Vec<u8> = Vec::new();
        self.push_line(input, &mut line).map(|()| line)
    }

    /// Adds that line to `text`.
    pub fn push_line(&self, [a, b, c]: Row, text: &mut Vec<u8>) -> Result<(), Error> {
        match self.kind {
            Kind::Stones => {
                push_numbers([self.solver.stones.moves(a, b, c)?.is_some().into()], text)
            }
            _ => push_numbers(self.solver.jugs.amounts(a, b, c)?, text),
        }
        Ok(())
    }
}

/// An input as a solution reads it, with its line end.
pub fn input_line(input: Row) -> Vec<u8> {
    let mut line: Vec<u8> = Vec::new();
    push_numbers(input, &mut line);
    line
}

/// Adds a line of one or more numbers.
pub fn push_numbers(numbers: impl IntoIterator<Item = u32>, text: &mut Vec<u8>) {
    for number in numbers {
        text.extend(itoa::Buffer::new().format(number).as_bytes());
        text.push(b' ');
    }
    text.pop();
    text.push(b'\n');
}
