//! Grades one JSON line, by playing its attempt as far as that is legal.

use std::borrow::Cow;
use std::io::{self, Write};

use pourtable::format::Kind;
use pourtable::internal::error::CliError;
use pourtable::internal::puzzle::{Puzzle, SolveError, Solver, State, Variant};
use pourtable::text::{Excerpt, letter};
use pourtable::{Goal, Move};
use serde_json::value::RawValue;

use super::fields::{Fields, mask_invalid, string};
use super::verdict::Verdict;
use super::{answer, item, list, puzzle};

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

/// Writes the line again with its grading. If it is not a puzzle with an attempt, this writes
/// nothing, and gives a [`CliError::Usage`].
pub fn grade_line(
    solver: &Solver<'_>,
    line: &[u8],
    out: &mut impl Write,
) -> Result<Grading, CliError> {
    let text = mask_invalid(line);
    let fields = Fields::read(line, &text).map_err(|error| not_an_object(&text, &error))?;
    let Some(attempt) = fields.get("attempt") else {
        return Err(CliError::Usage(r#"no "attempt""#.to_owned()));
    };
    let puzzle = puzzle::read(&fields, solver).map_err(CliError::Usage)?;
    let grading = grade(solver, &puzzle, attempt)?;
    write_line(out, &fields, &grading)?;
    Ok(grading)
}

fn grade(solver: &Solver<'_>, puzzle: &Puzzle, attempt: &RawValue) -> Result<Grading, SolveError> {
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
    let (left, is_too_far) = match (fewest, played) {
        // No move brings into reach what is out of reach at the start.
        (None, _) => (None, false),
        (_, 0) if least_water.is_none() => (fewest, false),
        _ => match if played == 0 {
            solver.fewest(puzzle)
        } else {
            solver.fewest_from(puzzle, state)
        } {
            Err(SolveError::TooManyStates(_)) => (None, true),
            left => (left?, false),
        },
    };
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

fn best(solver: &Solver<'_>, puzzle: &Puzzle) -> Result<Best, SolveError> {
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

/// How far an attempt got.
struct Replay {
    /// The state after its legal moves.
    state: State,
    /// Their number, and the litres that they moved.
    played: u32,
    water: u64,
    /// What stopped it, if anything did, and a sentence on why.
    fault: Option<(Verdict, String)>,
}

/// Plays an attempt. `None` is for the claim that there is no solution.
fn replay(attempt: &RawValue, puzzle: &Puzzle) -> Option<Replay> {
    let unreadable = |reason: String| {
        Some(Replay {
            state: puzzle.start,
            played: 0,
            water: 0,
            fault: Some((Verdict::Unreadable, reason)),
        })
    };
    let play_list = |json: &str, written: &str| match list::list_items(json) {
        Some(items) => play(items, puzzle),
        None => unreadable(format!("{} is not a list of moves in quotes.", Excerpt::from(written))),
    };
    let attempt = list::unwrap_moves(attempt.get()).unwrap_or(attempt);
    match string(attempt).as_deref().map(answer::find) {
        None if attempt.get() == "null" => unreadable("There is no reply.".to_owned()),
        None => play_list(attempt.get(), attempt.get()),
        Some(Err(reason)) => unreadable(reason.to_owned()),
        Some(Ok(answer)) => {
            let moves = list::unwrap_moves(&answer);
            let answer =
                moves.map_or(Cow::from(&*answer), |it| string(it).unwrap_or(it.get().into()));
            match list::as_list(&answer) {
                Some(json) => play_list(&json, &answer),
                None => play(list::split_items(&answer), puzzle),
            }
        }
    }
}

fn play<'a>(mut items: impl Iterator<Item = Cow<'a, str>>, puzzle: &Puzzle) -> Option<Replay> {
    let (mut state, mut played, mut water) = (puzzle.start, 0, 0);
    while let Some(text) = items.next() {
        let (verdict, cause) = match item::read(&text, state.count()) {
            Some(action) => match puzzle.after(state, action) {
                Some(next) => {
                    water += u64::from(state.moved(&next, action));
                    (state, played) = (next, played + 1);
                    continue;
                }
                None => {
                    (Verdict::Illegal, format!("illegal: {}", why_illegal(puzzle, state, action)))
                }
            },
            None if played == 0 && item::is_impossible(&text) && items.next().is_none() => {
                return None;
            }
            None => (Verdict::Unreadable, "not a move such as 'A->B'".to_owned()),
        };
        let reason = format!("Item {}, {}, is {cause}.", played + 1, Excerpt::from(&*text));
        return Some(Replay { state, played, water, fault: Some((verdict, reason)) });
    }
    Some(Replay { state, played, water, fault: None })
}

/// Why a move that the puzzle refuses cannot be made.
fn why_illegal(puzzle: &Puzzle, state: State, action: Move) -> String {
    let noun = if puzzle.kind == Kind::Stones { "pile" } else { "jug" };
    let last = match action {
        Move::Pour(source, target) => source.max(target),
        Move::Fill(jug) | Move::Empty(jug) => jug,
    };
    let plain = Puzzle { variant: Variant::default(), ..puzzle.clone() };
    let is_legal_otherwise = plain.after(state, action).is_some();
    let held = |jug: u8| state.get(jug.into());
    match action {
        Move::Fill(_) if puzzle.kind != Kind::Tap => "there is no tap".to_owned(),
        Move::Empty(_) if puzzle.kind != Kind::Tap => "there is no drain".to_owned(),
        _ if usize::from(last) >= state.count() => format!("there is no {noun} {}", letter(last)),
        Move::Pour(source, target) if source == target => format!("it takes two {noun}s"),
        Move::Pour(source, target) if puzzle.kind == Kind::Stones => {
            let [from, to] =
                [source, target].map(|pile| format!("{} ({})", letter(pile), held(pile)));
            format!("{from} is not larger than {to}")
        }
        _ if is_legal_otherwise => {
            "it leaves the jug that is filled first empty, and the other full".to_owned()
        }
        Move::Pour(jug, _) if held(jug) == 0 => format!("{} is empty", letter(jug)),
        Move::Empty(jug) => format!("{} is empty already", letter(jug)),
        Move::Pour(_, jug) | Move::Fill(jug) => format!("{} is full already", letter(jug)),
    }
}
