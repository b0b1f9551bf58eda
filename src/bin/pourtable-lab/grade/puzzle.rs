//! Reads the puzzle in a line.

use std::borrow::Cow;

use pourtable::format::Kind;
use pourtable::internal::puzzle::{Place, Puzzle, Query, Solver};
use pourtable::number;
use serde_json::value::RawValue;

use super::fields::{Fields, string};

/// The puzzle, or what the line lacks.
pub fn read(fields: &Fields<'_>, solver: &Solver<'_>) -> Result<Puzzle, String> {
    let name = field(fields, "puzzle")?;
    let Some(kind) = Kind::ALL.into_iter().find(|kind| kind.name() == name) else {
        return match &*name {
            "custom" => custom(fields),
            _ => Err(r#"in "puzzle", expected stones, jugs, tap or custom"#.to_owned()),
        };
    };
    let max = solver.max(kind);
    let size = |name: &str| match number::parse_whole(&field(fields, name)?, max) {
        Ok(size) if (1..=max).contains(&size) => Ok(size),
        Ok(_) => {
            Err(format!(r#"in "{name}", the number is out of range: the table covers 1 to {max}"#))
        }
        Err(cause) => Err(format!(r#"in "{name}", {cause}"#)),
    };
    let row = [size("a")?, size("b")?, if kind == Kind::Tap { 0 } else { size("c")? }];
    let query = match kind {
        Kind::Stones => return Ok(Query::Stones.puzzle(row)),
        Kind::Jugs => Query::Amounts,
        Kind::Tap => Query::Tap(Place::Either),
    };
    query.puzzle(row).with_goal(&field(fields, "goal")?, max).map_err(|bad| bad.to_string())
}

fn custom(fields: &Fields<'_>) -> Result<Puzzle, String> {
    let has_tap = optional(fields, "tap").map_or(Ok(false), |flag| flag.parse());
    let has_tap = has_tap.map_err(|_| r#"in "tap", expected true or false"#)?;
    let start = optional(fields, "start");
    Puzzle::read(&field(fields, "capacities")?, start.as_deref(), has_tap, &field(fields, "goal")?)
}

fn field<'a>(fields: &Fields<'a>, name: &str) -> Result<Cow<'a, str>, String> {
    optional(fields, name).ok_or_else(|| format!(r#"no "{name}""#))
}

/// Quotes make no difference, as a data frame may turn `"4"` into `4` or `4.0`.
fn optional<'a>(fields: &Fields<'a>, name: &str) -> Option<Cow<'a, str>> {
    let value: &RawValue = fields.get(name).filter(|value| value.get() != "null")?;
    Some(string(value).unwrap_or(value.get().into()))
}
