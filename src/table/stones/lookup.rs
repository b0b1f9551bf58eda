//! The lookup in `stones.ptb`, as "Stones" in `docs/format.md` gives it: the sum leads to a triangle of
//! entries, and the sorted piles to a place in that.

use core::fmt;

use super::rules;
use crate::Error;
use crate::table::error::check_range;
use crate::table::format::{self, Container, FormatError, Kind};
use crate::table::simd::Instructions;

/// The distance of a state that cannot be solved.
pub(crate) const UNSOLVABLE: u8 = u8::MAX;

/// The answers to the stones puzzle, borrowed from the bytes of a table file.
///
/// # Errors
///
/// A lookup gives [`Error::OutOfRange`] for a pile that is 0 or above [`max`](Self::max), and
/// [`Error::BadTable`] if its entry is impossible.
#[derive(Clone, Copy)]
pub struct StonesTable<'a> {
    max: u32,
    pub(super) factors: &'a [u8],
    pub(super) offsets: &'a [u8],
    pub(super) distances: &'a [u8],
    pub(super) instruction_limit: Instructions,
}

impl<'a> StonesTable<'a> {
    /// The fewest moves that make the piles equal, or `None` if no moves do.
    ///
    /// This is O(1), and does not allocate.
    ///
    /// # Example
    ///
    /// ```
    /// let table = pourtable::StonesTable::embedded();
    /// assert_eq!(table.moves(10, 15, 35), Ok(Some(2)));
    /// assert_eq!(table.moves(1, 1, 2), Ok(None));
    /// ```
    // A call would take longer than the lookup.
    #[inline(always)]
    pub fn moves(&self, a: u32, b: u32, c: u32) -> Result<Option<u32>, Error> {
        check_range([a, b, c], self.max)?;
        Ok(self.distance([a, b, c])?)
    }

    /// Like `moves`, for any piles whose sum is at most three times the bound.
    #[inline(always)]
    #[doc(hidden)]
    pub fn distance(&self, piles: [u32; 3]) -> Result<Option<u32>, FormatError> {
        // A sum that 3 does not divide gets the triangle of its neighbour, which then finds no entry.
        self.triangle(piles.iter().sum::<u32>() / 3).ok_or(FormatError::Entry)?.distance(piles)
    }

    /// The entries for the sum `3 * third`. They may run on into those of other sums.
    #[inline(always)]
    pub(crate) fn triangle(&self, third: u32) -> Option<Triangle<'a>> {
        let index = third as usize - 1;
        let factor = format::word(self.factors, index)?;
        let offset = format::word(self.offsets, index)?;
        Some(Triangle { factor, distances: self.distances.get(offset as usize..)? })
    }
}

/// The entries of one sum: a distance for each sorted state whose piles `factor` divides.
#[derive(Clone, Copy)]
pub(crate) struct Triangle<'a> {
    pub factor: u32,
    pub distances: &'a [u8],
}

impl Triangle<'_> {
    #[inline(always)]
    pub fn distance(&self, [a, b, c]: [u32; 3]) -> Result<Option<u32>, FormatError> {
        let (sum, factor) = (a + b + c, self.factor);
        if factor == 0 {
            return Err(FormatError::Entry);
        }
        // The first two tests share a branch. Few piles pass it, so it is easy to predict.
        if (sum % 3) | (a % factor) != 0 || b % factor != 0 || c % factor != 0 {
            return Ok(None);
        }
        self.entry(index(rules::sorted([a, b, c].map(|pile| pile / factor))))
    }

    #[inline(always)]
    pub fn entry(&self, index: usize) -> Result<Option<u32>, FormatError> {
        match *self.distances.get(index).ok_or(FormatError::Entry)? {
            UNSOLVABLE => Ok(None),
            distance => Ok(Some(distance.into())),
        }
    }
}

/// The place of a sorted state among all those with its sum, in ascending order. Row `x` holds the
/// states whose smallest pile is `x`, and `rows_before` adds up the lengths of the earlier rows.
#[inline]
pub(crate) fn index([x, y, z]: [u32; 3]) -> usize {
    let sum = x + y + z;
    let rows_before = (sum - 1).pow(2) / 4 - (sum - x).pow(2) / 4 + (x - 1) - x * (x - 1) / 2;
    (rows_before + y - x) as usize
}

impl<'a> StonesTable<'a> {
    /// Opens a table file, after checking its header and checksum. Nothing is copied.
    ///
    /// # Errors
    ///
    /// [`Error::BadTable`] unless `bytes` is one whole stones table.
    ///
    /// # Example
    ///
    /// ```
    /// let bytes = std::fs::read("data/stones.ptb")?;
    /// assert_eq!(pourtable::StonesTable::from_bytes(&bytes)?.max(), 500);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, Error> {
        let container = Container::open(bytes)?;
        container.header.require(Kind::Stones)?;
        Ok(Self::from_container(container))
    }

    pub(crate) const fn from_container(container: Container<'a>) -> Self {
        let Container { header, sections: [factors, offsets, distances], .. } = container;
        Self {
            max: header.max,
            factors,
            offsets,
            distances,
            instruction_limit: Instructions::Avx512,
        }
    }

    /// For tests: the same table, whose batches use no better instructions than these.
    #[doc(hidden)]
    pub fn limited_to(self, instruction_limit: Instructions) -> Self {
        Self { instruction_limit, ..self }
    }

    /// The largest pile that this table covers. The smallest is 1.
    pub fn max(&self) -> u32 {
        self.max
    }
}

impl fmt::Debug for StonesTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StonesTable").field("max", &self.max).finish_non_exhaustive()
    }
}
