//! Looks up a row, and prints its answer in the chosen style.

use std::fmt::Display;
use std::io::{self, Write};

use pourtable::internal::cli::arguments::GoalArgument;
use pourtable::internal::cli::explain::{self, counted};
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::cli::json::{self, Ways};
use pourtable::internal::cli::output::Output;
use pourtable::internal::cli::plain::{write_amounts, write_verdicts};
use pourtable::internal::cli::question::{AnyStep, Question};
use pourtable::internal::rows::Row;
use pourtable::{Error, JugsTable, StonesTable};

use crate::style::Style;

/// What is asked about a row.
#[derive(Clone, Copy)]
pub enum Query<'a> {
    Stones(&'a StonesTable<'a>),
    Amounts(&'a JugsTable<'a>),
    Goal(&'a JugsTable<'a>, &'a GoalArgument),
    /// With the goal as it was typed, if it is too large for the row.
    Tap(&'a JugsTable<'a>, Option<&'a str>),
}

impl<'a> Query<'a> {
    /// Keeps the spelling of a tap's goal that the row cannot hold.
    #[inline]
    pub fn with_typed_goal(self, row: Row, typed: impl FnOnce() -> &'a str) -> Self {
        match self {
            Self::Tap(table, _) if row[2] == u32::MAX => Self::Tap(table, Some(typed())),
            _ => self,
        }
    }

    /// The commonest styles have loops of their own, as a lookup costs less than choosing a style.
    pub fn answer(self, rows: &[Row], style: Style, out: &mut Output) -> Result<(), Failure> {
        let is_short = !(style.steps || style.json);
        match self {
            Self::Amounts(table) if is_short && !style.moves => write_amounts(table, rows, out),
            Self::Amounts(table) => rows.iter().try_for_each(|&row| list(table, row, style, out)),
            Self::Stones(table) if is_short && !style.moves => write_verdicts(table, rows, out),
            Self::Goal(table, &GoalArgument { goal, .. }) if is_short => {
                write_short(rows, style, out, |[a, b, c]| table.moves(a, b, c, goal))
            }
            _ if is_short => write_short(rows, style, out, |row| self.moves(row)),
            _ => rows.iter().try_for_each(|&row| self.write_long(row, style, out)),
        }
    }

    /// The fewest moves to the goal. Amounts have none.
    #[inline]
    pub fn moves(self, [a, b, c]: Row) -> Result<Option<u32>, Error> {
        match self {
            Self::Stones(table) => table.moves(a, b, c),
            Self::Amounts(_) => Ok(None),
            Self::Goal(table, goal) => table.moves(a, b, c, goal.goal),
            Self::Tap(table, _) => table.tap_moves(a, b, c),
        }
    }

    #[inline(never)]
    fn write_long(
        self,
        row @ [a, b, c]: Row,
        style: Style,
        out: &mut Output,
    ) -> Result<(), Failure> {
        let question = match &self {
            Self::Stones(_) | Self::Amounts(_) => Question::Stones(row),
            Self::Goal(_, goal) => Question::Jugs(row, &goal.text),
            Self::Tap(_, typed) => {
                Question::Tap([a, b], typed.as_ref().map_or(&c, |text| text as &dyn Display))
            }
        };
        Ok(match self {
            Self::Stones(table) if style.steps => {
                let steps = table.steps(a, b, c)?.ok_or_else(|| explain::why_not_stones(row));
                write_solution(out, style, question, &row, steps)
            }
            Self::Goal(table, &GoalArgument { goal, .. }) if style.steps => {
                let steps =
                    table.steps(a, b, c, goal)?.ok_or_else(|| explain::why_not_jugs(row, goal));
                write_solution(out, style, question, &[0, 0, c], steps)
            }
            Self::Tap(table, _) if style.steps => {
                let steps =
                    table.tap_steps(a, b, c)?.ok_or_else(|| explain::why_not_tap([a, b], c));
                write_solution(out, style, question, &[0, 0], steps)
            }
            _ => json::write_moves(out, question, self.moves(row)?),
        }?)
    }
}

#[inline(always)]
fn write_short(
    rows: &[Row],
    style: Style,
    out: &mut Output,
    moves: impl Fn(Row) -> Result<Option<u32>, Error>,
) -> Result<(), Failure> {
    for &row in rows {
        match moves(row)? {
            moves if !style.moves => out.write_all(&[b'0' + u8::from(moves.is_some()), b'\n'])?,
            moves => out.count(moves)?,
        }
    }
    Ok(())
}

/// Writes the steps, or why there are none.
fn write_solution(
    out: &mut Output,
    style: Style,
    question: Question<'_>,
    start: &[u32],
    steps: Result<Vec<impl AnyStep>, String>,
) -> io::Result<()> {
    let noun = if matches!(question, Question::Jugs(..)) { "pour" } else { "move" };
    match steps {
        steps if style.json => json::write_steps(out, question, steps.ok().as_deref()),
        Ok(steps) => {
            writeln!(out, "{question}: {}", counted(steps.len(), noun))?;
            explain::write_steps(out, start, &steps)
        }
        Err(reason) => writeln!(out, "{question}: no solution: {reason}"),
    }
}

/// Writes the amounts as JSON, or with the way to each.
#[inline(never)]
fn list(
    table: &JugsTable<'_>,
    row @ [a, b, c]: Row,
    style: Style,
    out: &mut Output,
) -> Result<(), Failure> {
    if style.json {
        let steps = style.steps.then(|| table.ways(a, b, c)).transpose()?;
        let ways = match &steps {
            Some(ways) => Ways::Steps(ways),
            None if style.moves => Ways::Counts(&mut table.pour_counts(a, b, c)?),
            None => Ways::None,
        };
        json::write_amounts(out, row, table.amounts(a, b, c)?, ways)?;
    } else if style.steps {
        for way in table.ways(a, b, c)? {
            let pours = counted(way.steps.len(), "pour");
            writeln!(out, "jugs {a} {b} {c}, {} in C with A empty: {pours}", way.amount)?;
        }
    } else {
        let (counts, mut list) = (table.pour_counts(a, b, c)?, out.list());
        for (amount, pours) in counts {
            list.push(amount, b':');
            list.push(pours, b' ');
        }
        list.end(b'\n')?;
    }
    Ok(())
}
