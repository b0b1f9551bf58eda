//! `pourtable stones`.

use std::io::Write;

use pourtable::StonesTable;
use pourtable::internal::cli::explain;
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::cli::json;
use pourtable::internal::cli::output::Output;
use pourtable::internal::cli::question::Question;
use pourtable::internal::rows::Row;

use crate::style::Style;

pub fn answer(
    table: &StonesTable<'_>,
    rows: &[Row],
    style: Style,
    out: &mut Output,
) -> Result<(), Failure> {
    if style.is_plain() {
        return write_verdicts(table, rows, out);
    }
    for &row @ [a, b, c] in rows {
        if !style.steps {
            style.write_moves(out, Question::Stones(row), table.moves(a, b, c)?)?;
            continue;
        }
        match table.steps(a, b, c)? {
            steps if style.json => {
                json::write_steps(out, Question::Stones(row), steps.as_deref())?;
            }
            Some(steps) => {
                writeln!(out, "stones {a} {b} {c}: {}", explain::counted(steps.len(), "move"))?;
                explain::write_steps(out, row, &steps)?;
            }
            None => {
                writeln!(out, "stones {a} {b} {c}: no solution: {}", explain::why_not_stones(row))?;
            }
        }
    }
    Ok(())
}

/// The judges' format has a loop of its own, as the lookup costs less than choosing a style.
#[inline(never)]
fn write_verdicts(
    table: &StonesTable<'_>,
    rows: &[Row],
    out: &mut impl Write,
) -> Result<(), Failure> {
    let mut lines: Vec<[u8; 2]> = vec![*b"0\n"; rows.len()];
    for (index, &[a, b, c]) in rows.iter().enumerate() {
        match table.moves(a, b, c) {
            Ok(None) => {}
            Ok(Some(_)) => lines[index] = *b"1\n",
            Err(error) => {
                out.write_all(lines[..index].as_flattened())?;
                return Err(error.into());
            }
        }
    }
    Ok(out.write_all(lines.as_flattened())?)
}
