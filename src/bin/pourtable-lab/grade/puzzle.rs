//! Reads the puzzle in a line. Each field that states a rule is followed, or its line is refused.

use std::borrow::Cow;

use clap::ValueEnum;
use pourtable::common::puzzle::Puzzle;
use pourtable::common::question::{Place, Query, require_full_jug};
use pourtable::common::rule::{C, FIRST, FULL, IN, LEAST, OR_LESS, START, TAP};
use pourtable::common::state::MAX_LITRES;
use pourtable::common::variant::Variant;
use pourtable::table::format::Kind;
use pourtable::table::number;
use pourtable::table::text::parse_letter;
use pourtable::{Goal, Jug};
use serde_json::value::RawValue;

use super::fields::{Fields, string};
use super::tables::Tables;
use crate::solver::{AnySolver, read};

/// The kind of puzzle that a line names and the puzzle, or what is wrong with the line.
pub fn read(fields: &Fields<'_>, tables: &Tables<'_>) -> Result<(&'static str, Puzzle), String> {
    let (name, has_tap) = (rule(fields, "puzzle")?.ok_or(r#"no "puzzle""#)?, flag(fields, TAP)?);
    let puzzle = match Kind::from_str(&name, true) {
        Ok(kind) if has_tap.is_some_and(|has_tap| has_tap != (kind == Kind::Tap)) => {
            return Err(format!(r#""tap" contradicts a {kind} puzzle: write it as a custom one"#));
        }
        Ok(kind) => of_table(fields, kind)?,
        Err(_) if name == "custom" => {
            let (capacities, goal) = (field(fields, "capacities")?, field(fields, "goal")?);
            read::puzzle(&capacities, None, has_tap.unwrap_or(false), &goal)?
        }
        Err(_) => return Err(r#"in "puzzle", expected stones, jugs, tap or custom"#.to_owned()),
    };
    let variant = Variant {
        first: match rule(fields, FIRST)?.as_deref() {
            None => None,
            Some("a") => Some(Jug::A),
            Some("b") => Some(Jug::B),
            _ => return Err(r#"in "first", expected a or b"#.to_owned()),
        },
        least_water: match rule(fields, LEAST)?.as_deref() {
            None | Some("moves") => false,
            Some("water") => true,
            _ => return Err(r#"in "least", expected moves or water"#.to_owned()),
        },
        or_less: flag(fields, OR_LESS)?.unwrap_or(false),
    };
    let changed = with_place(fields, with_start(fields, puzzle.clone())?)?;
    let changed = read::with_variant(changed, variant, |name| format!("{name:?}"))?;
    if puzzle.kind == Kind::Stones && changed != puzzle {
        return Err("stones takes no other rule, and starts from a, b and c".to_owned());
    }
    if name == "jugs" && rule(fields, FULL)?.or(rule(fields, START)?).is_none() {
        let row = [0, 1, 2].map(|jug| changed.sizes.get(jug));
        require_full_jug(row, &changed.goal, |jug| format!(r#""full":"{jug}""#)).or_else(
            |doubt| {
                has_answer(fields, &tables.solver(Kind::Jugs), &changed).then_some(()).ok_or(doubt)
            },
        )?;
    }
    Ok((if name == "custom" { "custom" } else { changed.kind.name() }, changed))
}

/// Whether a line has the answer to this puzzle, as the programs write it, and so must mean it.
fn has_answer(fields: &Fields<'_>, solver: &AnySolver<'_>, puzzle: &Puzzle) -> bool {
    let (Ok(fewest), Ok(moves)) = (solver.fewest(puzzle), rule(fields, "moves")) else {
        return false;
    };
    flag(fields, "solvable") == Ok(Some(fewest.is_some()))
        && moves.map(|moves| number::parse_whole(&moves, 0)).transpose() == Ok(fewest)
}

fn of_table(fields: &Fields<'_>, kind: Kind) -> Result<Puzzle, String> {
    // In quotes, `1.000` may mean a thousand. As a number of JSON, it is 1.
    let bound = |name: &str, largest: u32| match value(fields, name) {
        Some(value) if value.get().starts_with(|it: char| it.is_ascii_digit()) => 0,
        _ => largest,
    };
    let size =
        |name: &str| match number::parse_whole(&field(fields, name)?, bound(name, MAX_LITRES)) {
            Ok(size @ 1..=MAX_LITRES) => Ok(size),
            Ok(_) => Err(format!(
                r#"in "{name}", the number is out of range: expected 1 to {MAX_LITRES}"#
            )),
            Err(cause) => Err(format!(r#"in "{name}", {cause}"#)),
        };
    let row = [size("a")?, size("b")?, if kind == Kind::Tap { 0 } else { size("c")? }];
    let unsuited: &[&str] = match kind {
        Kind::Stones => &["capacities", "goal"],
        Kind::Jugs => &["capacities"],
        Kind::Tap => &["capacities", C],
    };
    for name in unsuited {
        if rule(fields, name)?.is_some() {
            return Err(format!(r#"a {kind} puzzle has no "{name}", as a custom one has"#));
        }
    }
    let query = match kind {
        Kind::Stones => return Ok(Query::Stones.puzzle(row)),
        Kind::Jugs => Query::Amounts,
        Kind::Tap => Query::Tap(Place::Either),
    };
    let bound = bound("goal", row.iter().sum());
    read::with_goal(query.puzzle(row), &field(fields, "goal")?, bound)
        .map_err(|bad| bad.to_string())
}

/// Follows `full` and `start`.
fn with_start(fields: &Fields<'_>, puzzle: Puzzle) -> Result<Puzzle, String> {
    let full = jug(fields, FULL, &puzzle)?.map(|jug| read::with_full(puzzle.clone(), jug));
    let start =
        rule(fields, START)?.map(|start| read::with_start(puzzle.clone(), &start)).transpose()?;
    match (full, start) {
        (Some(full), Some(start)) if full != start => {
            Err(r#""full" contradicts "start""#.to_owned())
        }
        (full, start) => Ok(full.or(start).unwrap_or(puzzle)),
    }
}

/// Follows `in`.
fn with_place(fields: &Fields<'_>, puzzle: Puzzle) -> Result<Puzzle, String> {
    let goal = match (rule(fields, IN)?.as_deref(), &puzzle.goal) {
        (None, _) | (Some("either"), Goal::AnyJug(_)) | (Some("total"), Goal::Total(_)) => {
            return Ok(puzzle);
        }
        (Some("total"), &Goal::AnyJug(amount)) if puzzle.kind == Kind::Tap => Goal::Total(amount),
        (Some("total"), Goal::AnyJug(_)) => {
            return Err(r#"in "in", a total needs a tap"#.to_owned());
        }
        (Some(_), &Goal::AnyJug(amount)) => {
            let jug = jug(fields, IN, &puzzle)?;
            Goal::State(
                (0..puzzle.sizes.count()).map(|at| (Some(at) == jug).then_some(amount)).collect(),
            )
        }
        _ => return Err(r#""in" needs a goal that is one amount"#.to_owned()),
    };
    Ok(Puzzle { goal, ..puzzle })
}

fn jug(fields: &Fields<'_>, name: &str, puzzle: &Puzzle) -> Result<Option<usize>, String> {
    let index = |letter: &str| {
        parse_letter(letter).map(usize::from).filter(|&jug| jug < puzzle.sizes.count())
    };
    let wrong = || format!(r#"in "{name}", expected the letter of a jug"#);
    rule(fields, name)?.map(|letter| index(&letter).ok_or_else(wrong)).transpose()
}

/// A data frame with gaps turns `true` into `1.0`.
fn flag(fields: &Fields<'_>, name: &str) -> Result<Option<bool>, String> {
    let read = |text: String| match (text.parse(), number::parse_whole(&text, 0)) {
        (Ok(flag), _) => Ok(flag),
        (_, Ok(number @ 0..=1)) => Ok(number == 1),
        _ => Err(format!(r#"in "{name}", expected true or false"#)),
    };
    rule(fields, name)?.map(read).transpose()
}

/// The value, in lower case, of a field whose name may be written in any way.
fn rule(fields: &Fields<'_>, name: &str) -> Result<Option<String>, String> {
    let mut values = fields.all(name).filter_map(text).map(|value| value.trim().to_lowercase());
    let first = values.next();
    match values.all(|other| Some(&other) == first.as_ref()) {
        true => Ok(first),
        false => Err(format!(r#""{name}" is given twice, with different values"#)),
    }
}

fn field<'a>(fields: &Fields<'a>, name: &str) -> Result<Cow<'a, str>, String> {
    value(fields, name).and_then(text).ok_or_else(|| format!(r#"no "{name}""#))
}

fn value<'a>(fields: &Fields<'a>, name: &str) -> Option<&'a RawValue> {
    fields.get(name).or_else(|| fields.all(name).last())
}

/// Quotes make no difference, as a data frame may turn `"4"` into `4` or `4.0`. In a list, `null` is a blank.
fn text(value: &RawValue) -> Option<Cow<'_, str>> {
    match value.get() {
        "null" => None,
        list if list.starts_with('[') => Some(list.replace("null", "_").replace('"', "").into()),
        other => Some(string(value).unwrap_or(other.into())),
    }
}
