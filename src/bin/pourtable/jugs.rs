//! `pourtable jugs`.

use std::io::Write;

use pourtable::JugsTable;
use pourtable::internal::arguments::GoalArgument;
use pourtable::internal::explain::{self, counted};
use pourtable::internal::json::{self, Solution};
use pourtable::internal::search::Search;
use pourtable::internal::{Entry, Failure, Output, Row, jug_rules};

use crate::Style;

pub fn answer(
    table: &JugsTable<'_>,
    rows: &[Row],
    style: Style,
    out: &mut Output<impl Write>,
) -> Result<(), Failure> {
    if style.is_plain() {
        return write_amounts(table, rows, out);
    }
    for &row @ [a, b, c] in rows {
        if style.json {
            let ways = (style.moves || style.steps).then(|| table.ways(a, b, c)).transpose()?;
            json::write_amounts(out, row, table.amounts(a, b, c)?, ways.as_deref(), style.steps)?;
        } else if style.steps {
            for way in table.ways(a, b, c)? {
                let pours = counted(way.steps.len(), "pour");
                writeln!(out, "jugs {a} {b} {c}, {} in C with A empty: {pours}", way.amount)?;
                explain::write_steps(out, jug_rules::start(row), &way.steps)?;
            }
        } else {
            write_pour_counts(row, out)?;
        }
    }
    Ok(())
}

/// Finds all the entries before it lists any, so that their cache misses overlap.
#[inline(never)]
fn write_amounts(
    table: &JugsTable<'_>,
    rows: &[Row],
    out: &mut Output<impl Write>,
) -> Result<(), Failure> {
    let mut entries: Vec<Entry> = Vec::with_capacity(rows.len());
    let found =
        rows.iter().try_for_each(|&row| Entry::find(table, row).map(|entry| entries.push(entry)));
    for entry in &entries {
        out.amounts(entry.amounts())?;
    }
    Ok(found?)
}

/// The counts alone, without the quadratic cost of listing every way.
fn write_pour_counts(row: Row, out: &mut Output<impl Write>) -> std::io::Result<()> {
    Search::all(row).answers().into_iter().try_for_each(|node| {
        let amount = node.state[2];
        out.number(amount, b':')?;
        // A full C is always the last answer.
        out.number(node.moves, if amount == row[2] { b'\n' } else { b' ' })
    })
}

pub fn answer_goal(
    table: &JugsTable<'_>,
    rows: &[Row],
    GoalArgument { goal, text }: &GoalArgument,
    style: Style,
    out: &mut Output<impl Write>,
) -> Result<(), Failure> {
    for &row @ [a, b, c] in rows {
        if !style.steps {
            style.write_moves(out, row, Some(text), table.moves(a, b, c, *goal)?)?;
            continue;
        }
        match table.steps(a, b, c, *goal)? {
            steps if style.json => {
                json::write_solution(out, row, Some(text), Solution::Steps(steps.as_deref()))?;
            }
            Some(steps) => {
                writeln!(out, "jugs {a} {b} {c}, goal {text}: {}", counted(steps.len(), "pour"))?;
                explain::write_steps(out, jug_rules::start(row), &steps)?;
            }
            None => {
                let reason = explain::why_not_jugs(row, *goal);
                writeln!(out, "jugs {a} {b} {c}, goal {text}: no solution: {reason}")?;
            }
        }
    }
    Ok(())
}
