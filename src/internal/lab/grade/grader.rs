//! Grades one JSON line.

use std::io::{self, Write};

use serde_json::value::RawValue;

use super::attempt::{Replay, replay};
use super::fields::{Fields, masked};
use super::rating::Rating;
use super::task;
use crate::internal::puzzle::rules::Puzzle;
use crate::internal::puzzle::search::Unsolved;
use crate::internal::puzzle::solver::Solver;
use crate::internal::text::failure::Failure;

/// The three fields that a line gains.
pub struct Grading {
    /// The verdict.
    pub rating: Rating,
    /// The number of legal moves before the first bad one.
    pub played: u32,
    /// The fewest moves still needed, if there is a way and it is known.
    pub left: Option<u32>,
    /// Whether the attempt has strayed too far for a search to tell.
    pub is_lost: bool,
}

/// Writes the line again with its grading. If it is not a puzzle with an attempt, this writes
/// nothing, and gives a [`Failure::Usage`].
pub fn grade_line(
    solver: &Solver<'_>,
    line: &[u8],
    out: &mut impl Write,
) -> Result<Grading, Failure> {
    let text = masked(line);
    let fields = Fields::read(line, &text).map_err(not_an_object)?;
    let Some(attempt) = fields.get("attempt") else {
        return Err(Failure::Usage(r#"no "attempt""#.to_owned()));
    };
    let puzzle = task::read(&fields, solver).map_err(Failure::Usage)?;
    let grading = grade(solver, &puzzle, attempt)?;
    write_line(out, &fields, &grading)?;
    Ok(grading)
}

fn grade(solver: &Solver<'_>, puzzle: &Puzzle, attempt: &RawValue) -> Result<Grading, Unsolved> {
    let fewest = solver.fewest(puzzle)?;
    if attempt.get() == "null" {
        let rating = if fewest.is_some() { Rating::GaveUp } else { Rating::Optimal };
        return Ok(Grading { rating, played: 0, left: fewest, is_lost: false });
    }
    let Replay { state, played, stopped_as } = replay(attempt, puzzle);
    // No move brings into reach what is out of reach at the start.
    let is_known = fewest.is_none() || state == puzzle.start;
    let (left, is_lost) =
        match if is_known { Ok(fewest) } else { solver.fewest_from(puzzle, state) } {
            Err(Unsolved::TooManyStates) => (None, true),
            left => (left?, false),
        };
    let rating = stopped_as.unwrap_or(match left {
        Some(0) if fewest == Some(played) => Rating::Optimal,
        Some(0) => Rating::Solved,
        _ => Rating::Unfinished,
    });
    Ok(Grading { rating, played, left, is_lost })
}

fn write_line(out: &mut impl Write, fields: &Fields<'_>, grading: &Grading) -> io::Result<()> {
    out.write_all(b"{")?;
    fields.write_except(out, &["verdict", "played", "left"])?;
    write!(out, r#""verdict":"{}","played":{},"left":"#, grading.rating.name(), grading.played)?;
    match grading.left {
        Some(left) => writeln!(out, "{left}}}"),
        None => writeln!(out, "null}}"),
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
