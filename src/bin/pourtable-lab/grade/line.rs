//! Grades one JSON line.

use std::io::{self, Write};

use pourtable::Goal;
use pourtable::common::error::CliError;
use pourtable::common::puzzle::Puzzle;
use pourtable::common::variant::Variant;
use serde_json::value::RawValue;

use super::fields::{Fields, mask_invalid};
use super::puzzle;
use super::replay::{Replay, replay};
use super::tables::Tables;
use super::verdict::Verdict;
use crate::solver::AnySolver;
use crate::solver::search::SolveError;

/// What a line gains, and what the summary needs.
pub struct Grading {
    /// The length of a shortest solution, if there is one.
    pub fewest: Option<u32>,
    pub verdict: Verdict,
    /// The number of legal moves before the first bad one.
    played: u32,
    /// The fewest moves still needed, if there is a way and it is known.
    left: Option<u32>,
    /// Why it is illegal or unreadable.
    reason: Option<String>,
    /// Whether the attempt has strayed too far for a search to tell.
    is_too_far: bool,
}

/// Writes the line again with its grading, and returns that and the kind of its puzzle. If it is
/// not a puzzle with an attempt, this writes nothing, and gives a [`CliError::Usage`].
pub fn grade_line(
    tables: &Tables<'_>,
    line: &[u8],
    out: &mut impl Write,
) -> Result<(&'static str, Grading), CliError> {
    let text = mask_invalid(line);
    let fields = Fields::read(line, &text).map_err(|error| not_an_object(&text, &error))?;
    let Some(attempt) = fields.get("attempt") else {
        return Err(CliError::Usage(r#"no "attempt""#.to_owned()));
    };
    let (kind, puzzle) = puzzle::read(&fields, tables).map_err(CliError::Usage)?;
    let grading = grade(&tables.solver(puzzle.kind), &puzzle, attempt)?;
    write_line(out, &fields, &grading)?;
    Ok((kind, grading))
}

fn grade(
    solver: &AnySolver<'_>,
    puzzle: &Puzzle,
    attempt: &RawValue,
) -> Result<Grading, SolveError> {
    let Best { fewest, least_water, ref puzzle } = best(solver, puzzle)?;
    let Some(Replay { state, played, water, fault }) = replay(attempt, puzzle) else {
        let verdict = if fewest.is_some() { Verdict::GaveUp } else { Verdict::Optimal };
        return Ok(Grading {
            fewest,
            verdict,
            played: 0,
            left: fewest,
            reason: None,
            is_too_far: false,
        });
    };
    let left = match (fewest, played) {
        // No move brings into reach what is out of reach at the start.
        (None, _) => Ok(None),
        (_, 0) if least_water.is_none() => Ok(fewest),
        (_, 0) => solver.fewest(puzzle),
        _ => solver.fewest_from(puzzle, state),
    };
    let is_too_far = matches!(left, Err(SolveError::TooManyStates(_)));
    let left = if is_too_far { None } else { left? };
    let (stopped_as, reason) = fault.unzip();
    let verdict = stopped_as.unwrap_or(match left {
        Some(0) if fewest == Some(played) && least_water.is_none_or(|least| least == water) => {
            Verdict::Optimal
        }
        Some(0) => Verdict::Solved,
        _ => Verdict::Unfinished,
    });
    Ok(Grading { fewest, verdict, played, left, reason, is_too_far })
}

/// What the best solution takes.
struct Best {
    fewest: Option<u32>,
    least_water: Option<u64>,
    /// The puzzle with the goal that it reaches, and with no cost but moves.
    puzzle: Puzzle,
}

fn best(solver: &AnySolver<'_>, puzzle: &Puzzle) -> Result<Best, SolveError> {
    let Variant { first, least_water, or_less } = puzzle.variant;
    let mut plain = Puzzle { variant: Variant { first, ..Variant::default() }, ..puzzle.clone() };
    if !(least_water || or_less) {
        return Ok(Best { fewest: solver.fewest(puzzle)?, least_water: None, puzzle: plain });
    }
    let solution = solver.solve(puzzle)?;
    if let Some(reached) = solution.as_ref().and_then(|way| puzzle.reached(way)) {
        plain.goal = Goal::AnyJug(reached);
    }
    let least_water = solution.as_ref().filter(|_| least_water).map(|way| puzzle.water(way));
    Ok(Best { fewest: solution.map(|way| way.len() as u32), least_water, puzzle: plain })
}

fn write_line(out: &mut impl Write, fields: &Fields<'_>, grading: &Grading) -> io::Result<()> {
    out.write_all(b"{")?;
    fields.write_except(out, &["verdict", "played", "left", "left_unknown", "verdict_reason"])?;
    write!(out, r#""verdict":"{}","played":{},"left":"#, grading.verdict.name(), grading.played)?;
    serde_json::to_writer(&mut *out, &grading.left)?;
    if grading.is_too_far {
        out.write_all(br#","left_unknown":true"#)?;
    }
    out.write_all(br#","verdict_reason":"#)?;
    serde_json::to_writer(&mut *out, &grading.reason)?;
    out.write_all(b"}\n")
}

/// The parser's own message may quote the whole line, and always calls it line 1.
fn not_an_object(line: &str, error: &serde_json::Error) -> CliError {
    let column = error.column();
    let cause = match line.split_at_checked(column.saturating_sub(1)) {
        _ if error.is_eof() => "it ends before its JSON does".to_owned(),
        _ if error.is_data() => "it is not a JSON object".to_owned(),
        Some((before, rest)) if rest.starts_with("NaN") => return not_a_number(before, column),
        _ => format!("it is not valid JSON, from column {column}"),
    };
    CliError::Usage(format!("{cause}; expected one object on each line"))
}

fn not_a_number(before: &str, column: usize) -> CliError {
    let nan = "NaN, which Python writes for a missing value, and JSON does not have";
    CliError::Usage(if before.trim_end_matches([' ', ':']).ends_with(r#""attempt""#) {
        format!(r#""attempt" is {nan}; write null for no reply"#)
    } else {
        format!("column {column} has {nan}; leave that field out, or write null")
    })
}
