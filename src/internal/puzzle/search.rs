//! One plain BFS, with a limit on the states that it keeps.

use std::cell::LazyCell;
use std::iter;

use super::state_set::StateSet;
use super::{Puzzle, State, unsolvable};
use crate::internal::progress::Progress;
use crate::{Error, Move};

/// The most states that a search visits. Two jugs and a tap never have more than four million.
pub const MAX_STATES: usize = 5_000_000;
const STATES_PER_TICK: usize = 1 << 16;

/// Why it is not known whether a puzzle has a solution.
#[derive(Debug, thiserror::Error)]
pub enum SolveError {
    #[error(transparent)]
    Table(#[from] Error),
    /// A search has met neither the goal nor its end.
    #[error("the puzzle is too large: the search passed its limit of {MAX_STATES} states")]
    TooManyStates,
}

/// The first of the shortest ways from a state to the goal, or `None` if there is none.
pub(super) fn shortest_way(
    puzzle: &Puzzle,
    from: State,
    progress: Progress,
) -> Result<Option<Vec<Move>>, SolveError> {
    if puzzle.is_solved(from) {
        return Ok(Some(Vec::new()));
    }
    if unsolvable::find(puzzle, from).is_some() {
        return Ok(None);
    }
    // Most searches end before they would show a bar.
    let advance = LazyCell::new(|| progress("searching", MAX_STATES as u64));
    let actions = puzzle.actions();
    let mut queue: Vec<State> = vec![from];
    let mut seen = StateSet::new();
    seen.insert(from);
    // For each state in the queue: the place of the one before it, and the move from there.
    let mut came_from: Vec<Option<(u32, Move)>> = vec![None];
    let mut neighbours: Vec<(Move, State)> = Vec::with_capacity(actions.len());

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
            if queue.len() == MAX_STATES {
                return Err(SolveError::TooManyStates);
            }
            queue.push(next);
            came_from.push(Some((head, action)));
            if queue.len().is_multiple_of(STATES_PER_TICK) {
                advance(STATES_PER_TICK as u64);
            }
        }
        head += 1;
    }
    Ok(None)
}

fn trace_back(came_from: &[Option<(u32, Move)>], last: (u32, Move)) -> Vec<Move> {
    let links = iter::successors(Some(last), |&(before, _)| came_from[before as usize]);
    let mut actions: Vec<Move> = links.map(|(_, action)| action).collect();
    actions.reverse();
    actions
}
