//! Arguments that more than one program takes.

use std::num::NonZeroUsize;

use clap::builder::PossibleValue;

use super::error::CliError;
use super::puzzle::Puzzle;
use super::question::{Query, Row};
use super::solver::Solver;
use super::state::MAX_LITRES;
use crate::query::input::{ColumnSpec, RowError};
use crate::table::format::Kind;
use crate::table::text::join;
use crate::{Goal, Jug};

impl clap::ValueEnum for Kind {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl clap::ValueEnum for Jug {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(["a", "b", "c"][*self as usize]))
    }
}

/// The inputs that a table covers.
#[derive(Clone, Copy)]
pub struct TableRange {
    kind: Kind,
    max: u32,
}

impl TableRange {
    pub fn of(solver: &Solver<'_>, kind: Kind) -> Self {
        Self { kind, max: solver.max(kind) }
    }

    /// What to ask of the row reader. A tap's goal is never out of range.
    pub(crate) fn column_spec(self) -> ColumnSpec {
        let is_tap = self.kind == Kind::Tap;
        let names = ["a", "b", if is_tap { "goal" } else { "c" }].map(String::from);
        ColumnSpec {
            names,
            largest_amount: is_tap.then_some(self.max),
            ..ColumnSpec::up_to(self.max)
        }
    }

    /// The bound after `--max`, which can only lower it.
    pub fn limit_to(self, max: Option<u32>) -> Result<u32, CliError> {
        match max.unwrap_or(self.max) {
            max if (1..=self.max).contains(&max) => Ok(max),
            max => Err(CliError::Usage(format!(
                "--max {max} is out of range: the table covers 1 to {}{}",
                self.max,
                self.how_to_reach(max).unwrap_or_default(),
            ))),
        }
    }

    /// What a row must be.
    pub(crate) fn expectation(self) -> String {
        match self.kind == Kind::Tap {
            true => format!("two whole numbers from 1 to {}, and a goal", self.max),
            false => format!("three whole numbers from 1 to {}", self.max),
        }
    }

    /// What is wrong with a row that this query was to be put to, and what would be right.
    pub(crate) fn explain(self, cause: &RowError, query: Option<Query>) -> String {
        let larger = match *cause {
            RowError::OutOfRange { row, largest, .. } => {
                let call = query.and_then(|query| solve_row_call(query, row)).unwrap_or_default();
                Some(call + &self.how_to_reach(largest).unwrap_or_default())
            }
            RowError::NoAmount { jugs, goal, .. } => Some(solve_call(&jugs, "--tap", goal)),
            RowError::TooFew { .. } | RowError::Numbers(_) => None,
            RowError::Other(_) => return cause.to_string(),
        };
        format!("{cause}; expected {}{}", self.expectation(), larger.unwrap_or_default())
    }

    fn how_to_reach(self, value: u32) -> Option<String> {
        let (puzzle, limit) = (self.kind.table(), self.kind.limit());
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

/// The call that answers a row with no table, if there is one.
fn solve_row_call(query: Query, row: Row) -> Option<String> {
    let sizes = match query {
        Query::Stones | Query::Amounts => return None,
        Query::Jugs(..) => &row[..],
        Query::Tap(_) => &row[..2],
    };
    let Puzzle { kind, start, goal, .. } =
        sizes.iter().all(|&size| size <= MAX_LITRES).then(|| query.puzzle(row))?;
    let rules = if kind == Kind::Tap { "--tap".to_owned() } else { format!("--start {start}") };
    Some(solve_call(sizes, &rules, goal))
}

fn solve_call(sizes: &[u32], rules: &str, goal: Goal<impl AsRef<[Option<u32>]>>) -> String {
    let goal = match &goal {
        Goal::Total(_) => format!("\"{goal}\""),
        // Without brackets, `solve` could not tell this from an amount with a mark for thousands.
        Goal::State(cells) if matches!(cells.as_ref(), [Some(_), Some(100..)]) => {
            format!("\"[{goal}]\"")
        }
        _ => goal.to_string(),
    };
    let sizes = join(sizes, " ");
    format!("\nTo solve it now, run `pourtable-lab solve {sizes} {rules} --goal {goal}`.")
}

/// Reads the value of `--threads`.
pub fn thread_count(text: &str) -> Result<NonZeroUsize, String> {
    const MAX_THREADS: usize = 1024;
    let count = text.parse().ok().filter(|count: &NonZeroUsize| count.get() <= MAX_THREADS);
    count.ok_or_else(|| format!("expected a whole number from 1 to {MAX_THREADS}"))
}

/// A pool of that many threads, or of one for each core.
pub fn thread_pool(count: Option<NonZeroUsize>) -> Result<rayon::ThreadPool, CliError> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count.map_or(0, NonZeroUsize::get));
    pool.build().map_err(|error| CliError::Failed(format!("cannot start threads: {error}")))
}
