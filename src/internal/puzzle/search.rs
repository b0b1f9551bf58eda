//! The one search for any jug puzzle, with a limit on the states that it keeps. It is a BFS or, for
//! the least water, Dijkstra's algorithm.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::{Graph, Key};
use super::state::JUGS_PER_WORD;
use super::{MAX_JUGS, Puzzle, State, unsolvable};
use crate::internal::progress::Progress;
use crate::{Error, Goal, Move};

/// The most states that a search keeps. Two jugs and a tap never have more than four million.
pub const MAX_STATES: usize = 5_000_000;
/// The same for the least water in more than three jugs, where each takes more memory.
pub const MAX_COSTED_STATES: usize = 2_000_000;
const STATES_PER_TICK: usize = 1 << 16;

/// Why it is not known whether a puzzle has a solution.
#[derive(Debug, thiserror::Error)]
pub enum SolveError {
    #[error(transparent)]
    Table(#[from] Error),
    /// A search has met neither the goal nor its end.
    #[error("the puzzle is too large: the search passed its limit of {0} states")]
    TooManyStates(usize),
}

type Found = Result<Option<Vec<Move>>, SolveError>;

/// The first of the best ways from a state to the goal, or `None` if there is none.
pub(super) fn best_way(puzzle: &Puzzle, from: State, progress: Progress) -> Found {
    let puzzle = &match puzzle.goal {
        Goal::AnyJug(amount) if puzzle.variant.or_less => Puzzle {
            goal: Goal::AnyJug(unsolvable::best_hope(puzzle, from, amount)),
            ..puzzle.clone()
        },
        _ if unsolvable::find(puzzle, from).is_some() => return Ok(None),
        _ => puzzle.clone(),
    };
    match from.count().div_ceil(JUGS_PER_WORD) {
        1 => search::<1>(puzzle, from, progress),
        2 => search::<2>(puzzle, from, progress),
        3 => search::<3>(puzzle, from, progress),
        _ => search::<4>(puzzle, from, progress),
    }
}

fn search<const WORDS: usize>(puzzle: &Puzzle, from: State, progress: Progress) -> Found {
    let is_costed = puzzle.variant.least_water;
    let limit = if is_costed && WORDS > 1 { MAX_COSTED_STATES } else { MAX_STATES };
    // Most searches end before they would show a bar.
    let advance = LazyCell::new(|| progress("searching", limit as u64));
    let actions: Vec<_> = puzzle.actions().into_iter().map(|it| (it, State::change(it))).collect();
    let unpacked = |state: State| -> [u32; MAX_JUGS] {
        std::array::from_fn(|jug| if jug < WORDS * JUGS_PER_WORD { state.get(jug) } else { 0 })
    };
    let (sizes, has_first) = (unpacked(puzzle.sizes), puzzle.variant.first.is_some());
    let (mut graph, mut best) = (Graph::<WORDS>::new(), None);
    // Notes a state whose best way is known, and tells whether it is the goal.
    let mut settle = |state: State, index: u32| {
        if puzzle.variant.or_less && puzzle.nearest(state) > best.map(|(amount, _)| amount) {
            best = puzzle.nearest(state).zip(Some(index));
        }
        puzzle.is_solved(state)
    };
    graph.add(Key::of(&from), (0, Move::Fill(0)));
    if settle(from, 0) {
        return Ok(Some(Vec::new()));
    }
    // The litres and the moves to each state. Without costs, the states are their own queue.
    let mut costs: Vec<(u64, u32)> = vec![(0, 0)];
    let (mut heap, mut queue) = (BinaryHeap::from([Reverse((0, 0, 0))]), 0..);
    let mut neighbours: Vec<(Key<WORDS>, Move, u32)> = Vec::new();
    while let Some((water, moves, index)) = match is_costed {
        true => heap.pop().map(|Reverse(entry)| entry),
        false => {
            queue.next().filter(|&index| (index as usize) < graph.len()).map(|index| (0, 0, index))
        }
    } {
        let state = graph.state(index, from);
        if is_costed && costs[index as usize] < (water, moves) {
            continue;
        }
        if is_costed && settle(state, index) {
            return Ok(Some(graph.way_to(index)));
        }
        neighbours.clear();
        let held = unpacked(state);
        for (action, change) in &actions {
            let amount = puzzle.amount_moved(
                *action,
                |jug| held[usize::from(jug)],
                |jug| sizes[usize::from(jug)],
            );
            let next = state.plus(amount, change);
            if amount > 0 && !(has_first && puzzle.is_forbidden(&next)) {
                neighbours.push((Key::of(&next), *action, amount));
            }
        }
        graph.prefetch(neighbours.iter().map(|(key, ..)| key));
        for &(key, action, amount) in &neighbours {
            let (at, is_new) = graph.add(key, (index, action));
            if is_costed {
                let cost = (water + u64::from(amount), moves + 1);
                costs.resize(graph.len(), (u64::MAX, 0));
                if cost < costs[at as usize] {
                    (costs[at as usize], graph.links[at as usize]) = (cost, (index, action));
                    heap.push(Reverse((cost.0, cost.1, at)));
                }
            } else if is_new && settle(graph.state(at, from), at) {
                return Ok(Some(graph.way_to(at)));
            }
            if is_new && graph.len().is_multiple_of(STATES_PER_TICK) {
                advance(STATES_PER_TICK as u64);
            }
        }
        if graph.len().max(heap.len()) > limit {
            return Err(SolveError::TooManyStates(limit));
        }
    }
    Ok(best.map(|(_, index)| graph.way_to(index)))
}
