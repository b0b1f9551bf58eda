//! The JSON lines that all three programs print. Their fields are promised.
//!
//! Answers hold only numbers and the program's own words, and are written out directly, as serde
//! would take most of a batch's time.

use std::io::{self, Write};

use serde::Serialize;

use super::output::Output;
use super::question::{AnyStep, Question};
use crate::internal::rows::Row;
use crate::jugs::amounts::Amounts;
use crate::jugs::solve::{PourCounts, Way};

/// Writes any value as one line.
pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Writes the line for a puzzle and its fewest moves.
pub fn write_moves(out: &mut Output, question: Question<'_>, moves: Option<u32>) -> io::Result<()> {
    open(out, question)?;
    end_with_moves(out, moves)
}

/// Writes the line for a puzzle and its solution.
pub fn write_steps(
    out: &mut Output,
    question: Question<'_>,
    steps: Option<&[impl AnyStep]>,
) -> io::Result<()> {
    open(out, question)?;
    end_with_steps(out, steps)
}

/// Ends a line with `solvable` and `moves`.
pub fn end_with_moves(out: &mut Output, moves: Option<u32>) -> io::Result<()> {
    match moves {
        Some(moves) => {
            out.write_all(br#""solvable":true,"moves":"#)?;
            out.number(moves, b'}')?;
        }
        None => out.write_all(br#""solvable":false,"moves":null}"#)?,
    }
    out.write_all(b"\n")
}

/// Ends a line with `solvable`, `moves` and `steps`.
pub fn end_with_steps(out: &mut Output, steps: Option<&[impl AnyStep]>) -> io::Result<()> {
    match steps {
        Some(steps) => {
            out.write_all(br#""solvable":true,"#)?;
            write_way(out, steps)?;
        }
        None => out.write_all(br#""solvable":false,"moves":null,"steps":null"#)?,
    }
    out.write_all(b"}\n")
}

/// What the line for jugs without a goal says about the way to each amount.
pub enum Ways<'a> {
    /// Nothing.
    None,
    /// Its length.
    Counts(&'a mut PourCounts),
    /// Its length and steps.
    Steps(&'a [Way]),
}

/// Writes the line for jugs without a goal.
#[inline(always)]
pub fn write_amounts(
    out: &mut Output,
    row: Row,
    amounts: Amounts,
    ways: Ways<'_>,
) -> io::Result<()> {
    out.write_all(br#"{"puzzle":"jugs","#)?;
    write_row(out, row)?;
    out.write_all(br#""amounts":["#)?;
    out.numbers(amounts, b',', b']')?;
    match ways {
        Ways::None => {}
        Ways::Counts(counts) => write_ways(out, counts, |out, moves| {
            out.write_all(br#""moves":"#)?;
            out.number(moves, b'}')
        })?,
        Ways::Steps(ways) => {
            write_ways(out, ways.iter().map(|way| (way.amount, &way.steps)), |out, steps| {
                write_way(out, steps)?;
                out.write_all(b"}")
            })?;
        }
    }
    out.write_all(b"}\n")
}

fn write_ways<T>(
    out: &mut Output,
    ways: impl Iterator<Item = (u32, T)>,
    end_way: impl Fn(&mut Output, T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(br#","ways":"#)?;
    write_list(out, ways, |out, (amount, way)| {
        out.write_all(br#"{"amount":"#)?;
        out.number(amount, b',')?;
        end_way(out, way)
    })
}

fn open(out: &mut Output, question: Question<'_>) -> io::Result<()> {
    match question {
        Question::Stones(row) => {
            out.write_all(br#"{"puzzle":"stones","#)?;
            write_row(out, row)
        }
        Question::Jugs(row, goal) => {
            out.write_all(br#"{"puzzle":"jugs","#)?;
            write_row(out, row)?;
            write!(out, r#""goal":"{goal}","#)
        }
        Question::Tap([a, b], goal) => {
            write!(out, r#"{{"puzzle":"tap","a":{a},"b":{b},"goal":"{goal}","#)
        }
    }
}

#[inline(always)]
fn write_row(out: &mut Output, row: Row) -> io::Result<()> {
    [br#""a":"#, br#""b":"#, br#""c":"#].into_iter().zip(row).try_for_each(|(name, number)| {
        out.write_all(name)?;
        out.number(number, b',')
    })
}

fn write_way(out: &mut Output, steps: &[impl AnyStep]) -> io::Result<()> {
    write!(out, r#""moves":{},"steps":"#, steps.len())?;
    write_list(out, steps.iter(), |out, step| {
        write!(out, r#"{{"move":"{}","state":"#, step.action())?;
        write_list(out, step.state().iter(), |out, amount| write!(out, "{amount}"))?;
        out.write_all(b"}")
    })
}

fn write_list<T>(
    out: &mut Output,
    items: impl Iterator<Item = T>,
    write_item: impl Fn(&mut Output, T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, item) in items.enumerate() {
        if index > 0 {
            out.write_all(b",")?;
        }
        write_item(out, item)?;
    }
    out.write_all(b"]")
}
