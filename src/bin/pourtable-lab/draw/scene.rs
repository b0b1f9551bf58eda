//! A puzzle as a row of pictures: its solution, or only its start and goal.

use pourtable::common::error::CliError;
use pourtable::common::progress;
use pourtable::common::puzzle::Puzzle;
use pourtable::common::question::{Query, Row};
use pourtable::common::solver::Solver;
use pourtable::common::state::State;
use pourtable::common::unsolvable::why_not;
use pourtable::query::output::steps::summary;
use pourtable::table::format::Kind;
use pourtable::table::text::{join_with_and, letter, pluralize};
use pourtable::{Goal, Jug, Step};

use super::panel::{Frame, Panel, Vessel};
use super::svg::{ACCENT, GOAL, MARGIN, STONE, Svg, WATER};
use crate::solver::AnySolver;

/// No puzzle of the largest table takes more.
const MAX_MOVES: usize = 2000;

/// Each step of a shortest solution, or the puzzle and why it has none.
pub fn solution(solver: &Solver<'_>, puzzle: &Puzzle) -> Result<String, CliError> {
    let solver = AnySolver { table: *solver, progress: progress::bar };
    let Some(solution) = solver.solve(puzzle)? else {
        return Ok(start_and_goal(
            puzzle,
            &[&aim(puzzle), &format!("No solution: {}.", why_not(puzzle))],
        ));
    };
    if solution.len() > MAX_MOVES {
        return Err(CliError::Usage(format!(
            "the solution has {} moves, and a picture holds {MAX_MOVES}: use --puzzle-only, or `pourtable-lab solve`",
            solution.len()
        )));
    }
    let mut frames = vec![frame(puzzle, "Start".to_owned(), puzzle.start)];
    for (number, Step { action, state, .. }) in (1..).zip(puzzle.play(&solution)) {
        let heading = format!("{number}. {action}").replace("->", " → ");
        frames.push(Frame { action: Some(action), ..frame(puzzle, heading, state) });
    }
    let reached = puzzle.reached(&solution);
    for (index, vessel) in frames[solution.len()].vessels.iter_mut().enumerate() {
        vessel.is_goal = match &puzzle.goal {
            Goal::AnyJug(_) => Some(vessel.amount) == reached,
            Goal::State(cells) => cells[index].is_some(),
            _ => true,
        };
    }
    let summary = format!("{} It takes {}.", aim(puzzle), summary(puzzle, &solution, "move"));
    Ok(draw(puzzle, &[&summary], &frames))
}

/// The rules, the start and the goal, with no hint of the answer.
pub fn worksheet(puzzle: &Puzzle) -> String {
    start_and_goal(puzzle, &[&aim(puzzle), rules(puzzle.kind)])
}

/// The same for jugs with no goal, which ask for amounts.
pub fn amounts_worksheet(capacities: Row) -> String {
    let captions = ["Which amounts can C hold while A is empty?", rules(Kind::Jugs)];
    start_and_goal(&Query::Amounts.puzzle(capacities), &captions)
}

fn start_and_goal(puzzle: &Puzzle, captions: &[&str]) -> String {
    draw(puzzle, captions, &[frame(puzzle, "Start".to_owned(), puzzle.start), goal(puzzle)])
}

/// The title of any picture of a puzzle.
pub fn title(puzzle: &Puzzle) -> String {
    let (sizes, start) = (join_with_and(puzzle.sizes.amounts()), puzzle.describe_start());
    match puzzle.kind {
        Kind::Stones => format!("Piles of {sizes} stones"),
        Kind::Jugs => format!("Jugs of {sizes} litres{start}"),
        Kind::Tap => format!("Jugs of {sizes} litres, and a tap{start}"),
    }
}

fn rules(kind: Kind) -> &'static str {
    match kind {
        Kind::Stones => "A move doubles one pile, with stones from a larger one.",
        Kind::Jugs => "A move pours one jug into another, until it is empty or the other is full.",
        Kind::Tap => {
            "A move fills a jug, empties it, or pours it into another until it is empty or the \
             other is full."
        }
    }
}

