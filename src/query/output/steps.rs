//! Solutions, written for people.

use std::io::{self, Write};

use crate::Move;
use crate::common::puzzle::Puzzle;
use crate::common::state::State;
use crate::common::unsolvable::why_not;
use crate::table::format::Kind;
use crate::table::text::{letter, pluralize};

const START: &[u8] = b"start";

/// Writes a puzzle and its solution, or why it has none.
pub fn write_solution(
    out: &mut dyn Write,
    puzzle: &Puzzle,
    solution: Option<&[Move]>,
) -> io::Result<()> {
    let Some(solution) = solution else {
        return writeln!(out, "{puzzle}: no solution: {}", why_not(puzzle));
    };
    let noun = if puzzle.kind == Kind::Jugs { "pour" } else { "move" };
    writeln!(out, "{puzzle}: {}", summary(puzzle, solution, noun))?;
    write_steps(out, puzzle, solution)
}

/// The length of a solution, and what else the puzzle's variant asks of it.
pub fn summary(puzzle: &Puzzle, solution: &[Move], noun: &str) -> String {
    let mut summary = pluralize(solution.len(), noun);
    if puzzle.variant.or_less
        && let Some(amount) = puzzle.reached(solution)
    {
        summary += &format!(" to {amount}");
    }
    if puzzle.variant.least_water {
        summary += &format!(", with {} moved", pluralize(puzzle.water(solution) as usize, "litre"));
    }
    summary
}

/// Writes an aligned table: the start, then each move and the state after it.
pub fn write_steps(out: &mut dyn Write, puzzle: &Puzzle, solution: &[Move]) -> io::Result<()> {
    let states = puzzle.play(solution).map(|step| step.state).chain([puzzle.start]);
    let largest = states.flat_map(State::amounts).max().unwrap_or(0);
    let longest =
        solution.iter().map(|action| action.spell(<[u8]>::len)).fold(START.len(), usize::max);
    // The places in a line where the move starts and ends, and the width of an amount.
    let (label, width) = (digits(solution.len() as u32) + 4, digits(largest) + 2);
    let end_of = |jug: usize| label + longest + (jug + 1) * width;

    let mut line: Vec<u8> = vec![b' '; end_of(puzzle.sizes.count() - 1)];
    (0..puzzle.sizes.count()).for_each(|jug| line[end_of(jug) - 1] = letter(jug) as u8);
    line.push(b'\n');
    out.write_all(&line)?;
    let mut write_line = |number: Option<u32>, action: &[u8], state: State| {
        line[..end_of(state.count() - 1)].fill(b' ');
        number.into_iter().for_each(|number| end_with_number(&mut line[..label - 2], number));
        line[label..][..action.len()].copy_from_slice(action);
        for (jug, amount) in state.amounts().enumerate() {
            end_with_number(&mut line[..end_of(jug)], amount);
        }
        out.write_all(&line)
    };
    write_line(None, START, puzzle.start)?;
    let mut steps = (1..).zip(puzzle.play(solution));
    steps.try_for_each(|(number, step)| {
        step.action.spell(|it| write_line(Some(number), it, step.state))
    })
}

fn digits(number: u32) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}

/// Puts a number at the end of some spaces.
fn end_with_number(spaces: &mut [u8], mut number: u32) {
    for place in spaces.iter_mut().rev().take(digits(number)) {
        (*place, number) = (b'0' + (number % 10) as u8, number / 10);
    }
}
