//! Solves any puzzle: from a table where one covers it, and else by a search.

use super::progress::Progress;
use super::puzzle::Puzzle;
use super::question::{Queries, Query};
use super::search::{SolveError, best_way};
use super::state::State;
use crate::table::format::{Container, Kind};
use crate::table::jugs::batch::Goals;
use crate::{Error, JugsTable, Move, Step, StonesTable};

/// A table for each puzzle.
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    pub stones: StonesTable<'a>,
    /// For jugs, with or without a tap.
    pub jugs: JugsTable<'a>,
    /// For long searches, and for any other long job with these tables.
    pub progress: Progress,
}

impl<'a> Solver<'a> {
    /// With this table, and none for the other puzzle.
    pub fn new(table: Container<'a>, progress: Progress) -> Self {
        Self { stones: StonesTable::EMPTY, jugs: JugsTable::EMPTY, progress }.with(table)
    }

    /// The same, but with this table for its puzzle.
    pub(crate) fn with(self, table: Container<'a>) -> Self {
        match table.header.kind {
            Kind::Stones => Self { stones: StonesTable::from_container(table), ..self },
            Kind::Jugs | Kind::Tap => Self { jugs: JugsTable::from_container(table), ..self },
        }
    }

    /// The bound of a puzzle's table.
    pub fn max(&self, kind: Kind) -> u32 {
        if kind == Kind::Stones { self.stones.max() } else { self.jugs.max() }
    }

    /// Whether a puzzle's table holds move counts. Version 1 of jugs does not, so each takes a search.
    pub fn has_counts(&self, kind: Kind) -> bool {
        kind == Kind::Stones || self.jugs.has_pours
    }

    /// The number of moves in the best solution, or `None` if there is none.
    pub fn fewest(&self, puzzle: &Puzzle) -> Result<Option<u32>, SolveError> {
        match self.query_for(puzzle) {
            Some((query, row)) => Ok(self.look_up(query, row)?),
            None => Ok(self.solve(puzzle)?.map(|way| way.len() as u32)),
        }
    }

    /// The same from any state that the puzzle reaches.
    pub fn fewest_from(&self, puzzle: &Puzzle, state: State) -> Result<Option<u32>, SolveError> {
        if puzzle.kind == Kind::Stones {
            return Ok(self.stones.distance(state.first_three()).map_err(Error::from)?);
        }
        Ok(best_way(puzzle, state, self.progress)?.map(|way| way.len() as u32))
    }

    /// The first of the best solutions, or `None` if there is none.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Option<Vec<Move>>, SolveError> {
        match self.query_for(puzzle) {
            Some((query, row)) => Ok(self.solve_row(query, row)?),
            None => {
                // A first fill is made even if the start meets the goal.
                let first: Vec<Move> =
                    puzzle.variant.first.iter().map(|&jug| Move::Fill(jug as u8)).collect();
                let start = puzzle.end(&first);
                Ok(best_way(puzzle, start, self.progress)?.map(|rest| [first, rest].concat()))
            }
        }
    }

    /// The same for a row. The library's own search is faster than the general one.
    pub fn solve_row(
        &self,
        query: Query,
        row @ [a, b, c]: [u32; 3],
    ) -> Result<Option<Vec<Move>>, Error> {
        fn moves<S>(steps: Vec<Step<S>>) -> Vec<Move> {
            steps.iter().map(|step| step.action).collect()
        }
        Ok(match query {
            // A search takes longest to find that there is nothing to find.
            _ if self.look_up(query, row)?.is_none() => None,
            Query::Stones => self.stones.steps(a, b, c)?.map(moves),
            Query::Amounts => return self.solve_row(Query::EMPTY_A, row),
            Query::Jugs(full, goal) => self.jugs.steps_from(a, b, c, full, goal)?.map(moves),
            Query::Tap(place) => self.jugs.tap_steps_to(a, b, place.goal(c))?.map(moves),
        })
    }

    /// The fewest moves for a row, from the table.
    pub fn look_up(&self, query: Query, [a, b, c]: [u32; 3]) -> Result<Option<u32>, Error> {
        match query {
            Query::Stones => self.stones.moves(a, b, c),
            Query::Amounts => self.look_up(Query::EMPTY_A, [a, b, c]),
            Query::Jugs(full, goal) => self.jugs.moves_from(a, b, c, full, goal),
            Query::Tap(place) => self.jugs.tap_moves_to(a, b, place.goal(c)),
        }
    }

    /// Replaces `counts` with those of the rows, as far as the first that has none.
    pub fn look_up_all(
        &self,
        queries: Queries<'_>,
        rows: &[[u32; 3]],
        counts: &mut Vec<Option<u32>>,
    ) -> Result<(), Error> {
        match queries {
            Queries::Same(Query::Stones) => self.stones.count_rows(rows, counts),
            Queries::Same(Query::Amounts) => {
                self.look_up_all(Queries::Same(Query::EMPTY_A), rows, counts)
            }
            Queries::Same(Query::Jugs(full, goal)) => {
                self.jugs.count_rows(rows, full, Goals::Same(goal), counts)
            }
            Queries::Same(Query::Tap(place)) => {
                self.jugs.count_tap_rows(rows, &|amount| place.goal(amount), counts)
            }
            Queries::Amounts(full, amounts) => {
                self.jugs.count_rows(rows, full, Goals::Amounts(amounts), counts)
            }
            // Rows of several kinds cannot share a formula.
            Queries::Each(queries) => {
                counts.clear();
                let mut found =
                    queries.iter().zip(rows).map(|(&query, &row)| self.look_up(query, row));
                found.try_for_each(|count| count.map(|count| counts.push(count)))
            }
        }
    }

    fn query_for(&self, puzzle: &Puzzle) -> Option<(Query, [u32; 3])> {
        let covered = 1..=self.max(puzzle.kind);
        Query::of(puzzle).filter(|_| puzzle.sizes.amounts().all(|size| covered.contains(&size)))
    }
}
