//! Pour counts and shortest solutions. The table holds neither, so each call runs one BFS.

use super::search::Search;
use super::table::JugsTable;
use crate::Step;
use crate::error::{Error, check_range};

/// What the jugs should hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// This amount, in any one jug.
    AnyJug(u32),
    /// These amounts in A, B and C. A jug with `None` may hold anything.
    State([Option<u32>; 3]),
}

impl Goal {
    fn is_met_by(self, state: [u32; 3]) -> bool {
        match self {
            Self::AnyJug(amount) => state.contains(&amount),
            Self::State(wanted) => (0..3).all(|jug| wanted[jug].is_none_or(|n| n == state[jug])),
        }
    }
}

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
    pub fn ways(&self, a: u32, b: u32, c: u32) -> Result<Vec<Way>, Error> {
        check_range([a, b, c], self.max())?;
        let search = Search::all([a, b, c]);
        let ends = search.answers().into_iter();
        Ok(ends.map(|end| Way { amount: end.state[2], steps: search.steps_to(end) }).collect())
    }
}
