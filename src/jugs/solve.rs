//! Pour counts and shortest solutions. The table holds neither, so each call runs one BFS.

use alloc::vec::Vec;

use super::goal::Goal;
use super::search::Search;
use super::table::JugsTable;
use crate::error::{Error, check_range};
use crate::step::Step;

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
    /// This runs a BFS of O(a + b) states.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] for a capacity. A goal is never out of range.
    ///
    /// # Example
    ///
    /// ```
    /// # use pourtable::{Goal, JugsTable};
    /// let halves = Goal::State([None, Some(4), Some(4)]);
    /// assert_eq!(JugsTable::embedded().moves(3, 5, 8, halves)?, Some(7));
    /// # Ok::<(), pourtable::Error>(())
    /// ```
    pub fn moves(&self, a: u32, b: u32, c: u32, goal: Goal) -> Result<Option<u32>, Error> {
        Ok(self.steps(a, b, c, goal)?.map(|steps| steps.len() as u32))
    }

    /// A shortest solution, or `None` if there is none. It is empty if the start meets `goal`.
    ///
    /// This runs a BFS of O(a + b) states.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] for a capacity. A goal is never out of range.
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
        check_range([a, b, c], self.max())?;
        let search = Search::until([a, b, c], |node| goal.is_met_by(node.state));
        let end = search.nodes().iter().find(|node| goal.is_met_by(node.state));
        Ok(end.map(|node| search.steps_to(node)))
    }

    /// A shortest way to each of the [`amounts`](Self::amounts), in the same order.
    ///
    /// This runs one BFS of O(a + b) states.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`].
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
}
