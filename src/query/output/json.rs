//! The JSON lines that all three programs print. Their fields are promised.
//!
//! Answers hold only numbers and the program's own words, and are written out directly, as serde
//! would take most of a batch's time. Each field but an object's first is written with a comma
//! before it.

use std::io::{self, Write};

use serde::Serialize;

use super::buffer::Output;
use crate::common::puzzle::Puzzle;
use crate::table::format::Kind;
use crate::{Goal, Jug, Move, Step};

/// Writes any value as one line.
pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Writes the line of a wrong line.
pub fn write_error(out: &mut impl Write, line: u64, cause: &str) -> io::Result<()> {
    write!(out, r#"{{"line":{line},"error":"#)?;
    serde_json::to_writer(&mut *out, cause)?;
    out.write_all(b"}\n")
}

/// Starts the line of a table's puzzle. Only the `custom` form can tell of another full jug.
pub fn open(out: &mut Output, puzzle: &Puzzle) -> io::Result<()> {
    let Puzzle { kind, sizes, start, goal, .. } = puzzle;
    if *kind == Kind::Jugs && start.get(Jug::C.into()) == 0 {
        return open_custom(out, puzzle);
    }
    for part in [r#"{"puzzle":""#, kind.name(), "\""] {
        out.write_all(part.as_bytes())?;
    }
    write_sizes(out, &sizes.first_three()[..sizes.count()])?;
    match *goal {
        _ if *kind == Kind::Stones => Ok(()),
        Goal::AnyJug(amount) => {
            out.put(br#","goal":""#)?;
            out.number(amount)?;
            out.put(b"\"")
        }
        _ => write!(out, r#","goal":"{goal}""#),
    }
}

/// Starts the line of any jug puzzle.
pub fn open_custom(out: &mut Output, puzzle: &Puzzle) -> io::Result<()> {
    let Puzzle { kind, sizes, start, goal, .. } = puzzle;
    write!(out, r#"{{"puzzle":"custom","capacities":[{sizes}],"start":[{start}],"#)?;
    write!(out, r#""tap":{},"goal":"{goal}""#, *kind == Kind::Tap)
}

/// Starts the line of jugs with no goal, as far as their first amount.
#[inline(always)]
pub(super) fn open_amounts(out: &mut Output, capacities: [u32; 3]) -> io::Result<()> {
    out.put(br#"{"puzzle":"jugs""#)?;
    write_sizes(out, &capacities)?;
    out.put(br#","amounts":["#)
}

#[inline(always)]
fn write_sizes(out: &mut Output, sizes: &[u32]) -> io::Result<()> {
    for (name, &size) in [br#","a":"#, br#","b":"#, br#","c":"#].into_iter().zip(sizes) {
        out.put(name)?;
        out.number(size)?;
    }
    Ok(())
}

/// Ends a line with `solvable` and `moves`.
pub(super) fn end_with_moves(out: &mut Output, moves: Option<u32>) -> io::Result<()> {
    let Some(moves) = moves else { return out.put(b",\"solvable\":false,\"moves\":null}\n") };
    out.put(br#","solvable":true"#)?;
    write_moves(out, moves)?;
    close(out)
}

/// Writes `solvable`, `moves` and `steps`.
pub fn write_solution(
    out: &mut Output,
    puzzle: &Puzzle,
    solution: Option<&[Move]>,
) -> io::Result<()> {
    let Some(solution) = solution else {
        return out.put(br#","solvable":false,"moves":null,"steps":null"#);
    };
    out.put(br#","solvable":true"#)?;
    write_way(out, puzzle, solution)
}

/// Writes a field that holds any text.
pub fn write_text(out: &mut Output, name: &str, text: &str) -> io::Result<()> {
    write!(out, r#","{name}":"#)?;
    Ok(serde_json::to_writer(out, text)?)
}

#[inline]
pub fn close(out: &mut Output) -> io::Result<()> {
    out.put(b"}\n")
}

/// Writes `ways`. `write_rest` adds to each the fields that follow its amount.
pub(super) fn write_ways<T>(
    out: &mut Output,
    ways: &mut dyn Iterator<Item = (u32, T)>,
    write_rest: &dyn Fn(&mut Output, T) -> io::Result<()>,
) -> io::Result<()> {
    out.put(br#","ways":"#)?;
    write_objects(out, ways, |out, (amount, way)| {
        out.put(br#""amount":"#)?;
        out.number(amount)?;
        write_rest(out, way)
    })
}

#[inline]
pub(super) fn write_moves(out: &mut Output, moves: u32) -> io::Result<()> {
    out.put(br#","moves":"#)?;
    out.number(moves)
}

/// Writes `moves` and `steps`.
pub(super) fn write_way(out: &mut Output, puzzle: &Puzzle, solution: &[Move]) -> io::Result<()> {
    write!(out, r#","moves":{},"steps":"#, solution.len())?;
    write_objects(out, puzzle.play(solution), |out, Step { action, state }| {
        out.put(br#""move":""#)?;
        action.spell(|text| out.put(text))?;
        out.put(br#"","state":["#)?;
        out.numbers(state.amounts(), b',', b']')
    })
}

fn write_objects<T>(
    out: &mut Output,
    items: impl Iterator<Item = T>,
    write_fields: impl Fn(&mut Output, T) -> io::Result<()>,
) -> io::Result<()> {
    out.put(b"[")?;
    for (index, item) in items.enumerate() {
        if index > 0 {
            out.put(b",")?;
        }
        out.put(b"{")?;
        write_fields(out, item)?;
        out.put(b"}")?;
    }
    out.put(b"]")
}
