//! A puzzle as a row of pictures: its solution, or only its start and goal.

use super::panel::{Frame, Vessel};
use super::steps;
use crate::container::Kind;
use crate::internal::puzzle::action::letter;
use crate::internal::puzzle::obstacle::why_not;
use crate::internal::puzzle::question::with_a_empty;
use crate::internal::puzzle::rules::Puzzle;
use crate::internal::puzzle::solver::Solver;
use crate::internal::puzzle::state::State;
use crate::internal::puzzle::target::Target;
use crate::internal::rows::Row;
use crate::internal::text::failure::Failure;
use crate::internal::words::phrase::{counted, listed};

/// Every puzzle of the largest table takes fewer, or as many.
const MOST_MOVES: usize = 2000;

/// Each step of a shortest solution, or the puzzle and why it has none.
pub fn solution(solver: &Solver<'_>, puzzle: &Puzzle) -> Result<String, Failure> {
    let Some(solution) = solver.solve(puzzle)? else {
        return Ok(start_and_goal(
            puzzle,
            &[&aim(puzzle), &format!("No solution: {}.", why_not(puzzle))],
        ));
    };
    if solution.len() > MOST_MOVES {
        return Err(Failure::Usage(format!(
            "the solution has {} moves, and a picture holds {MOST_MOVES}: use --puzzle-only, or `pourtable-lab solve`",
            solution.len()
        )));
    }
    let mut frames = vec![frame(puzzle, "Start".to_owned(), puzzle.start)];
    for (number, (action, state)) in (1..).zip(puzzle.play(&solution)) {
        let heading = format!("{number}. {action}").replace("->", " → ");
        frames.push(Frame { action: Some(action), ..frame(puzzle, heading, state) });
    }
    for (index, vessel) in frames[solution.len()].vessels.iter_mut().enumerate() {
        vessel.is_goal = match &puzzle.target {
            Target::AnyJug(amount) => vessel.amount == *amount,
            Target::State(cells) => cells[index].is_some(),
            _ => true,
        };
    }
    let summary = format!("{} It takes {}.", aim(puzzle), counted(solution.len(), "move"));
    Ok(draw(puzzle, &[&summary], &frames))
}

/// The rules, the start and the goal, with no hint of the answer.
pub fn worksheet(puzzle: &Puzzle) -> String {
    start_and_goal(puzzle, &[&aim(puzzle), rules(puzzle.kind)])
}

/// The same for jugs with no goal, which ask for amounts.
pub fn amounts_worksheet(capacities: Row) -> String {
    let captions = ["Which amounts can C hold while A is empty?", rules(Kind::Jugs)];
    start_and_goal(&with_a_empty(capacities), &captions)
}

fn start_and_goal(puzzle: &Puzzle, captions: &[&str]) -> String {
    draw(puzzle, captions, &[frame(puzzle, "Start".to_owned(), puzzle.start), goal(puzzle)])
}

fn draw(puzzle: &Puzzle, captions: &[&str], frames: &[Frame]) -> String {
    let title = match puzzle.kind {
        Kind::Stones => format!("Piles of {} stones", listed(puzzle.sizes.amounts())),
        Kind::Jugs => jugs_title(puzzle.sizes),
        Kind::Tap => jugs_title(puzzle.sizes) + ", and a tap",
    };
    steps::draw(&title, captions, frames, puzzle.kind == Kind::Tap)
}

/// The title of any picture of these jugs.
pub(super) fn jugs_title(capacities: State) -> String {
    format!("Jugs of {} litres", listed(capacities.amounts()))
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
    let litres = |amount: u32| counted(amount as usize, "litre");
    let aim = match &puzzle.target {
        Target::Equal => "equal piles".to_owned(),
        &Target::AnyJug(amount) => format!("{} in any jug", litres(amount)),
        &Target::Total(amount) => format!("{} in the jugs together", litres(amount)),
        Target::State(cells) => listed(cells.iter().enumerate().map(|(jug, cell)| {
            format!("{} in {}", cell.map_or("any amount".to_owned(), litres), letter(jug))
        })),
        Target::TooLarge(_) => format!("{} or more", litres(u32::MAX)),
    };
    format!("Goal: {aim}.")
}

fn goal(puzzle: &Puzzle) -> Frame {
    let mut frame = frame(puzzle, "Goal".to_owned(), puzzle.start);
    let unknown = |is_goal: bool| (0, "?".to_owned(), is_goal);
    for (index, vessel) in frame.vessels.iter_mut().enumerate() {
        (vessel.amount, vessel.note, vessel.is_goal) = match puzzle.target {
            Target::Equal => (puzzle.start.amounts().sum::<u32>() / 3, "=".to_owned(), true),
            Target::AnyJug(amount) if Some(amount) <= vessel.capacity => {
                frame.goal_line = Some(amount);
                (0, format!("{amount}?"), true)
            }
            Target::State(ref cells) => {
                cells[index].map_or(unknown(false), |amount| (amount, amount.to_string(), true))
            }
            Target::Total(_) => unknown(true),
            Target::AnyJug(_) | Target::TooLarge(_) => unknown(false),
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
