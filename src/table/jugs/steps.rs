//! Shortest solutions. The table holds only their lengths, so each takes a small search.

use alloc::vec::Vec;

use super::search::Search;
use crate::table::error::check_range;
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
        Ok(solve([a, b, c], full, goal))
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
        Ok(solve_with_tap([a, b], goal))
    }
}

type TapSteps = Vec<Step<[u32; 2]>>;

/// The first shortest solution, for jugs of any size.
pub fn solve(capacities: [u32; 3], full: Jug, goal: Goal) -> Option<Vec<Step>> {
    let start = Jug::ALL.map(|jug| if jug == full { capacities[jug as usize] } else { 0 });
    Search::solve(capacities, start, &|state| goal.is_met_by(state))
}

/// The same with a tap.
pub fn solve_with_tap([a, b]: [u32; 2], goal: TapGoal) -> Option<TapSteps> {
    let steps = Search::solve([a, b, a + b], [0, 0, a + b], &|[x, y, _]| goal.is_met_by([x, y]))?;
    let with_tap = |Step { action, state: [x, y, _] }: Step| {
        let action = match action {
            Move::Pour(2, jug) => Move::Fill(jug),
            Move::Pour(jug, 2) => Move::Empty(jug),
            pour => pour,
        };
        Step { action, state: [x, y] }
    };
    Some(steps.into_iter().map(with_tap).collect())
}
