//! Arguments that more than one program takes.

use std::io::ErrorKind;
use std::num::NonZeroUsize;
use std::path::Path;
use std::str::FromStr;

use clap::builder::PossibleValue;

use super::failure::Failure;
use crate::container::Puzzle;
use crate::internal::escape::shown;
use crate::internal::rows::error::{BadLine, Cause, ReadError};
use crate::internal::rows::wanted::Wanted;
use crate::internal::rows::{Row, loose, number};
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
    is_tap: bool,
}

impl Range {
    /// The range of a table.
    pub fn of(table: &Table<'_>) -> Self {
        Self { puzzle: table.puzzle(), max: table.max(), is_tap: false }
    }

    /// For two jugs and a goal, which is never out of range.
    pub fn for_tap(self) -> Self {
        Self { is_tap: true, ..self }
    }

    /// What to ask of the row reader.
    pub fn wanted(self) -> Wanted {
        let names = ["a", "b", if self.is_tap { "goal" } else { "c" }].map(String::from);
        Wanted { names, is_last_free: self.is_tap, ..Wanted::up_to(self.max) }
    }

    /// The row that the arguments give.
    pub fn row(self, words: &[String]) -> Result<Row, Failure> {
        let row = loose::from_arguments(words, &self.wanted());
        Ok(row.map_err(|cause| Failure::Usage(self.explain(&cause)))?.0)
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
        let name = path.unwrap_or(Path::new("standard input"));
        let source = path.map(|path| shown(path) + ": ").unwrap_or_default();
        Failure::Usage(match error {
            ReadError::Io(error) if error.kind() == ErrorKind::IsADirectory => {
                format!("{}: a folder, not a file", shown(name))
            }
            ReadError::Io(error) => return Failure::reading(name, error),
            ReadError::Record(BadLine { line, cause }) => {
                format!("{source}line {line}: {}", self.explain(cause))
            }
            ReadError::Stop(bad) => format!("{source}{bad}"),
            ReadError::NoRows => format!("{source}{error}; expected {}", self.expectation()),
        })
    }

    /// What a row must be.
    pub fn expectation(self) -> String {
        match self.is_tap {
            true => format!("two whole numbers from 1 to {}, and a goal", self.max),
            false => format!("three whole numbers from 1 to {}", self.max),
        }
    }

    /// What is wrong with a row, and what would be right.
    pub fn explain(self, cause: &Cause) -> String {
        let larger = match *cause {
            Cause::OutOfRange { largest, .. } => self.how_to_reach(largest),
            Cause::Goal(_) => return cause.to_string(),
            _ => None,
        };
        format!("{cause}; expected {}{}", self.expectation(), larger.unwrap_or_default())
    }

    fn how_to_reach(self, value: u32) -> Option<String> {
        let (puzzle, limit) = (self.puzzle, self.puzzle.limit());
        let build = format!("pourtable-gen build {puzzle} --max {} --out DIR", value.min(limit));
        let beyond =
            if value > limit { format!(" (none goes above {limit})") } else { String::new() };
        (value > self.max && self.max < limit).then(|| {
            format!(
                "\nFor a larger table{beyond}, run `{build}`.\n\
                 `--table DIR` reads it, and POURTABLE_DATA embeds it when you install."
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
