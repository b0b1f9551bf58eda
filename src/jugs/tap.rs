//! Two jugs, a tap and a drain: three jugs of which C holds A + B, and does not count for the goal.

use alloc::vec::Vec;
use core::fmt;

use super::search::Search;
use super::table::JugsTable;
use crate::error::{Error, check_range};
use crate::step::{Move, Step};

/// A move with two jugs and a tap. It displays as `A->B`, `empty A` or `fill A`.
///
/// Of several shortest solutions, the one given is the first in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TapMove {
    /// Pour A into B.
    AToB,
    /// Empty A down the drain.
    EmptyA,
    /// Pour B into A.
    BToA,
    /// Empty B down the drain.
    EmptyB,
    /// Fill A from the tap.
    FillA,
    /// Fill B from the tap.
    FillB,
}

impl fmt::Display for TapMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::AToB => "A->B",
            Self::EmptyA => "empty A",
            Self::BToA => "B->A",
            Self::EmptyB => "empty B",
            Self::FillA => "fill A",
            Self::FillB => "fill B",
        })
    }
}

/// One step of a solution with a tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TapStep {
    /// The move made.
    pub action: TapMove,
    /// What A and B hold after it.
    pub state: [u32; 2],
}

impl TapStep {
    fn new(Step { action, state: [a, b, _] }: Step) -> Self {
        let action = match action {
            Move::AToB => TapMove::AToB,
            Move::AToC => TapMove::EmptyA,
            Move::BToA => TapMove::BToA,
            Move::BToC => TapMove::EmptyB,
            Move::CToA => TapMove::FillA,
            Move::CToB => TapMove::FillB,
        };
        Self { action, state: [a, b] }
    }
}

impl JugsTable<'_> {
    /// With two empty jugs, a tap and a drain: the fewest moves until either jug holds `goal`, or
    /// `None` if neither ever does.
    ///
    /// This is O(1), and does not allocate.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] for a capacity, or [`Error::BadTable`] if the entry is impossible.
    /// A goal is never out of range.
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
        match self.walks([a, b, a + b])? {
            Some(walks) => Ok(walks.pours_to_either_jug(goal)),
            None => Ok(Search::fewest([a, b, a + b], &move |state| state[..2].contains(&goal))),
        }
    }

    /// A shortest solution with a tap, or `None` if there is none. It is empty if `goal` is 0.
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
    /// let steps = pourtable::JugsTable::embedded().tap_steps(3, 5, 2)?.expect("a solution");
    /// assert!(steps.iter().map(|step| step.action.to_string()).eq(["fill B", "B->A"]));
    /// assert_eq!(steps[1].state, [3, 2]);
    /// # Ok::<(), pourtable::Error>(())
    /// ```
    pub fn tap_steps(&self, a: u32, b: u32, goal: u32) -> Result<Option<Vec<TapStep>>, Error> {
        check_range([a, b], self.max())?;
        let steps =
            Search::solve([a, b, a + b], [0, 0, a + b], &|state| state[..2].contains(&goal));
        Ok(steps.map(|steps| steps.into_iter().map(TapStep::new).collect()))
    }
}
