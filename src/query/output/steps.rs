//! Solutions, written for people.

use std::io::{self, Write};

use crate::common::puzzle::Puzzle;
use crate::common::state::State;
use crate::common::unsolvable::why_not;
use crate::table::format::Kind;
use crate::table::text::{letter, pluralize};
use crate::{Move, Step};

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
    let digits = |number: usize| number.checked_ilog10().unwrap_or(0) as usize + 1;
    let states = puzzle.play(solution).map(|step| step.state).chain([puzzle.start]);
    let largest = states.flat_map(State::amounts).max().unwrap_or(0);
    let (counter, width) = (digits(solution.len()), digits(largest as usize) + 2);
    let longest = solution.iter().map(|action| action.to_string().len()).max();
    let label = longest.unwrap_or(0).max("start".len());

    write!(out, "  {:counter$}  {:label$}", "", "")?;
    (0..puzzle.sizes.count()).try_for_each(|jug| write!(out, "{:>width$}", letter(jug)))?;
    let mut write_line = |number: &str, action: &str, state: State| {
        write!(out, "\n  {number:>counter$}  {action:<label$}")?;
        state.amounts().try_for_each(|amount| write!(out, "{amount:>width$}"))
    };
    write_line("", "start", puzzle.start)?;
    for (number, Step { action, state }) in (1_u32..).zip(puzzle.play(solution)) {
        write_line(&number.to_string(), &action.to_string(), state)?;
    }
    writeln!(out)
}
