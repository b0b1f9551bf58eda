//! The inputs that a command covers, and their right answers.

use crate::container::Kind;
use crate::error::Error;
use crate::internal::puzzle::solver::Solver;
use crate::internal::rows::Row;

/// A puzzle's inputs, up to a bound that may be lower than its table's.
#[derive(Clone, Copy)]
pub struct Answers<'a> {
    /// The puzzle.
    pub kind: Kind,
    /// With its table.
    pub solver: Solver<'a>,
    /// The largest number in an input.
    pub max: u32,
}

impl Answers<'_> {
    /// The number of inputs.
    pub(crate) fn input_count(&self) -> u64 {
        u64::from(self.max).pow(3)
    }

    /// The output that the online judges expect, with its line end.
    pub(crate) fn line(&self, input: Row) -> Result<Vec<u8>, Error> {
        let mut line: Vec<u8> = Vec::new();
        self.push_line(input, &mut line).map(|()| line)
    }

    /// Adds that line to `text`.
    pub(crate) fn push_line(&self, [a, b, c]: Row, text: &mut Vec<u8>) -> Result<(), Error> {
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
pub(crate) fn input_line(input: Row) -> Vec<u8> {
    let mut line: Vec<u8> = Vec::new();
    push_numbers(input, &mut line);
    line
}

/// Adds a line of one or more numbers.
pub(crate) fn push_numbers(numbers: impl IntoIterator<Item = u32>, text: &mut Vec<u8>) {
    for number in numbers {
        text.extend(itoa::Buffer::new().format(number).as_bytes());
        text.push(b' ');
    }
    text.pop();
    text.push(b'\n');
}
