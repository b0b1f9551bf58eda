//! The fewest moves to a goal, which come from the table, and solutions, which take a search.
//!
//! Two jugs and a tap are three jugs, of which C holds A + B and does not count for the goal.

use alloc::vec::Vec;

use super::block::Formula;
use super::search::Search;
use crate::table::error::check_range;
use crate::table::format::FormatError;
use crate::{Error, Goal, Jug, JugsTable, Move, Step, TapGoal};

/// A shortest way to one of the amounts that C can hold while A is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Way {
    /// The amount in C.
    pub amount: u32,
    /// The pours that lead to it.
    pub steps: Vec<Step>,
}

impl JugsTable<'_> {
    /// The fewest pours that reach `goal`, or `None` if it is out of reach.
    ///
    /// This is O(1), and does not allocate.
    ///
    /// # Example
    ///
    /// ```
    /// # use pourtable::{Goal, JugsTable};
    /// let halves = Goal::State([None, Some(4), Some(4)]);
    /// assert_eq!(JugsTable::embedded().moves(3, 5, 8, halves)?, Some(7));
    /// # Ok::<(), pourtable::Error>(())
    /// ```
    #[inline]
    pub fn moves(&self, a: u32, b: u32, c: u32, goal: Goal) -> Result<Option<u32>, Error> {
        check_range([a, b, c], self.max())?;
        Ok(match goal {
            Goal::AnyJug(amount) => self.count_to_amount(a, b, c, amount),
            _ => self.count_to_goal([a, b, c], &goal, false),
        }?)
    }

    /// Like [`moves`](Self::moves), but the jug that starts full is `full`.
    ///
    /// ```
    /// # use pourtable::{Jug, JugsTable};
    /// assert_eq!(JugsTable::embedded().moves_from(8, 5, 3, Jug::A, "4,4,0".parse()?)?, Some(7));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn moves_from(
        &self,
        a: u32,
        b: u32,
        c: u32,
        full: Jug,
        goal: Goal,
    ) -> Result<Option<u32>, Error> {
        let goal = with_full_last(goal, full);
        match full {
            Jug::A => self.moves(c, b, a, goal),
            Jug::B => self.moves(a, c, b, goal),
            Jug::C => self.moves(a, b, c, goal),
        }
    }

    // The commonest goal has a function of its own, which is a tenth faster than one for all.
    #[inline(never)]
    fn count_to_amount(&self, a: u32, b: u32, c: u32, amount: u32) -> Count {
        self.count([a, b, c], Goal::AnyJug(amount), false)
    }

    #[inline(never)]
    fn count_to_goal(&self, jugs: [u32; 3], goal: &Goal, has_tap: bool) -> Count {
        self.count(jugs, *goal, has_tap)
    }

    #[inline(always)]
    fn count(&self, jugs: [u32; 3], goal: Goal, has_tap: bool) -> Count {
        let Some(block) = self.block_of_one(jugs, has_tap)? else {
            return Ok(Search::fewest(jugs, goal, has_tap));
        };
        let ((formula, [x, y, z]), mut count) = (Formula::of(goal), [None]);
        block.pours(formula, &[[x], [y], [z]], &mut count);
        Ok(count[0])
    }

    /// A shortest solution, or `None` if there is none. It is empty if the start meets `goal`.
    ///
    /// This runs a BFS of O(a + b) states.
    ///
    /// # Example
    ///
    /// ```
    /// # use pourtable::{Goal, JugsTable};
    /// let steps = JugsTable::embedded().steps(3, 5, 8, Goal::AnyJug(2))?.expect("a solution");
    /// assert!(steps.iter().map(|step| step.state).eq([[0, 5, 3], [3, 2, 3]]));
    /// # Ok::<(), pourtable::Error>(())
    /// ```
    pub fn steps(&self, a: u32, b: u32, c: u32, goal: Goal) -> Result<Option<Vec<Step>>, Error> {
        self.steps_from(a, b, c, Jug::C, goal)
    }

    /// Like [`steps`](Self::steps), but the jug that starts full is `full`.
    pub fn steps_from(
        &self,
        a: u32,
        b: u32,
        c: u32,
        full: Jug,
        goal: Goal,
    ) -> Result<Option<Vec<Step>>, Error> {
        check_range([a, b, c], self.max())?;
        let start = Jug::ALL.map(|jug| if jug == full { [a, b, c][jug as usize] } else { 0 });
        Ok(Search::solve([a, b, c], start, &|state| goal.is_met_by(state)))
    }

    /// A shortest way to each of the [`amounts`](Self::amounts), in the same order.
    ///
    /// This runs one BFS of O(a + b) states.
    ///
    /// # Example
    ///
    /// ```
    /// let ways = pourtable::JugsTable::embedded().ways(8, 9, 10)?;
    /// assert_eq!((ways[1].amount, ways[1].steps.len()), (2, 2));
    /// # Ok::<(), pourtable::Error>(())
    /// ```
    pub fn ways(&self, a: u32, b: u32, c: u32) -> Result<Vec<Way>, Error> {
        check_range([a, b, c], self.max())?;
        let search = Search::all([a, b, c]);
        let ends = search.answers().into_iter();
        Ok(ends.map(|end| Way { amount: end.state[2], steps: search.steps_to(end) }).collect())
    }

    /// With two empty jugs, a tap and a drain: the fewest moves until either jug holds `goal`, or
    /// `None` if neither ever does.
    ///
    /// This is O(1), and does not allocate.
    ///
    /// # Example
    ///
    /// ```
    /// let table = pourtable::JugsTable::embedded();
    /// assert_eq!(table.tap_moves(3, 5, 4), Ok(Some(6)));
    /// assert_eq!(table.tap_moves(2, 3, 4), Ok(None));
    /// ```
    #[inline]
    pub fn tap_moves(&self, a: u32, b: u32, goal: u32) -> Result<Option<u32>, Error> {
        check_range([a, b], self.max())?;
        Ok(self.count([a, b, a + b], Goal::AnyJug(goal), true)?)
    }

    /// Like [`tap_moves`](Self::tap_moves), for any kind of goal.
    ///
    /// ```
    /// # use pourtable::{Goal, JugsTable};
    /// let table = JugsTable::embedded();
    /// assert_eq!(table.tap_moves_to(3, 5, Goal::Total(4)), Ok(Some(7)));
    /// assert_eq!(table.tap_moves_to(3, 5, Goal::State([Some(2), None])), Ok(Some(4)));
    /// ```
    #[inline]
    pub fn tap_moves_to(&self, a: u32, b: u32, goal: TapGoal) -> Result<Option<u32>, Error> {
        check_range([a, b], self.max())?;
        Ok(self.count_to_goal([a, b, a + b], &with_third_jug(goal), true)?)
    }

    /// A shortest solution with a tap, or `None` if there is none. It is empty if `goal` is 0.
    ///
    /// This runs a BFS of O(a + b) states.
    ///
    /// # Example
    ///
    /// ```
    /// let steps = pourtable::JugsTable::embedded().tap_steps(3, 5, 2)?.expect("a solution");
    /// assert!(steps.iter().map(|step| step.action.to_string()).eq(["fill B", "B->A"]));
    /// assert_eq!(steps[1].state, [3, 2]);
    /// # Ok::<(), pourtable::Error>(())
    /// ```
    pub fn tap_steps(&self, a: u32, b: u32, goal: u32) -> Result<Option<TapSteps>, Error> {
        self.tap_steps_to(a, b, Goal::AnyJug(goal))
    }

    /// Like [`tap_steps`](Self::tap_steps), for any kind of goal.
    pub fn tap_steps_to(&self, a: u32, b: u32, goal: TapGoal) -> Result<Option<TapSteps>, Error> {
        check_range([a, b], self.max())?;
        let steps =
            Search::solve([a, b, a + b], [0, 0, a + b], &|[x, y, _]| goal.is_met_by([x, y]));
        let with_tap = |Step { action, state: [x, y, _] }: Step| {
            let action = match action {
                Move::Pour(2, jug) => Move::Fill(jug),
                Move::Pour(jug, 2) => Move::Empty(jug),
                pour => pour,
            };
            Step { action, state: [x, y] }
        };
        Ok(steps.map(|steps| steps.into_iter().map(with_tap).collect()))
    }
}

/// The goal once the full jug has changed places with C, as the table has the full jug last.
#[inline]
pub(super) fn with_full_last(mut goal: Goal, full: Jug) -> Goal {
    if let Goal::State(cells) = &mut goal {
        cells.swap(full as usize, Jug::C as usize);
    }
    goal
}

/// The goal of a tap puzzle as one for three jugs.
#[inline]
pub(super) fn with_third_jug(goal: TapGoal) -> Goal {
    match goal {
        Goal::AnyJug(amount) => Goal::AnyJug(amount),
        Goal::State([x, y]) => Goal::State([x, y, None]),
        Goal::Total(total) => Goal::Total(total),
    }
}

type Count = Result<Option<u32>, FormatError>;
type TapSteps = Vec<Step<[u32; 2]>>;
