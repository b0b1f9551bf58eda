//! What is asked of each row, from the flags that `pourtable`, `export` and `draw` share.

use std::path::Path;

use super::input::{ColumnSpec, RowError};
use super::range::SizeRange;
use crate::common::error::{CliError, escape_path};
use crate::common::question::{Place, Query, Row, require_full_jug};
use crate::common::solver::Solver;
use crate::table::format::Kind;
use crate::table::number;
use crate::{Goal, Jug, ParseError};

/// A kind of puzzle, and the flags of these names.
pub struct QueryArgs {
    pub kind: Kind,
    pub goal: Option<String>,
    pub goal_column: Option<String>,
    pub full: Option<Jug>,
    pub place: Option<Place>,
    /// `--max` or its default, in a program that takes that flag.
    pub max: Option<u32>,
}

impl QueryArgs {
    pub fn new(kind: Kind) -> Self {
        Self { kind, goal: None, goal_column: None, full: None, place: None, max: None }
    }

    /// Refuses flags that do not go together. `program` and `numbers` are for the remedy.
    pub fn check(&self, program: &str, numbers: &[String]) -> Result<(), CliError> {
        Err(CliError::Usage(match (self.kind, &self.goal) {
            (Kind::Stones, Some(_)) => "--goal is for jugs: piles are to be made equal".to_owned(),
            (Kind::Tap, Some(goal)) => format!(
                "with a tap, the third number is the goal: use `{}`",
                tap_call(program, numbers, Some(goal))
            ),
            (Kind::Stones | Kind::Tap, _) if self.full.is_some() => "--full is for jugs".to_owned(),
            (Kind::Stones | Kind::Jugs, _) if self.place.is_some() => "--in is for tap".to_owned(),
            _ => return Ok(()),
        }))
    }

    /// What these flags ask of every row.
    pub fn question(&self, solver: &Solver<'_>) -> Result<Query, CliError> {
        self.query(self.goal(solver)?)
    }

    /// What `--goal` gives.
    pub(super) fn goal(&self, solver: &Solver<'_>) -> Result<Option<Goal>, ParseError> {
        let bound = self.range(solver).max;
        self.goal.as_ref().map(|goal| Goal::parse(goal, [None; 3], false, bound)).transpose()
    }

    /// The query of these flags, with this goal for jugs.
    pub(super) fn query(&self, goal: Option<Goal>) -> Result<Query, CliError> {
        match (self.kind, self.full.unwrap_or(Jug::C), goal) {
            (Kind::Stones, ..) => Ok(Query::Stones),
            (Kind::Tap, ..) => Ok(Query::Tap(self.place.unwrap_or(Place::Either))),
            (Kind::Jugs, full, Some(goal)) => Ok(Query::Jugs(full, goal)),
            (Kind::Jugs, Jug::C, None) => Ok(Query::Amounts),
            (Kind::Jugs, _, None) => Err(CliError::Usage(
                "--full a and --full b need a goal, as the amounts are those of a full C"
                    .to_owned(),
            )),
        }
    }

    pub(super) fn range(&self, solver: &Solver<'_>) -> SizeRange {
        let max = self.max.unwrap_or(solver.max());
        SizeRange { kind: self.kind, max, has_flag: self.max.is_some() }
    }

    pub(super) fn column_spec(&self, solver: &Solver<'_>) -> ColumnSpec {
        let spec = self.range(solver).column_spec();
        let jugs = if let Some(Place::Total) = self.place { 2 } else { 1 };
        ColumnSpec { largest_amount: spec.largest_amount.map(|bound| jugs * bound), ..spec }
    }

    /// The query and the row that the arguments give.
    pub fn read(&self, solver: &Solver<'_>, words: &[String]) -> Result<(Query, Row), CliError> {
        let query = self.question(solver);
        let row = self.column_spec(solver).read_arguments(words);
        if let (None, Ok(Query::Jugs(_, goal))) = (self.full, &query)
            && let Ok(row) | Err(RowError::OutOfRange { row: row @ [_, _, 1..=u32::MAX], .. }) = row
        {
            require_full_flag(row, goal).map_err(CliError::Usage)?;
        }
        let row = row.map_err(|cause| {
            let hint = arguments_hint(self.kind, self.goal.as_deref(), words, &cause);
            let hint = hint.map_or(String::new(), |hint| format!("\nhint: {hint}"));
            CliError::Usage(self.range(solver).explain(&cause) + &hint)
        })?;
        Ok((query?, row))
    }
}

/// Refuses a puzzle that needs `--full`.
#[inline]
pub(super) fn require_full_flag(row: Row, goal: &Goal) -> Result<(), String> {
    require_full_jug(row, goal, |jug| format!("--full {jug}"))
}

/// For arguments that are no row.
fn arguments_hint(
    kind: Kind,
    goal: Option<&str>,
    words: &[String],
    cause: &RowError,
) -> Option<String> {
    let is_file = |word: &str| {
        let ending = Path::new(word).extension().and_then(|ending| ending.to_str());
        Path::new(word).is_file()
            || ending.is_some_and(|ending| ending.starts_with(char::is_alphabetic))
    };
    match (cause, words, kind) {
        (_, [word], _) if is_file(word) => Some(format!(
            "to read a file, use `pourtable {kind} --input {}`",
            escape_path(Path::new(word))
        )),
        (RowError::TooFew { found: 2, .. }, _, Kind::Jugs) => {
            Some(format!("for two jugs and a tap, use `{}`", tap_call("pourtable", words, goal)))
        }
        _ => None,
    }
}

/// The call for a tap puzzle, with as many of its numbers as are known.
fn tap_call(program: &str, jugs: &[String], goal: Option<&str>) -> String {
    let read =
        |word: &str| number::parse_whole(word.trim(), 0).ok().map(|number| number.to_string());
    let mut jugs = jugs.iter().flat_map(|word| word.split([' ', ','])).filter_map(read);
    let [a, b] = ["A", "B"].map(|name| jugs.next().unwrap_or(name.to_owned()));
    format!("{program} tap {a} {b} {}", goal.and_then(read).as_deref().unwrap_or("GOAL"))
}
