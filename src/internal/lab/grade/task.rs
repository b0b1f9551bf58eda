//! Reads the puzzle in a line, and works out its fewest moves afresh.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::fields::{Fields, string};
use crate::internal::cli::failure::Failure;
use crate::internal::lab::custom::goal::{JugGoal, WrittenGoal, read_amounts};
use crate::internal::lab::custom::puzzle::JugPuzzle;
use crate::internal::lab::custom::search;
use crate::internal::rows::{Row, number};
use crate::jugs::goal::Goal;
use crate::jugs::table::JugsTable;
use crate::stones::table::StonesTable;

/// A puzzle, in the form in which it is played.
pub enum Task {
    Stones(Row),
    Jugs(JugPuzzle),
}

/// The puzzle and its fewest moves. A line that holds none is a [`Failure::Usage`].
pub fn read(
    fields: &Fields<'_>,
    stones: &StonesTable<'_>,
    jugs: &JugsTable<'_>,
) -> Result<(Task, Option<u32>), Failure> {
    match &*field(fields, "puzzle", |text| Ok(text.to_owned()))? {
        "stones" => {
            let piles @ [a, b, c] = sizes(fields, stones.max())?;
            Ok((Task::Stones(piles), stones.moves(a, b, c)?))
        }
        "jugs" => {
            let capacities @ [a, b, c] = sizes(fields, jugs.max())?;
            let goal = field(fields, "goal", table_goal)?;
            Ok((Task::Jugs(JugPuzzle::three_jugs(capacities, goal)), jugs.moves(a, b, c, goal)?))
        }
        "tap" => {
            let [a, b] = sizes(fields, jugs.max())?;
            let goal = field(fields, "goal", amount)?;
            Ok((Task::Jugs(JugPuzzle::two_and_tap([a, b], goal)), jugs.tap_moves(a, b, goal)?))
        }
        "custom" => {
            let puzzle = custom(fields)?;
            let fewest = search::fewest_moves(&puzzle, puzzle.start())?;
            Ok((Task::Jugs(puzzle), fewest))
        }
        _ => Err(Failure::Usage(r#"in "puzzle", expected stones, jugs, tap or custom"#.to_owned())),
    }
}

fn custom(fields: &Fields<'_>) -> Result<JugPuzzle, Failure> {
    let capacities = field(fields, "capacities", read_amounts)?;
    let start = optional(fields, "start", read_amounts)?;
    let flag = |text: &str| text.parse().map_err(|_| "expected true or false".to_owned());
    let has_tap = optional(fields, "tap", flag)?.unwrap_or(false);
    let WrittenGoal { goal, .. } = field(fields, "goal", str::parse)?;
    JugPuzzle::new(&capacities, start.as_deref(), has_tap, goal).map_err(Failure::Usage)
}

/// The first `N` of `a`, `b` and `c`.
fn sizes<const N: usize>(fields: &Fields<'_>, max: u32) -> Result<[u32; N], Failure> {
    let mut sizes = [0; N];
    for (size, name) in sizes.iter_mut().zip(["a", "b", "c"]) {
        *size = field(fields, name, |text| match amount(text)? {
            size if (1..=max).contains(&size) => Ok(size),
            _ => Err(format!("the number is out of range: the table covers 1 to {max}")),
        })?;
    }
    Ok(sizes)
}

fn amount(text: &str) -> Result<u32, String> {
    number::whole(text).map_err(|cause| cause.to_string())
}

fn table_goal(text: &str) -> Result<Goal, String> {
    match text.parse::<WrittenGoal>()?.goal {
        JugGoal::AnyJug(amount) => Ok(Goal::AnyJug(amount)),
        JugGoal::State(cells) => (cells.try_into().map(Goal::State))
            .map_err(|_| "a state needs a cell for each of the 3 jugs".to_owned()),
    }
}

fn field<T>(
    fields: &Fields<'_>,
    name: &str,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T, Failure> {
    optional(fields, name, parse)?.ok_or_else(|| Failure::Usage(format!(r#"no "{name}""#)))
}

/// Quotes make no difference, as a data frame may turn `"4"` into `4` or `4.0`.
fn optional<T>(
    fields: &Fields<'_>,
    name: &str,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<Option<T>, Failure> {
    let value = fields.get(name).filter(|value| value.get() != "null");
    let parsed = value.map(|value| parse(&unquoted(value))).transpose();
    parsed.map_err(|cause| Failure::Usage(format!(r#"in "{name}", {cause}"#)))
}

fn unquoted(value: &RawValue) -> Cow<'_, str> {
    string(value).unwrap_or(value.get().into())
}
