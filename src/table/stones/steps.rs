//! Shortest solutions, which follow from the counts.

use alloc::vec::Vec;

use super::rules;
use crate::table::error::check_range;
use crate::table::format::FormatError;
use crate::{Error, Step, StonesTable};

impl StonesTable<'_> {
    /// A shortest solution, or `None` if there is none. It is empty if the piles are equal.
    ///
    /// Piles may pass the table's bound on the way.
    ///
    /// # Example
    ///
    /// ```
    /// let steps = pourtable::StonesTable::embedded().steps(1, 2, 3)?.expect("a solution");
    /// assert_eq!((steps[0].action, steps[0].state), (pourtable::Move::Pour(2, 0), [2, 2, 2]));
    /// # Ok::<(), pourtable::Error>(())
    /// ```
    pub fn steps(&self, a: u32, b: u32, c: u32) -> Result<Option<Vec<Step>>, Error> {
        check_range([a, b, c], self.max())?;
        Ok(solve([a, b, c], &|piles| self.distance(piles))?)
    }
}

/// The fewest moves for any piles with one sum.
type Distance<'a> = &'a dyn Fn([u32; 3]) -> Result<Option<u32>, FormatError>;

/// Takes the first move that leads nearer to the goal, until it is there.
pub fn solve(
    mut piles: [u32; 3],
    distance: Distance<'_>,
) -> Result<Option<Vec<Step>>, FormatError> {
    let Some(moves) = distance(piles)? else { return Ok(None) };
    let mut steps: Vec<Step> = Vec::with_capacity(moves as usize);
    for left in (0..moves).rev() {
        let step = rules::steps_from(piles)
            .find(|step| distance(step.state) == Ok(Some(left)))
            .ok_or(FormatError::Entry)?;
        piles = step.state;
        steps.push(step);
    }
    if rules::is_solved(piles) { Ok(Some(steps)) } else { Err(FormatError::Entry) }
}
