//! The numbers that a run accepts, and the remedy for a row that has others.

use super::input::{ColumnSpec, RowError};
use crate::Goal;
use crate::common::args::how_to_reach;
use crate::common::puzzle::Puzzle;
use crate::common::question::{Query, Row};
use crate::common::solver::Solver;
use crate::common::state::MAX_LITRES;
use crate::table::format::Kind;
use crate::table::text::join;

/// The inputs that a table covers.
#[derive(Clone, Copy)]
pub struct TableRange {
    kind: Kind,
    max: u32,
}

impl TableRange {
    pub fn of(solver: &Solver<'_>, kind: Kind) -> Self {
        Self { kind, max: solver.max() }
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
                Some(call + &how_to_reach(self.kind, self.max, largest).unwrap_or_default())
            }
            RowError::NoAmount { jugs, goal, .. } => Some(solve_call(&jugs, "--tap", goal)),
            RowError::TooFew { .. } | RowError::Numbers(_) => None,
            RowError::Other(_) => return cause.to_string(),
        };
        format!("{cause}; expected {}{}", self.expectation(), larger.unwrap_or_default())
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
