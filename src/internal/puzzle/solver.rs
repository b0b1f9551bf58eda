//! Solves any puzzle: from a table where one covers it, and else by a search.

use super::action::Action;
use super::progress::Progress;
use super::question::{C, Place, Question};
use super::rules::{Puzzle, first_largest};
use super::search::{Unsolved, shortest_way};
use super::state::State;
use crate::container::{Container, Header, Kind};
use crate::error::{Error, check_range};
use crate::jugs::goal::Goal;
use crate::jugs::search::Search;
use crate::jugs::table::JugsTable;
use crate::stones::table::StonesTable;

/// A table for each puzzle.
#[derive(Clone, Copy)]
pub struct Solver<'a> {
    /// For piles.
    pub stones: StonesTable<'a>,
    /// For jugs, with or without a tap.
    pub jugs: JugsTable<'a>,
    /// For long searches, and for any other long job with these tables.
    pub progress: Progress,
}

impl<'a> Solver<'a> {
    /// With this table, and another that covers nothing.
    pub fn new(table: Container<'a>, progress: Progress) -> Self {
        let none = Container { header: Header { max: 0, ..table.header }, ..table };
        let (stones, jugs) = (StonesTable::from_container(none), JugsTable::from_container(none));
        Self { stones, jugs, progress }.with(table)
    }

    /// The same, but with this table for its puzzle.
    pub(crate) fn with(self, table: Container<'a>) -> Self {
        match table.header.puzzle {
            Kind::Stones => Self { stones: StonesTable::from_container(table), ..self },
            Kind::Jugs | Kind::Tap => Self { jugs: JugsTable::from_container(table), ..self },
        }
    }

    /// The bound of a puzzle's table.
    pub(crate) fn max(&self, kind: Kind) -> u32 {
        if kind == Kind::Stones { self.stones.max() } else { self.jugs.max() }
    }

    /// The fewest moves to the goal, or `None` if it is out of reach.
    pub fn fewest(&self, puzzle: &Puzzle) -> Result<Option<u32>, Unsolved> {
        match self.question_for(puzzle) {
            Some((question, row)) => Ok(self.look_up(&question, row)?),
            None => self.fewest_from(puzzle, puzzle.start),
        }
    }

    /// The same from any state that the puzzle reaches.
    pub(crate) fn fewest_from(
        &self,
        puzzle: &Puzzle,
        state: State,
    ) -> Result<Option<u32>, Unsolved> {
        if puzzle.kind == Kind::Stones {
            return Ok(self.stones.distance(state.first_three()).map_err(Error::from)?);
        }
        Ok(shortest_way(puzzle, state, self.progress)?.map(|way| way.len() as u32))
    }

    /// The first of the shortest solutions, or `None` if there is none.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Option<Vec<Action>>, Unsolved> {
        match self.question_for(puzzle) {
            // A search takes longest to find that there is nothing to find.
            Some((question, row)) if self.look_up(&question, row)?.is_none() => Ok(None),
            Some(_) => Ok(self.solve_covered(puzzle)?),
            None => shortest_way(puzzle, puzzle.start, self.progress),
        }
    }

    /// The same for a puzzle that a table covers. The reader's own search is faster there.
    pub(crate) fn solve_covered(&self, puzzle: &Puzzle) -> Result<Option<Vec<Action>>, Error> {
        let (sizes @ [a, b, c], jugs) = (puzzle.sizes.first_three(), puzzle.sizes.count());
        let is_solved = |state: [u32; 3]| puzzle.is_solved(State::new(&state[..jugs]));
        let steps = match puzzle.kind {
            Kind::Stones => self.stones.steps(a, b, c)?,
            Kind::Jugs => Search::solve(sizes, puzzle.start.first_three(), &is_solved),
            Kind::Tap => Search::solve([a, b, a + b], [0, 0, a + b], &is_solved),
        };
        Ok(steps.map(|steps| Action::of_steps(&steps, puzzle.kind)))
    }

    /// The fewest moves for a row, from the table.
    #[inline(always)]
    pub(crate) fn look_up(
        &self,
        question: &Question,
        mut row: [u32; 3],
    ) -> Result<Option<u32>, Error> {
        let [a, b, c] = row;
        match *question {
            Question::Stones => self.stones.moves(a, b, c),
            Question::Jugs(C, ref target) => self.jugs.moves(a, b, c, target.to_goal()),
            // The table has the full jug last.
            Question::Jugs(full, ref target) => {
                let mut goal = target.to_goal();
                if let Goal::State(wanted) = &mut goal {
                    wanted.swap(full, C);
                }
                row.swap(full, C);
                self.jugs.moves(row[0], row[1], row[2], goal)
            }
            Question::Tap(place, _) => {
                check_range([a, b], self.jugs.max())?;
                // The tap and the drain are a third jug, which holds what the others lack.
                let wanted = match place {
                    Place::Either => return self.jugs.tap_moves(a, b, c),
                    Place::A => [Some(c), None, None],
                    Place::B => [None, Some(c), None],
                    Place::Total => [None, None, Some((a + b).checked_sub(c).unwrap_or(u32::MAX))],
                };
                Ok(self.jugs.pours_to_state(a, b, a + b, &wanted)?)
            }
        }
    }

    /// The largest jug, if the row has no solution with C full, but has one with that jug full.
    pub(crate) fn better_full_jug(&self, question: &Question, row: [u32; 3]) -> Option<usize> {
        let Question::Jugs(C, target) = question else { return None };
        let largest = first_largest(State::new(&row));
        let is_better = row[largest] > row[C]
            && self.look_up(question, row) == Ok(None)
            && self.look_up(&Question::Jugs(largest, target.clone()), row).ok()?.is_some();
        is_better.then_some(largest)
    }

    fn question_for(&self, puzzle: &Puzzle) -> Option<(Question, [u32; 3])> {
        let covered = 1..=self.max(puzzle.kind);
        Question::of(puzzle).filter(|_| puzzle.sizes.amounts().all(|size| covered.contains(&size)))
    }
}
