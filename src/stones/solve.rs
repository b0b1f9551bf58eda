//! Shortest solutions, found by following the table.

use alloc::vec::Vec;

use super::rules;
use super::table::StonesTable;
use crate::container::Damage;
use crate::error::Error;
use crate::step::Step;

impl StonesTable<'_> {
    /// A shortest solution, or `None` if there is none. It is empty if the piles are equal.
    ///
    /// Piles may pass the table's bound on the way.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`], or [`Error::BadTable`] if the entries lead nowhere.
    ///
    /// # Example
    ///
    /// ```
    /// let steps = pourtable::StonesTable::embedded().steps(1, 2, 3)?.expect("a solution");
    /// assert_eq!((steps[0].action, steps[0].state), (pourtable::Move::CToA, [2, 2, 2]));
    /// # Ok::<(), pourtable::Error>(())
    /// ```
    pub fn steps(&self, a: u32, b: u32, c: u32) -> Result<Option<Vec<Step>>, Error> {
        let Some(moves) = self.moves(a, b, c)? else { return Ok(None) };
        let mut piles = [a, b, c];
        let mut steps: Vec<Step> = Vec::with_capacity(moves as usize);
        for left in (0..moves).rev() {
            let step = rules::steps_from(piles)
                .find(|step| self.distance(step.state) == Ok(Some(left)))
                .ok_or(Damage::Entry)?;
            piles = step.state;
            steps.push(step);
        }
        if rules::is_solved(piles) { Ok(Some(steps)) } else { Err(Damage::Entry.into()) }
    }
}
