//! Arguments that more than one program takes, and the messages for wrong input.

use std::num::NonZeroUsize;
use std::path::Path;
use std::str::FromStr;

use clap::builder::PossibleValue;

use super::failure::Failure;
use crate::container::Puzzle;
use crate::internal::rows::{self, BadLine, Cause, ReadError, Row, number};
use crate::internal::table::Table;
use crate::jugs::goal::{self, FORMS, Goal};

impl clap::ValueEnum for Puzzle {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

/// The inputs that a table covers.
#[derive(Clone, Copy)]
pub struct Range {
    /// The table's puzzle.
    pub puzzle: Puzzle,
    /// The table's bound.
    pub max: u32,
}

impl Range {
    /// The range of a table.
    pub fn of(table: &Table<'_>) -> Self {
        Self { puzzle: table.puzzle(), max: table.max() }
    }

    /// The row that the arguments give.
    pub fn row(self, words: &[String]) -> Result<Row, Failure> {
        rows::from_arguments(words, self.max)
            .map_err(|cause| Failure::Usage(format!("{cause}{}", self.advice(Some(&cause)))))
    }

    /// The bound after `--max`, which can only lower it.
    pub fn narrowed(self, max: Option<u32>) -> Result<u32, Failure> {
        match max.unwrap_or(self.max) {
            max if (1..=self.max).contains(&max) => Ok(max),
            max => Err(Failure::Usage(format!(
                "--max {max} is out of range: the table covers 1 to {}{}",
                self.max,
                self.how_to_reach(max).unwrap_or_default(),
            ))),
        }
    }

    /// The failure for input from `path`, or from standard input, that could not be read.
    pub fn refuse(self, error: &ReadError, path: Option<&Path>) -> Failure {
        let cause = match error {
            ReadError::Io(error) if error.kind() == std::io::ErrorKind::IsADirectory => None,
            ReadError::Io(error) => {
                return Failure::reading(path.unwrap_or(Path::new("standard input")), error);
            }
            ReadError::Line(BadLine { cause, .. }) => Some(cause),
            ReadError::NoRows => None,
        };
        let source = path.map(|path| format!("{}: ", path.display())).unwrap_or_default();
        Failure::Usage(format!("{source}{error}{}", self.advice(cause)))
    }

    /// What a row must be.
    pub fn expectation(self) -> String {
        format!("three whole numbers from 1 to {}", self.max)
    }

    fn advice(self, cause: Option<&Cause>) -> String {
        let larger = match cause {
            Some(&Cause::OutOfRange { value, .. }) => self.how_to_reach(value),
            _ => None,
        };
        format!("; expected {}{}", self.expectation(), larger.unwrap_or_default())
    }

    fn how_to_reach(self, value: u32) -> Option<String> {
        let (puzzle, limit) = (self.puzzle, self.puzzle.limit());
        let build = format!("pourtable-gen build {puzzle} --max {} --out DIR", value.min(limit));
        let beyond =
            if value > limit { format!(" (none goes above {limit})") } else { String::new() };
        (value > self.max && self.max < limit).then(|| {
            format!(
                "\nFor a larger table{beyond}, run `{build}`.\n\
                 `pourtable --table` reads it, and POURTABLE_DATA embeds it when you install."
            )
        })
    }
}

/// The value of `--goal`.
#[derive(Clone)]
pub struct GoalArgument {
    /// What it asks for. An amount too large for the type is as far out of reach as `u32::MAX`.
    pub goal: Goal,
    /// Its tidy spelling, for output.
    pub text: String,
}

impl FromStr for GoalArgument {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let cells: Vec<&str> = goal::cells(text).collect();
        let amounts: Vec<Option<u32>> = (cells.iter())
            .map(|&cell| (cell != "_").then(|| number::whole(cell)).transpose())
            .collect::<Result<_, _>>()
            .map_err(|cause| format!("{cause}; {FORMS}"))?;
        let goal = match amounts[..] {
            [Some(amount)] => Goal::AnyJug(amount),
            [a, b, c] => Goal::State([a, b, c]),
            _ => return Err(FORMS.to_string()),
        };
        let spellings = cells.iter().zip(amounts).map(|(&cell, amount)| match amount {
            Some(amount) if amount < u32::MAX => amount.to_string(),
            _ => cell.to_owned(),
        });
        Ok(Self { goal, text: spellings.collect::<Vec<String>>().join(",") })
    }
}

/// Reads the value of `--threads`.
pub fn thread_count(text: &str) -> Result<NonZeroUsize, String> {
    const MOST: usize = 1024;
    let count = text.parse().ok().filter(|count: &NonZeroUsize| count.get() <= MOST);
    count.ok_or_else(|| format!("expected a whole number from 1 to {MOST}"))
}

/// A pool of that many threads, or of one for each core.
pub fn thread_pool(count: Option<NonZeroUsize>) -> Result<rayon::ThreadPool, Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count.map_or(0, NonZeroUsize::get));
    pool.build().map_err(|error| Failure::Failed(format!("cannot start threads: {error}")))
}
