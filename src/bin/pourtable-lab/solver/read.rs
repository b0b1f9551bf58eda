//! Makes any puzzle of the texts that state its parts.

use pourtable::common::puzzle::{Puzzle, only_full, overflow};
use pourtable::common::state::{MAX_JUGS, MAX_LITRES, State};
use pourtable::common::variant::Variant;
use pourtable::table::format::Kind;
use pourtable::table::goal::{for_each_cell, wrong_count};
use pourtable::table::text::letter;
use pourtable::{Goal, ParseError};

/// Reads any jug puzzle. Without a `start`, the first of the largest jugs is full or, with a
/// tap, all are empty. The error says which part is wrong.
pub fn puzzle(
    capacities: &str,
    start: Option<&str>,
    has_tap: bool,
    goal: &str,
) -> Result<Puzzle, String> {
    let capacities = read_amounts("capacities", capacities)?;
    let (kind, jugs) = (if has_tap { Kind::Tap } else { Kind::Jugs }, capacities.len());
    if !(1..=MAX_JUGS).contains(&jugs) {
        return Err(format!("a puzzle has 1 to {MAX_JUGS} jugs, not {jugs}"));
    }
    if let Some(jug) = capacities.iter().position(|&capacity| capacity > MAX_LITRES) {
        return Err(format!("{} is too large: a jug holds 0 to {MAX_LITRES} litres", letter(jug)));
    }
    let sizes = State::new(&capacities);
    let goal =
        Goal::parse(goal, vec![None; jugs], has_tap, MAX_LITRES).map_err(|bad| bad.to_string())?;
    let empty = Puzzle { kind, sizes, start: sizes.emptied(), goal, variant: Variant::default() };
    match start {
        Some(start) => with_start(empty, start),
        None if has_tap => Ok(empty),
        None => Ok(with_full(empty, first_largest(sizes))),
    }
}

/// The same puzzle, from the start that this text gives.
pub fn with_start(puzzle: Puzzle, text: &str) -> Result<Puzzle, String> {
    let start = read_amounts("start", text)?;
    if start.len() != puzzle.sizes.count() {
        return Err(wrong_count("the start", start.len(), puzzle.sizes.count()));
    }
    match overflow(start.iter().copied().map(Some), puzzle.sizes) {
        Some(cause) => Err(format!("the start {cause}")),
        None => Ok(Puzzle { start: State::new(&start), ..puzzle }),
    }
}

/// The same puzzle, with only this jug full at the start.
pub fn with_full(puzzle: Puzzle, jug: usize) -> Puzzle {
    Puzzle { start: only_full(puzzle.sizes, jug), ..puzzle }
}

/// The same jugs, none above `bound`, with the goal that this text gives.
pub fn with_goal(puzzle: Puzzle, text: &str, bound: u32) -> Result<Puzzle, ParseError> {
    let goal =
        Goal::parse(text, vec![None; puzzle.sizes.count()], puzzle.kind == Kind::Tap, bound)?;
    Ok(Puzzle { goal, ..puzzle })
}

/// The same puzzle with this variant, or why that makes no sense. `setting` gives what the user
/// writes for a rule.
pub fn with_variant(
    puzzle: Puzzle,
    variant: Variant,
    setting: impl Fn(&str) -> String,
) -> Result<Puzzle, String> {
    let has_first = variant.first.is_some();
    let (rule, need) = if has_first && (puzzle.kind, puzzle.sizes.count()) != (Kind::Tap, 2) {
        ("first", "two jugs and a tap")
    } else if has_first && puzzle.start != puzzle.sizes.emptied() {
        ("first", "both jugs to start empty")
    } else if has_first && puzzle.sizes.amounts().any(|size| size == 0) {
        ("first", "two jugs that hold at least 1 litre")
    } else if variant.or_less && !matches!(puzzle.goal, Goal::AnyJug(_)) {
        ("or_less", "a goal that is one amount in any jug")
    } else {
        return Ok(Puzzle { variant, ..puzzle });
    };
    Err(format!("{} needs {need}", setting(rule)))
}

fn first_largest(capacities: State) -> usize {
    (0..capacities.count()).rev().max_by_key(|&jug| capacities.get(jug)).unwrap_or(0)
}

fn read_amounts(part: &str, text: &str) -> Result<Vec<u32>, String> {
    let mut cells: Vec<Option<u32>> = Vec::new();
    for_each_cell(text, MAX_LITRES, |cell| cells.push(cell))
        .map_err(|cause| format!("in the {part}, {cause}"))?;
    let amounts: Option<Vec<u32>> = cells.into_iter().collect();
    amounts.ok_or_else(|| format!("in the {part}, '_' is not a number"))
}
