//! One plain BFS, with a limit on the states that it keeps.

use std::cell::LazyCell;
use std::fmt::Display;
use std::iter;

use super::obstacle;
use super::puzzle::JugPuzzle;
use super::seen::SeenStates;
use super::water::{MOST_JUGS, Water};
use crate::internal::cli::failure::Failure;
use crate::internal::cli::question::AnyStep;
use crate::internal::lab::action::Action;
use crate::internal::progress::Progress;

/// The most states that a search visits. Two jugs and a tap never have more than four million.
pub const MOST_STATES: usize = 5_000_000;
const STATES_PER_TICK: usize = 1 << 16;

/// A search has met neither the goal nor its end.
#[derive(Debug)]
pub struct TooManyStates;

impl From<TooManyStates> for Failure {
    fn from(_: TooManyStates) -> Self {
        Self::Usage(format!(
            "the puzzle is too large: the search passed its limit of {MOST_STATES} states"
        ))
    }
}

/// One step of a solution.
pub struct JugStep {
    /// The move made.
    pub action: Action,
    jugs: u8,
    state: [u32; MOST_JUGS],
}

impl AnyStep for JugStep {
    fn action(&self) -> impl Display {
        self.action
    }

    fn state(&self) -> &[u32] {
        &self.state[..self.jugs.into()]
    }
}

/// A shortest solution, or `None` if there is none.
pub fn solve(puzzle: &JugPuzzle) -> Result<Option<Vec<JugStep>>, TooManyStates> {
    let jugs = puzzle.capacities().len() as u8;
    let play = |state: &mut Water, action: Action| {
        *state = puzzle.after(*state, action)?;
        Some(JugStep { action, jugs, state: state.amounts() })
    };
    let actions = shortest_way(puzzle, puzzle.start())?;
    Ok(actions.map(|actions| actions.into_iter().scan(puzzle.start(), play).collect()))
}

/// The fewest moves from a state to the goal, or `None` if it is out of reach.
pub fn fewest_moves(puzzle: &JugPuzzle, from: Water) -> Result<Option<u32>, TooManyStates> {
    Ok(shortest_way(puzzle, from)?.map(|actions| actions.len() as u32))
}

fn shortest_way(puzzle: &JugPuzzle, from: Water) -> Result<Option<Vec<Action>>, TooManyStates> {
    if puzzle.is_solved(from) {
        return Ok(Some(Vec::new()));
    }
    if obstacle::find(puzzle, from).is_some() {
        return Ok(None);
    }
    // Most searches end before they would show a bar.
    let progress = LazyCell::new(|| {
        let progress = Progress::labelled(format!("searching up to {MOST_STATES} states"));
        progress.expect(MOST_STATES as u64);
        progress
    });
    let actions = puzzle.actions();
    let mut queue: Vec<Water> = vec![from];
    let mut seen = SeenStates::new();
    seen.insert(from);
    // For each state in the queue: the place of the one before it, and the move from there.
    let mut came_from: Vec<Option<(u32, Action)>> = vec![None];
    let mut neighbours: Vec<(Action, Water)> = Vec::with_capacity(actions.len());

    let mut head: u32 = 0;
    while let Some(&state) = queue.get(head as usize) {
        for &action in &actions {
            if let Some(next) = puzzle.after(state, action) {
                neighbours.push((action, next));
            }
        }
        seen.prefetch(neighbours.iter().map(|&(_, next)| next));
        for (action, next) in neighbours.drain(..).filter(|&(_, next)| seen.insert(next)) {
            if puzzle.is_solved(next) {
                return Ok(Some(trace_back(&came_from, (head, action))));
            }
            if queue.len() == MOST_STATES {
                return Err(TooManyStates);
            }
            queue.push(next);
            came_from.push(Some((head, action)));
            if queue.len().is_multiple_of(STATES_PER_TICK) {
                progress.advance(STATES_PER_TICK as u64);
            }
        }
        head += 1;
    }
    Ok(None)
}

fn trace_back(came_from: &[Option<(u32, Action)>], last: (u32, Action)) -> Vec<Action> {
    let links = iter::successors(Some(last), |&(before, _)| came_from[before as usize]);
    let mut actions: Vec<Action> = links.map(|(_, action)| action).collect();
    actions.reverse();
    actions
}
