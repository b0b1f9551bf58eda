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

/// What a line gains, and what the summary needs.
pub struct Grading {
    /// The length of a shortest solution, if there is one.
    pub fewest: Option<u32>,
    /// The verdict.
    pub rating: Rating,
    /// The number of legal moves before the first bad one.
    played: u32,
    /// The fewest moves still needed, if there is a way and it is known.
    left: Option<u32>,
    /// Why it is illegal or unreadable.
    reason: Option<String>,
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
    let fields = Fields::read(line, &text).map_err(|error| not_an_object(&text, &error))?;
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
    let Some(Replay { state, played, fault }) = replay(attempt, puzzle) else {
        let rating = if fewest.is_some() { Rating::GaveUp } else { Rating::Optimal };
        return Ok(Grading {
            fewest,
            rating,
            played: 0,
            left: fewest,
            reason: None,
            is_lost: false,
        });
    };
    // No move brings into reach what is out of reach at the start.
    let is_known = fewest.is_none() || state == puzzle.start;
    let (left, is_lost) =
        match if is_known { Ok(fewest) } else { solver.fewest_from(puzzle, state) } {
            Err(Unsolved::TooManyStates) => (None, true),
            left => (left?, false),
        };
    let (stopped_as, reason) = fault.unzip();
    let rating = stopped_as.unwrap_or(match left {
        Some(0) if fewest == Some(played) => Rating::Optimal,
        Some(0) => Rating::Solved,
        _ => Rating::Unfinished,
    });
    Ok(Grading { fewest, rating, played, left, reason, is_lost })
}

fn write_line(out: &mut impl Write, fields: &Fields<'_>, grading: &Grading) -> io::Result<()> {
    out.write_all(b"{")?;
    fields.write_except(out, &["verdict", "played", "left", "verdict_reason"])?;
    write!(out, r#""verdict":"{}","played":{},"left":"#, grading.rating.name(), grading.played)?;
    serde_json::to_writer(&mut *out, &grading.left)?;
    out.write_all(br#","verdict_reason":"#)?;
    serde_json::to_writer(&mut *out, &grading.reason)?;
    out.write_all(b"}\n")
}

/// The parser's own message may quote the whole line, and always calls it line 1.
fn not_an_object(line: &str, error: &serde_json::Error) -> Failure {
    let column = error.column();
    let cause = match line.split_at_checked(column.saturating_sub(1)) {
        _ if error.is_eof() => "it ends before its JSON does".to_owned(),
        _ if error.is_data() => "it is not a JSON object".to_owned(),
        Some((before, rest)) if rest.starts_with("NaN") => return not_a_number(before, column),
        _ => format!("it is not valid JSON, from column {column}"),
    };
    Failure::Usage(format!("{cause}; expected one object on each line"))
}

fn not_a_number(before: &str, column: usize) -> Failure {
    let nan = "NaN, which Python writes for a missing value, and JSON does not have";
    Failure::Usage(if before.trim_end_matches([' ', ':']).ends_with(r#""attempt""#) {
        format!(
            r#""attempt" is {nan}; write "" for no reply, as null claims that there is no solution"#
        )
    } else {
        format!("column {column} has {nan}; leave that field out, or write null")
    })
}
