//! The layout of the stones table, its lookup, and the solutions that follow from it.

use alloc::vec::Vec;
use core::fmt;

use super::rules;
use crate::table::error::check_range;
use crate::table::format::{self, Container, FormatError, Kind};
use crate::table::simd::{self, Instructions, LANES};
use crate::{Error, Step};

/// The distance of a state that cannot be solved.
pub(crate) const UNSOLVABLE: u8 = u8::MAX;

const _: () = assert!(3 * Kind::Stones.limit() <= simd::MAX_OPERAND, "sums are divided as floats");

/// The answers to the stones puzzle, borrowed from the bytes of a table file.
///
/// # Errors
///
/// A lookup gives [`Error::OutOfRange`] for a pile that is 0 or above [`max`](Self::max), and
/// [`Error::BadTable`] if its entry is impossible.
#[derive(Clone, Copy)]
pub struct StonesTable<'a> {
    max: u32,
    factors: &'a [u8],
    offsets: &'a [u8],
    distances: &'a [u8],
    instructions: Instructions,
}

impl<'a> StonesTable<'a> {
    /// It covers no input.
    #[cfg(feature = "cli")]
    pub(crate) const EMPTY: Self = Self {
        max: 0,
        factors: &[],
        offsets: &[],
        distances: &[],
        instructions: Instructions::Baseline,
    };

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

    pub(crate) fn from_container(container: Container<'a>) -> Self {
        let Container { header, sections: [factors, offsets, distances], .. } = container;
        Self { max: header.max, factors, offsets, distances, instructions: Instructions::Avx512 }
    }

    /// For tests: the same table, whose batches use no better instructions than these.
    #[doc(hidden)]
    pub fn limited_to(self, instructions: Instructions) -> Self {
        Self { instructions, ..self }
    }

    /// The largest pile that this table covers. The smallest is 1.
    pub fn max(&self) -> u32 {
        self.max
    }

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
    #[inline]
    pub fn moves(&self, a: u32, b: u32, c: u32) -> Result<Option<u32>, Error> {
        check_range([a, b, c], self.max)?;
        Ok(self.distance([a, b, c])?)
    }

    /// What [`moves`](Self::moves) gives for each row of piles, in less time.
    ///
    /// # Example
    ///
    /// ```
    /// let counts = pourtable::StonesTable::embedded().moves_batch(&[[10, 15, 35], [1, 1, 2]])?;
    /// assert_eq!(counts, [Some(2), None]);
    /// # Ok::<(), pourtable::Error>(())
    /// ```
    pub fn moves_batch(&self, rows: &[[u32; 3]]) -> Result<Vec<Option<u32>>, Error> {
        let mut counts: Vec<Option<u32>> = Vec::new();
        self.count_rows(rows, &mut counts).map(|()| counts)
    }

    pub(crate) fn count_rows(
        &self,
        rows: &[[u32; 3]],
        counts: &mut Vec<Option<u32>>,
    ) -> Result<(), Error> {
        // Checking all the offsets once takes less time than loading one for each row.
        let mut is_sound = false;
        let mut block = |_, rows: &_, counts: &mut _| {
            simd::run(
                self.instructions,
                #[inline(always)]
                || {
                    is_sound = is_sound || self.has_sound_offsets();
                    is_sound && self.count_block(rows, counts).is_some()
                },
            )
        };
        simd::answer_rows(rows, counts, &mut block, &|_, [a, b, c]| self.moves(a, b, c))
    }

    #[inline(always)]
    fn has_sound_offsets(&self) -> bool {
        let Some(offsets) = self.offsets.as_chunks().0.get(..self.max as usize) else {
            return false;
        };
        let largest = offsets.iter().copied().map(u32::from_le_bytes).fold(0, u32::max);
        largest as usize <= self.distances.len()
    }

