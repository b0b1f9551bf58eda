//! Pour counts, which come from the table, and shortest solutions, which take a search.

use alloc::vec::{self, Vec};
use core::fmt;
use core::iter::FusedIterator;

use super::goal::Goal;
use super::ladder::Ladder;
use super::rules;
use super::search::Search;
use super::table::JugsTable;
use super::walks::Walks;
use crate::container::Damage;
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
    /// # use pourtable::{Goal, JugsTable};
    /// let halves = Goal::State([None, Some(4), Some(4)]);
    /// assert_eq!(JugsTable::embedded().moves(3, 5, 8, halves)?, Some(7));
    /// # Ok::<(), pourtable::Error>(())
    /// ```
    #[inline]
    pub fn moves(&self, a: u32, b: u32, c: u32, goal: Goal) -> Result<Option<u32>, Error> {
        check_range([a, b, c], self.max())?;
        Ok(match goal {
            Goal::AnyJug(amount) => self.pours_to_amount(a, b, c, amount),
            Goal::State(wanted) => self.pours_to_state(a, b, c, &wanted),
        }?)
    }

    // Each form of goal has a function of its own, which is a tenth faster than one for both.
    #[inline(never)]
    fn pours_to_amount(&self, a: u32, b: u32, c: u32, amount: u32) -> Result<Option<u32>, Damage> {
        Ok(match self.walks(rules::key([a, b, c]))? {
            Some(walks) => walks.pours_to_amount(amount, c),
            None => Search::fewest([a, b, c], &move |state| state.contains(&amount)),
        })
    }

    /// C may pass the bound if it is A + B.
    #[inline(never)]
    pub(crate) fn pours_to_state(
        &self,
        a: u32,
        b: u32,
        c: u32,
        wanted: &[Option<u32>; 3],
    ) -> Result<Option<u32>, Damage> {
        Ok(match self.walks(rules::key([a, b, c]))? {
            Some(walks) => walks.pours_to_state(*wanted, c),
            None => Search::fewest([a, b, c], &|state| Goal::State(*wanted).is_met_by(state)),
        })
    }

    /// Each of the [`amounts`](Self::amounts), with the fewest pours that leave it in C and A empty.
    ///
    /// This takes a step per amount, and does not allocate.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`], or [`Error::BadTable`] if the entry is impossible.
    ///
    /// # Example
    ///
    /// ```
    /// let counts = pourtable::JugsTable::embedded().pour_counts(8, 9, 10)?;
    /// assert!(counts.eq([(1, 1), (2, 2), (8, 3), (9, 3), (10, 0)]));
    /// # Ok::<(), pourtable::Error>(())
    /// ```
    pub fn pour_counts(&self, a: u32, b: u32, c: u32) -> Result<PourCounts, Error> {
        check_range([a, b, c], self.max())?;
        let key = rules::key([a, b, c]);
        let Some(walks) = self.walks(key)? else { return Ok(PourCounts::searched([a, b, c])) };
        Ok(PourCounts(Counts::Stored { amounts: Ladder::new(&walks, c), walks, water: c }))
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
        Ok(Search::solve([a, b, c], rules::start([a, b, c]), &|state| goal.is_met_by(state)))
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

/// Each amount that C can hold while A is empty, in ascending order, and its fewest pours.
#[derive(Clone)]
pub struct PourCounts(Counts);

#[derive(Clone)]
enum Counts {
    Stored { amounts: Ladder, walks: Walks, water: u32 },
    Searched(vec::IntoIter<(u32, u32)>),
}

impl PourCounts {
    fn searched(capacities: [u32; 3]) -> Self {
        let search = Search::all(capacities);
        let counts = search.answers().into_iter().map(|node| (node.state[2], node.moves));
        Self(Counts::Searched(counts.collect::<Vec<(u32, u32)>>().into_iter()))
    }
}

impl Iterator for PourCounts {
    type Item = (u32, u32);

    #[inline(always)]
    fn next(&mut self) -> Option<(u32, u32)> {
        match &mut self.0 {
            Counts::Stored { amounts, walks, water } => {
                let amount = amounts.next()?;
                Some((amount, walks.pours_to_b_alone(*water - amount)?))
            }
            Counts::Searched(counts) => counts.next(),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        match &self.0 {
            Counts::Stored { amounts, .. } => amounts.size_hint(),
            Counts::Searched(counts) => counts.size_hint(),
        }
    }
}

impl ExactSizeIterator for PourCounts {}

impl FusedIterator for PourCounts {}

impl fmt::Debug for PourCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
