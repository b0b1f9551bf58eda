//! The inputs that a command covers, and their right answers.

use clap::builder::RangedU64ValueParser;
use pourtable::Error;
use pourtable::internal::{Failure, Puzzle, Row, Table};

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
        Ok(Answers { table, max: table.range().narrowed(self.max)? })
    }
}

/// Reads a number of inputs, which must all fit in memory.
pub fn count_parser() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=10_000_000)
}

#[derive(Clone, Copy)]
pub struct Answers {
    pub table: Table<'static>,
    pub max: u32,
}

impl Answers {
    pub fn input_count(&self) -> u64 {
        u64::from(self.max).pow(3)
    }

    /// The output that the online judges expect, with its line end.
    pub fn line(&self, input: Row) -> Result<Vec<u8>, Error> {
        let mut line: Vec<u8> = Vec::new();
        self.push_line(input, &mut line).map(|()| line)
    }

    pub fn push_line(&self, [a, b, c]: Row, text: &mut Vec<u8>) -> Result<(), Error> {
        match self.table {
            Table::Stones(table) => push_numbers([table.moves(a, b, c)?.is_some().into()], text),
            Table::Jugs(table) => push_numbers(table.amounts(a, b, c)?, text),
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
