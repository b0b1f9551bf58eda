//! What the piles or jugs hold.

use std::fmt;

use crate::Move;
use crate::table::text::join;

pub const MAX_JUGS: usize = 12;
/// The largest jug, and the largest pile at the start.
pub const MAX_LITRES: u32 = 1_000_000;

/// An amount for each pile or jug. It displays as `0,3,5`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State {
    /// Those beyond the last jug are 0.
    pub cells: [u32; MAX_JUGS],
    count: usize,
}

impl State {
    /// Up to [`MAX_JUGS`] amounts.
    #[inline]
    pub fn new(amounts: &[u32]) -> Self {
        let mut state = Self { cells: [0; MAX_JUGS], count: amounts.len() };
        state.cells[..amounts.len()].copy_from_slice(amounts);
        state
    }

    /// The number of piles or jugs.
    #[inline]
    pub fn count(self) -> usize {
        self.count
    }

    #[inline]
    pub fn get(&self, jug: usize) -> u32 {
        self.cells[jug]
    }

    /// The same, but for the amount in one jug.
    pub fn with(mut self, jug: usize, amount: u32) -> Self {
        self.cells[jug] = amount;
        self
    }

    /// The state after a move has taken so many stones or litres along.
    #[inline]
    pub fn after(mut self, action: Move, amount: u32) -> Self {
        if let Move::Pour(source, _) | Move::Empty(source) = action {
            self.cells[usize::from(source)] -= amount;
        }
        if let Move::Pour(_, target) | Move::Fill(target) = action {
            self.cells[usize::from(target)] += amount;
        }
        self
    }

    /// As many jugs, all empty.
    pub fn emptied(self) -> Self {
        Self { cells: [0; MAX_JUGS], ..self }
    }

    /// The amounts, from A on.
    #[inline]
    pub fn amounts(self) -> impl Iterator<Item = u32> + Clone {
        (0..self.count).map(move |jug| self.get(jug))
    }

    /// The amounts in A, B and C. A jug that is not there has 0.
    #[inline]
    pub fn first_three(self) -> [u32; 3] {
        [self.get(0), self.get(1), self.get(2)]
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&join(self.amounts(), ","))
    }
}
