//! The searches for any jug puzzle, with a limit on the states that they keep: a BFS for the fewest
//! moves, and Dijkstra's algorithm for the least water.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use pourtable::common::error::CliError;
use pourtable::common::progress::{Progress, Ticker};
use pourtable::common::puzzle::Puzzle;
use pourtable::common::state::State;
use pourtable::common::unsolvable;
use pourtable::{Error, Goal, Move};

use super::graph::{Graph, Key};
use super::packed::{JUGS_PER_WORD, Packed};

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

impl From<SolveError> for CliError {
    fn from(unsolved: SolveError) -> Self {
        match unsolved {
            SolveError::Table(error) => error.into(),
            SolveError::TooManyStates(_) => Self::Usage(unsolved.to_string()),
        }
    }
}

type Found = Result<Option<Vec<Move>>, SolveError>;

/// The first of the best ways from a state to the goal, or `None` if there is none.
pub(super) fn best_way(puzzle: &Puzzle, from: State, progress: Progress) -> Found {
    let puzzle = &match puzzle.goal {
        Goal::AnyJug(amount) if puzzle.variant.or_less => Puzzle {
            goal: Goal::AnyJug(unsolvable::largest_possible(puzzle, from, amount)),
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
    let mut space = Space::<WORDS>::new(puzzle, from, progress);
    let end = if puzzle.variant.least_water { dijkstra(&mut space) } else { bfs(&mut space) }?;
    Ok(end.or(space.nearest.map(|(_, index)| index)).map(|index| space.graph.way_to(index)))
}

/// The index of the goal. The states are their own queue.
fn bfs<const WORDS: usize>(space: &mut Space<'_, WORDS>) -> Result<Option<u32>, SolveError> {
    if space.settle(0) {
        return Ok(Some(0));
    }
    let (mut index, mut successors) = (0, Vec::new());
    while (index as usize) < space.graph.len() {
        space.successors(index, &mut successors);
        for &(key, action, _) in &successors {
            let (next, is_new) = space.graph.add(key, (index, action));
            if is_new && space.settle(next) {
                return Ok(Some(next));
            }
        }
        space.note_size(space.graph.len())?;
        index += 1;
    }
    Ok(None)
}

/// The index of the goal. A state's cost is the litres moved, and then the moves.
fn dijkstra<const WORDS: usize>(space: &mut Space<'_, WORDS>) -> Result<Option<u32>, SolveError> {
    let (mut costs, mut successors) = (vec![(0_u64, 0_u32)], Vec::new());
    let mut heap = BinaryHeap::from([Reverse((0, 0, 0))]);
    while let Some(Reverse((water, moves, index))) = heap.pop() {
        if costs[index as usize] < (water, moves) {
            continue;
        }
        if space.settle(index) {
            return Ok(Some(index));
        }
        space.successors(index, &mut successors);
        for &(key, action, amount) in &successors {
            let (next, _) = space.graph.add(key, (index, action));
            let (cost, at) = ((water + u64::from(amount), moves + 1), next as usize);
            costs.resize(space.graph.len(), (u64::MAX, 0));
            if cost < costs[at] {
                (costs[at], space.graph.links[at]) = (cost, (index, action));
                heap.push(Reverse((cost.0, cost.1, next)));
            }
        }
        space.note_size(space.graph.len().max(heap.len()))?;
    }
    Ok(None)
}

/// A puzzle's states as far as they have been met, with the start at index 0.
struct Space<'a, const WORDS: usize> {
    puzzle: &'a Puzzle,
    actions: Vec<(Move, Packed<WORDS>)>,
    graph: Graph<WORDS>,
    /// With `or_less`: the best amount that a settled state has, and that state's index.
    nearest: Option<(u32, u32)>,
    limit: usize,
    progress: Progress,
    /// Most searches end before they would show a bar.
    bar: OnceCell<Ticker>,
    shown: usize,
}

impl<'a, const WORDS: usize> Space<'a, WORDS> {
    fn new(puzzle: &'a Puzzle, from: State, progress: Progress) -> Self {
        let mut graph = Graph::new();
        graph.add(Key::of(Packed::new(from)), (0, Move::Fill(0)));
        let is_heavy = puzzle.variant.least_water && WORDS > 1;
        Self {
            puzzle,
            actions: actions(puzzle).into_iter().map(|it| (it, Packed::change(it))).collect(),
            graph,
            nearest: None,
            limit: if is_heavy { MAX_COSTED_STATES } else { MAX_STATES },
            progress,
            bar: OnceCell::new(),
            shown: 0,
        }
    }

    /// Replaces `found` with each state that is one move on, that move, and its litres.
    #[inline(always)]
    fn successors(&self, index: u32, found: &mut Vec<(Key<WORDS>, Move, u32)>) {
        let (puzzle, state) = (self.puzzle, self.graph.state(index));
        let held = state.unpack(puzzle.start);
        let is_forbidden = |next: Packed<WORDS>| {
            puzzle.variant.first.is_some() && puzzle.is_forbidden(&next.unpack(held))
        };
        found.clear();
        for (action, change) in &self.actions {
            let amount = puzzle.moved(&held, *action);
            let next = state.plus(amount, change);
            if amount > 0 && !is_forbidden(next) {
                found.push((Key::of(next), *action, amount));
            }
        }
        self.graph.prefetch(found.iter().map(|(key, ..)| key));
    }

    /// Notes a state whose best way is known, and tells whether it is the goal.
    #[inline(always)]
    fn settle(&mut self, index: u32) -> bool {
        let (puzzle, state) = (self.puzzle, self.graph.state(index).unpack(self.puzzle.start));
        if puzzle.variant.or_less && puzzle.nearest(state) > self.nearest.map(|it| it.0) {
            self.nearest = puzzle.nearest(state).zip(Some(index));
        }
        puzzle.is_solved(state)
    }

    /// Shows how far the search has grown, and ends it at the limit.
    #[inline(always)]
    fn note_size(&mut self, size: usize) -> Result<(), SolveError> {
        if size >= self.shown + STATES_PER_TICK {
            let bar = self.bar.get_or_init(|| (self.progress)("searching", self.limit as u64));
            bar(STATES_PER_TICK as u64);
            self.shown += STATES_PER_TICK;
        }
        if size > self.limit { Err(SolveError::TooManyStates(self.limit)) } else { Ok(()) }
    }
}

/// Every move, in the order that breaks ties in the tables too.
fn actions(puzzle: &Puzzle) -> Vec<Move> {
    let jugs = || 0..puzzle.sizes.count() as u8;
    let from =
        |source| jugs().map(move |target| Move::Pour(source, target)).chain([Move::Empty(source)]);
    let all = jugs().flat_map(from).chain(jugs().map(Move::Fill));
    all.filter(|&action| puzzle.allows(action)).collect()
}
