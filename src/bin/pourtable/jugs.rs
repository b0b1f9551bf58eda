//! `pourtable jugs`.

use std::io::Write;

use pourtable::JugsTable;
use pourtable::internal::cli::amounts::write_amounts;
use pourtable::internal::cli::arguments::GoalArgument;
use pourtable::internal::cli::explain::{self, counted};
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::cli::json;
use pourtable::internal::cli::output::Output;
use pourtable::internal::cli::question::Question;
use pourtable::internal::rows::Row;

use crate::style::Style;

pub fn answer(
    table: &JugsTable<'_>,
    rows: &[Row],
    style: Style,
    out: &mut Output,
) -> Result<(), Failure> {
    if style.is_plain() {
        return write_amounts(table, rows, out);
    }
    for &row @ [a, b, c] in rows {
        if style.json {
            let steps = style.steps.then(|| table.ways(a, b, c)).transpose()?;
            let ways = match &steps {
                Some(ways) => json::Ways::Steps(ways),
                None if style.moves => json::Ways::Counts(&mut table.pour_counts(a, b, c)?),
                None => json::Ways::None,
            };
            json::write_amounts(out, row, table.amounts(a, b, c)?, ways)?;
        } else if style.steps {
            for way in table.ways(a, b, c)? {
                let pours = counted(way.steps.len(), "pour");
                writeln!(out, "jugs {a} {b} {c}, {} in C with A empty: {pours}", way.amount)?;
                explain::write_pours(out, row, &way.steps)?;
            }
        } else {
            out.pour_counts(table.pour_counts(a, b, c)?)?;
        }
    }
    Ok(())
}

pub fn answer_goal(
    table: &JugsTable<'_>,
    rows: &[Row],
    GoalArgument { goal, text }: &GoalArgument,
    style: Style,
    out: &mut Output,
) -> Result<(), Failure> {
    for &row @ [a, b, c] in rows {
        if !style.steps {
            style.write_moves(out, Question::Jugs(row, text), table.moves(a, b, c, *goal)?)?;
            continue;
        }
        match table.steps(a, b, c, *goal)? {
            steps if style.json => {
                json::write_steps(out, Question::Jugs(row, text), steps.as_deref())?;
            }
            Some(steps) => {
                writeln!(out, "jugs {a} {b} {c}, goal {text}: {}", counted(steps.len(), "pour"))?;
                explain::write_pours(out, row, &steps)?;
            }
            None => {
                let reason = explain::why_not_jugs(row, *goal);
                writeln!(out, "jugs {a} {b} {c}, goal {text}: no solution: {reason}")?;
            }
        }
    }
    Ok(())
}
