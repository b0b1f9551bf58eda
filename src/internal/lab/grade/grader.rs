//! Grades one JSON line.

use std::io::{self, Write};

use serde_json::value::RawValue;

use super::attempt::{Replay, replay};
use super::fields::{Fields, masked};
use super::rating::Rating;
use super::task::{self, Task};
use crate::error::Error;
use crate::internal::cli::failure::Failure;
use crate::internal::lab::action::Action;
use crate::internal::lab::custom::search::{self, TooManyStates};
use crate::internal::rows::Row;
use crate::jugs::table::JugsTable;
use crate::stones::rules;
use crate::stones::table::StonesTable;

/// The three fields that a line gains.
pub struct Grading {
    /// The verdict.
    pub rating: Rating,
    /// The number of legal moves before the first bad one.
    pub played: u32,
    /// The fewest moves still needed. An attempt can stray too far for a search to tell.
    pub left: Result<Option<u32>, TooManyStates>,
}

/// Grades attempts at any of the puzzles.
pub struct Grader<'a> {
    /// The table for stones.
    pub stones: StonesTable<'a>,
    /// The table for jugs and tap puzzles.
    pub jugs: JugsTable<'a>,
}

impl Grader<'_> {
    /// Writes the line again with its grading. If it is not a puzzle with an attempt, this writes
    /// nothing, and gives a [`Failure::Usage`].
    pub fn grade_line(&self, line: &[u8], out: &mut impl Write) -> Result<Grading, Failure> {
        let text = masked(line);
        let fields = Fields::read(line, &text).map_err(not_an_object)?;
        let Some(attempt) = fields.get("attempt") else {
            return Err(Failure::Usage(r#"no "attempt""#.to_owned()));
        };
        let (task, fewest) = task::read(&fields, &self.stones, &self.jugs)?;
        let grading = self.grade(&task, fewest, attempt)?;
        write_line(out, &fields, &grading)?;
        Ok(grading)
    }

    fn grade(
        &self,
        task: &Task,
        fewest: Option<u32>,
        attempt: &RawValue,
    ) -> Result<Grading, Error> {
        if attempt.get() == "null" {
            let rating = if fewest.is_some() { Rating::GaveUp } else { Rating::Optimal };
            return Ok(Grading { rating, played: 0, left: Ok(fewest) });
        }
        let (played, stopped_as, left) = match task {
            Task::Stones(piles) => {
                let Replay { state, played, stopped_as } = replay(attempt, *piles, move_stones);
                (played, stopped_as, Ok(self.stones.distance(state)?))
            }
            Task::Jugs(puzzle) => {
                let after = |state, action| puzzle.after(state, action);
                let Replay { state, played, stopped_as } = replay(attempt, puzzle.start(), after);
                // No move brings into reach what is out of reach at the start.
                let is_known = fewest.is_none() || state == puzzle.start();
                let left = if is_known { Ok(fewest) } else { search::fewest_moves(puzzle, state) };
                (played, stopped_as, left)
            }
        };
        let rating = stopped_as.unwrap_or(match left {
            Ok(Some(0)) if fewest == Some(played) => Rating::Optimal,
            Ok(Some(0)) => Rating::Solved,
            _ => Rating::Unfinished,
        });
        Ok(Grading { rating, played, left })
    }
}

fn move_stones(piles: Row, action: Action) -> Option<Row> {
    rules::steps_from(piles).find(|step| action == step.action.into()).map(|step| step.state)
}

fn write_line(out: &mut impl Write, fields: &Fields<'_>, grading: &Grading) -> io::Result<()> {
    out.write_all(b"{")?;
    fields.write_except(out, &["verdict", "played", "left"])?;
    write!(out, r#""verdict":"{}","played":{},"left":"#, grading.rating.name(), grading.played)?;
    match grading.left {
        Ok(Some(left)) => writeln!(out, "{left}}}"),
        Ok(None) | Err(TooManyStates) => writeln!(out, "null}}"),
    }
}

/// The parser's own message may quote the whole line, and always calls it line 1.
fn not_an_object(error: serde_json::Error) -> Failure {
    let cause = match error.column() {
        _ if error.is_eof() => "it ends before its JSON does".to_owned(),
        _ if error.is_data() => "it is not a JSON object".to_owned(),
        column => format!("it is not valid JSON, from column {column}"),
    };
    Failure::Usage(format!("{cause}; expected one object on each line"))
}
