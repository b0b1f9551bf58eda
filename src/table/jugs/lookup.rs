//! Opens a jugs table of either version, and finds an input's entry.

use core::fmt;

use super::amounts::{AmountIter, Amounts, Listing};
use super::block::Block;
use super::pour_counts::PourCounts;
use super::walks::Walks;
use super::{entry, rules, v1};
use crate::Error;
use crate::table::error::check_range;
use crate::table::format::{Container, FormatError, Kind};
use crate::table::simd::Instructions;

/// The answers to the jugs puzzle, borrowed from the bytes of a table file.
///
/// That is `pours.ptb`, version 2, or `jugs.ptb`, version 1. Both give the same answers, but
/// version 1 holds no pour counts: each then takes a search of O(a + b) states. Its lookups allocate.
///
/// # Errors
///
/// A lookup gives [`Error::OutOfRange`] for a capacity that is 0 or above [`max`](Self::max), and
/// [`Error::BadTable`] if its entry is impossible. A goal is never out of range.
#[derive(Clone, Copy)]
pub struct JugsTable<'a> {
    max: u32,
    pub(crate) has_pours: bool,
    pub(super) sections: [&'a [u8]; 3],
    pub(crate) instructions: Instructions,
}

impl<'a> JugsTable<'a> {
    /// It covers no input.
    #[cfg(feature = "cli")]
    pub(crate) const EMPTY: Self =
        Self { max: 0, has_pours: true, sections: [&[]; 3], instructions: Instructions::Baseline };

    /// Opens a table file, after checking its header and checksum. Nothing is copied.
    ///
    /// # Errors
    ///
    /// [`Error::BadTable`] unless `bytes` is one whole jugs table.
    ///
    /// # Example
    ///
    /// ```
    /// let bytes = std::fs::read("data/pours.ptb")?;
    /// assert_eq!(pourtable::JugsTable::from_bytes(&bytes)?.max(), 200);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, Error> {
        let container = Container::open(bytes)?;
        container.header.require(Kind::Jugs)?;
        Ok(Self::from_container(container))
    }

    pub(crate) fn from_container(container: Container<'a>) -> Self {
        let Container { header, sections, .. } = container;
        Self {
            max: header.max,
            has_pours: header.version > 1,
            sections,
            instructions: Instructions::Avx512,
        }
    }

    /// For tests: the same table, whose batches use no better instructions than these.
    #[doc(hidden)]
    pub fn limited_to(self, instructions: Instructions) -> Self {
        Self { instructions, ..self }
    }

    /// The largest capacity that this table covers. The smallest is 1.
    pub fn max(&self) -> u32 {
        self.max
    }

    /// The amounts that C can hold while A is empty, for jugs of these capacities.
    ///
    /// Finding the entry is O(1), and listing it takes a step per amount. Neither allocates.
    ///
    /// # Example
    ///
    /// ```
    /// let amounts = pourtable::JugsTable::embedded().amounts(8, 9, 10)?;
    /// assert!(amounts.eq([1, 2, 8, 9, 10]));
    /// # Ok::<(), pourtable::Error>(())
    /// ```
    #[inline(always)]
    pub fn amounts(&self, a: u32, b: u32, c: u32) -> Result<Amounts, Error> {
        self.amounts_of([a, b, c], self.walks([a, b, c])?.as_ref())
    }

    /// The same from the walks of those jugs.
    #[inline(always)]
    pub(crate) fn amounts_of(
        &self,
        jugs: [u32; 3],
        walks: Option<&Walks>,
    ) -> Result<Amounts, Error> {
        let listed = || v1::amounts(self.sections, self.max, rules::key(jugs), jugs[2]);
        Ok(Amounts(match walks {
            Some(walks) => Listing::Walks(AmountIter::new(walks, jugs[2])),
            None => Listing::Listed(listed().ok_or(FormatError::Entry)?.into_iter()),
        }))
    }

    /// Each of the [`amounts`](Self::amounts), with the fewest pours that leave it in C and A empty.
    ///
    /// This takes a step per amount, and does not allocate.
    ///
    /// # Example
    ///
    /// ```
    /// let counts = pourtable::JugsTable::embedded().pour_counts(8, 9, 10)?;
    /// assert!(counts.eq([(1, 1), (2, 2), (8, 3), (9, 3), (10, 0)]));
    /// # Ok::<(), pourtable::Error>(())
    /// ```
    pub fn pour_counts(&self, a: u32, b: u32, c: u32) -> Result<PourCounts, Error> {
        Ok(PourCounts::new([a, b, c], self.walks([a, b, c])?.as_ref(), self.instructions))
    }

    /// The walks of some jugs, or `None` if this is version 1.
    #[inline(always)]
    pub(crate) fn walks(&self, jugs: [u32; 3]) -> Result<Option<Walks>, Error> {
        check_range(jugs, self.max)?;
        Ok(self.block_of_one(jugs, false)?.map(|block| block.walks(0)))
    }

    /// The same as a block, for jugs that are in range.
    #[inline(always)]
    pub(crate) fn block_of_one(
        &self,
        [a, b, c]: [u32; 3],
        has_tap: bool,
    ) -> Result<Option<Block<1>>, FormatError> {
        if !self.has_pours {
            return Ok(None);
        }
        let mut block = Block::new(has_tap);
        entry::find(self.sections, self.max, &[[a], [b], [c]], &mut block)
            .ok_or(FormatError::Entry)?;
        Ok(Some(block))
    }
}

impl fmt::Debug for JugsTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("JugsTable").field("max", &self.max).finish_non_exhaustive()
    }
}
