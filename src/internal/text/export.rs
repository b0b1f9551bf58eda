//! Prints every input of a table, with its answer.

use super::failure::Failure;
use super::output::Output;
use super::printer::{Printer, Style};
use crate::container::Kind;
use crate::internal::puzzle::census;
use crate::internal::puzzle::question::{Place, Question};
use crate::internal::puzzle::solver::Solver;
use crate::internal::rows::Row;
use crate::internal::rows::header::Headings;

/// Writes the inputs up to `max`, with the first number slowest and the last fastest.
pub fn write(
    out: &mut Output,
    (solver, kind): (Solver<'_>, Kind),
    max: u32,
    style: Style,
    only_solvable: bool,
) -> Result<(), Failure> {
    let (question, last) = match kind {
        Kind::Stones => (Some(Question::Stones), "c"),
        Kind::Jugs => (None, "c"),
        Kind::Tap => (Some(Question::Tap(Place::Either, None)), "goal"),
    };
    let mut printer = Printer::new(solver, style);
    let headings = Headings::implied(&["a", "b", last].map(String::from), b',');
    printer.write_header(out, &headings, question.is_none(), false)?;
    let mut write = |row: Row| match &question {
        Some(question) if only_solvable && solver.look_up(question, row)?.is_none() => Ok(()),
        question => printer.write_rows(out, question.as_ref(), &[row], &[]),
    };
    if only_solvable && kind == Kind::Stones {
        return census::stored_inputs(&solver.stones, max)?.try_for_each(write);
    }
    (1..=max).flat_map(|a| (1..=max).map(move |b| (a, b))).try_for_each(|(a, b)| {
        (1..=if kind == Kind::Tap { a.max(b) } else { max }).try_for_each(|c| write([a, b, c]))
    })
}
