//! The numbers that a run accepts, and the remedy for a row that has others.

use super::input::{ColumnSpec, RowError};
use crate::TapGoal;
use crate::common::args::how_to_reach;
use crate::common::puzzle::Puzzle;
use crate::common::question::{Place, Query, Row};
use crate::common::solver::exact_pour_counts;
use crate::common::state::MAX_LITRES;
use crate::table::format::Kind;

/// The most pours that `--steps` prints for all the amounts of some jugs. No jugs of a table come near it.
const MAX_POURS: u64 = 10_000_000;

/// The piles or capacities from 1 to `max`.
#[derive(Clone, Copy)]
pub struct SizeRange {
    pub kind: Kind,
    pub max: u32,
    /// Whether the program takes `--max`. If not, only a larger table can widen the range.
    pub has_flag: bool,
}

impl SizeRange {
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

    /// What is wrong with a row, and what would be right.
    pub(crate) fn explain(self, cause: &RowError) -> String {
        let remedy = match *cause {
            RowError::OutOfRange { largest, .. } => self.how_to_admit(largest),
            RowError::NoAmount { jugs, goal, .. } => solve_call(jugs, goal),
            RowError::TooFew { .. } | RowError::Numbers(_) => None,
            RowError::Other(_) => return cause.to_string(),
        };
        format!("{cause}; expected {}{}", self.expectation(), remedy.unwrap_or_default())
    }

    fn how_to_admit(self, largest: u32) -> Option<String> {
        match largest {
            _ if !self.has_flag => how_to_reach(self.kind, self.max, largest),
            _ if largest <= self.max => None,
            ..=MAX_LITRES => Some(format!("\nTo answer it, use `--max {largest}`.")),
            _ => Some(format!("\nNo pile or jug may be above {MAX_LITRES}, even with --max.")),
        }
    }
}

/// Refuses jugs whose steps to every amount would be too many to print.
pub fn require_few_steps(row: Row) -> Result<(), String> {
    match exact_pour_counts(row).map(|(_, pours)| u64::from(pours)).sum() {
        ..=MAX_POURS => Ok(()),
        pours => Err(format!(
            "the steps to every amount are {pours} pours, and the limit is {MAX_POURS}: \
             use --moves, or ask for one amount N with --goal 0,_,N"
        )),
    }
}

fn solve_call([a, b]: [u32; 2], goal: TapGoal) -> Option<String> {
    let puzzle = Puzzle { goal: goal.convert()?, ..Query::Tap(Place::Either).puzzle([a, b, 0]) };
    Some(format!("\nTo solve it now, run `{}`.", puzzle.solve_command()))
}
