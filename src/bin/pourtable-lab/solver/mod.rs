//! Solves any puzzle: as a query if it is one of the three, and else by a search.

mod graph;
mod packed;
pub mod read;
pub mod search;

use pourtable::common::large_piles;
use pourtable::common::progress::Progress;
use pourtable::common::puzzle::{Puzzle, only_full};
use pourtable::common::question::{Place, Query, Row};
use pourtable::common::solver::Solver;
use pourtable::common::state::State;
use pourtable::common::variant::Variant;
use pourtable::table::format::Kind;
use pourtable::{Error, Goal, Jug, Move};

use search::{SolveError, best_way};

#[derive(Clone, Copy)]
pub struct AnySolver<'a> {
    pub table: Solver<'a>,
    /// For long searches.
    pub progress: Progress,
}

impl AnySolver<'_> {
    /// The number of moves in the best solution, or `None` if there is none.
    pub fn fewest(&self, puzzle: &Puzzle) -> Result<Option<u32>, SolveError> {
        match self.as_query(puzzle) {
            Some((query, row)) => Ok(self.table.fewest(query, row)?),
            None => Ok(self.solve(puzzle)?.map(|way| way.len() as u32)),
        }
    }

    /// The same from any state that the puzzle reaches.
    pub fn fewest_from(&self, puzzle: &Puzzle, state: State) -> Result<Option<u32>, SolveError> {
        if puzzle.kind == Kind::Stones {
            return Ok(large_piles::distance(self.table.stones()?, state.first_three())
                .map_err(Error::from)?);
        }
        Ok(best_way(puzzle, state, self.progress)?.map(|way| way.len() as u32))
    }

    /// The first of the best solutions, or `None` if there is none.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Option<Vec<Move>>, SolveError> {
        if let Some((query, row)) = self.as_query(puzzle) {
            return Ok(self.table.solve_row(query, row)?);
        }
        // A first fill is made even if the start meets the goal.
        let first: Vec<Move> =
            puzzle.variant.first.iter().map(|&jug| Move::Fill(jug as u8)).collect();
        let start = puzzle.end(&first);
        Ok(best_way(puzzle, start, self.progress)?.map(|rest| [first, rest].concat()))
    }

    /// The puzzle as a query of the table, if it is one.
    fn as_query(&self, puzzle: &Puzzle) -> Option<(Query, Row)> {
        let fits = puzzle.sizes.amounts().all(|size| size > 0);
        as_row(puzzle).filter(|_| fits && puzzle.kind.table() == self.table.kind())
    }
}

/// The query and the row that make this puzzle, if any do.
fn as_row(&Puzzle { kind, sizes, start, ref goal, variant }: &Puzzle) -> Option<(Query, Row)> {
    let row @ [a, b, _] = sizes.first_three();
    match (kind, sizes.count()) {
        _ if variant != Variant::default() => None,
        (Kind::Stones, _) => Some((Query::Stones, row)),
        (Kind::Jugs, 3) => {
            let is_full = |&jug: &Jug| start == only_full(sizes, jug as usize);
            Some((Query::Jugs(Jug::ALL.into_iter().find(is_full)?, goal.convert()?), row))
        }
        (Kind::Tap, 2) if start == sizes.emptied() => {
            let (place, amount) = match goal.convert::<[Option<u32>; 2]>()? {
                Goal::AnyJug(amount) => (Place::Either, amount),
                Goal::State([Some(amount), None]) => (Place::A, amount),
                Goal::State([None, Some(amount)]) => (Place::B, amount),
                Goal::Total(amount) => (Place::Total, amount),
                _ => return None,
            };
            Some((Query::Tap(place), [a, b, amount]))
        }
        _ => None,
    }
}