fn aim(puzzle: &Puzzle) -> String {
    let litres = |amount: u32| pluralize(amount as usize, "litre");
    let aim = match &puzzle.goal {
        _ if puzzle.kind == Kind::Stones => "equal piles".to_owned(),
        &Goal::AnyJug(amount) => format!("{} in any jug", litres(amount)),
        &Goal::Total(amount) => format!("{} in the jugs together", litres(amount)),
        Goal::State(cells) => join_with_and(cells.iter().enumerate().map(|(jug, cell)| {
            format!("{} in {}", cell.map_or("any amount".to_owned(), litres), letter(jug))
        })),
        other => other.to_string(),
    };
    let ban =
        |jug: Jug| format!(" {} may never be empty while the other jug is full.", letter(jug));
    format!("Goal: {aim}{}.{}", puzzle.variant, puzzle.variant.first.map(ban).unwrap_or_default())
}

fn goal(puzzle: &Puzzle) -> Frame {
    let mut frame = frame(puzzle, "Goal".to_owned(), puzzle.start);
    let unknown = |is_goal: bool| (0, "?".to_owned(), is_goal);
    for (index, vessel) in frame.vessels.iter_mut().enumerate() {
        (vessel.amount, vessel.note, vessel.is_goal) = match puzzle.goal {
            _ if puzzle.kind == Kind::Stones => {
                (puzzle.start.amounts().sum::<u32>() / 3, "=".to_owned(), true)
            }
            Goal::AnyJug(amount) if Some(amount) <= vessel.capacity => {
                frame.goal_line = Some(amount);
                (0, format!("{amount}?"), true)
            }
            Goal::State(ref cells) => {
                cells[index].map_or(unknown(false), |amount| (amount, amount.to_string(), true))
            }
            Goal::Total(_) => unknown(true),
            _ => unknown(false),
        };
    }
    frame
}

fn frame(puzzle: &Puzzle, heading: String, state: State) -> Frame {
    let vessel = |(amount, size): (u32, u32)| Vessel {
        capacity: (puzzle.kind != Kind::Stones).then_some(size),
        amount,
        note: amount.to_string(),
        is_goal: false,
    };
    let vessels = state.amounts().zip(puzzle.sizes.amounts()).map(vessel).collect();
    Frame { heading, action: None, vessels, goal_line: None }
}

const GAP: f64 = 10.0;
/// Wide panels get fewer columns, to stay within this.
const WIDEST: f64 = 2200.0;

/// Lays panels out in rows, below their captions and a key to their colours.
fn draw(puzzle: &Puzzle, captions: &[&str], frames: &[Frame]) -> String {
    let panel = Panel::fitting(frames, puzzle.kind == Kind::Tap);
    let columns: usize = match frames.len() {
        panels @ ..=8 => panels.clamp(2, 4),
        9..=30 => 5,
        _ => 10,
    };
    let stride = (panel.size.0 + GAP, panel.size.1 + GAP);
    let columns = columns.min((WIDEST / stride.0) as usize);
    let width = 2.0 * MARGIN + columns as f64 * stride.0 - GAP;
    let (mut svg, top) = Svg::new(width, &title(puzzle), captions, &key(frames));
    for (number, frame) in frames.iter().enumerate() {
        let (column, row) = ((number % columns) as f64, (number / columns) as f64);
        panel.draw(&mut svg, (MARGIN + column * stride.0, top + row * stride.1), frame);
    }
    svg.finish(top + frames.len().div_ceil(columns) as f64 * stride.1 - GAP + MARGIN)
}

fn key(frames: &[Frame]) -> Vec<(&'static str, &'static str)> {
    let has_jugs = frames[0].vessels[0].capacity.is_some();
    let mut key = vec![if has_jugs { (WATER, "water, in litres") } else { (STONE, "stones") }];
    if frames.iter().any(|frame| frame.action.is_some()) {
        key.push((ACCENT, "the move"));
    }
    key.push((GOAL, "the goal"));
    key
}