    /// Few piles have an entry. This rules the others out side by side, and looks up only those few.
    #[inline(always)]
    fn count_block(
        &self,
        rows: &[[u32; 3]; LANES],
        counts: &mut [Option<u32>; LANES],
    ) -> Option<()> {
        simd::are_in_range(rows.as_flattened(), self.max).then_some(())?;
        let ([a, b, c], [mut thirds, mut factors]) = (simd::columns(rows), [[0; LANES]; 2]);
        for lane in 0..LANES {
            thirds[lane] = simd::divide(a[lane] + b[lane] + c[lane] - 1, 3);
        }
        for lane in 0..LANES {
            factors[lane] = format::word(self.factors, thirds[lane] as usize - 1)?;
        }
        let mut is_stored = [0_u8; LANES];
        for lane in 0..LANES {
            is_stored[lane] = may_have_entry([a[lane], b[lane], c[lane]], factors[lane]).into();
        }
        counts.fill(None);
        for (start, group) in (0..).step_by(8).zip(is_stored.as_chunks().0) {
            let mut lanes = u64::from_le_bytes(*group);
            while lanes != 0 {
                let lane = start + lanes.trailing_zeros() as usize / 8;
                (counts[lane], lanes) = (self.distance(rows[lane]).ok()?, lanes & (lanes - 1));
            }
        }
        Some(())
    }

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
        let Some(moves) = self.moves(a, b, c)? else { return Ok(None) };
        let mut piles = [a, b, c];
        let mut steps: Vec<Step> = Vec::with_capacity(moves as usize);
        for left in (0..moves).rev() {
            let step = rules::steps_from(piles)
                .find(|step| self.distance(step.state) == Ok(Some(left)))
                .ok_or(FormatError::Entry)?;
            piles = step.state;
            steps.push(step);
        }
        if rules::is_solved(piles) { Ok(Some(steps)) } else { Err(FormatError::Entry.into()) }
    }

    /// Like `moves`, for any piles whose sum is at most three times the bound.
    #[inline]
    pub(crate) fn distance(&self, piles: [u32; 3]) -> Result<Option<u32>, FormatError> {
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

impl fmt::Debug for StonesTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StonesTable").field("max", &self.max).finish_non_exhaustive()
    }
}

/// The entries of one sum: a distance for each sorted state whose piles `factor` divides.
#[derive(Clone, Copy)]
pub(crate) struct Triangle<'a> {
    pub factor: u32,
    pub distances: &'a [u8],
}

impl Triangle<'_> {
    #[inline]
    pub fn distance(&self, [a, b, c]: [u32; 3]) -> Result<Option<u32>, FormatError> {
        let (sum, factor) = (a + b + c, self.factor);
        if factor == 0 {
            return Err(FormatError::Entry);
        }
        // One branch for both tests: it is rarely passed, so it is easy to predict.
        if (sum % 3) | (a % factor) != 0 || b % factor != 0 || c % factor != 0 {
            return Ok(None);
        }
        let index = index(rules::sorted([a, b, c].map(|pile| pile / factor)));
        match *self.distances.get(index).ok_or(FormatError::Entry)? {
            UNSOLVABLE => Ok(None),
            distance => Ok(Some(distance.into())),
        }
    }
}

/// False only if [`Triangle::distance`] would find no entry for these piles, and no damage.
#[inline(always)]
pub(crate) fn may_have_entry([a, b, c]: [u32; 3], factor: u32) -> bool {
    let divides = |factor: u32, pile: u32| simd::divide(pile, factor).wrapping_mul(factor) == pile;
    (factor == 0) | divides(3, a + b + c) & divides(factor, a) & divides(factor, b)
}

/// The place of a sorted state among all those with its sum, in ascending order.
#[inline]
pub(crate) fn index([x, y, z]: [u32; 3]) -> usize {
    let sum = x + y + z;
    let rows_before = (sum - 1).pow(2) / 4 - (sum - x).pow(2) / 4 + (x - 1) - x * (x - 1) / 2;
    (rows_before + y - x) as usize
}
