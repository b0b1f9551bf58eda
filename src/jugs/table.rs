//! The layout of the jugs table, and its lookup.

use core::fmt;

use super::litres::Amounts;
use super::rules;
use super::run::Run;
use crate::container::{self, Container, Damage, Puzzle};
use crate::error::{Error, check_range};

/// A count of the runs before the block, then a bit for each key that starts a run.
pub const BLOCK_BYTES: usize = 12;
pub const BLOCK_KEYS: usize = 64;

/// Up to this bound, each number of a run fits in a byte.
pub const NARROW_MAX: u32 = 255;

/// The answers to the jugs puzzle, borrowed from the bytes of a table file.
#[derive(Clone, Copy)]
pub struct JugsTable<'a> {
    max: u32,
    starts: &'a [u8],
    blocks: &'a [u8],
    runs: &'a [u8],
}

impl<'a> JugsTable<'a> {
    /// Opens a table file, after checking its header and checksum. Nothing is copied.
    ///
    /// # Errors
    ///
    /// [`Error::BadTable`] unless `bytes` is one whole jugs table.
    ///
    /// # Example
    ///
    /// ```
    /// let bytes = std::fs::read("data/jugs.ptb")?;
    /// assert_eq!(pourtable::JugsTable::from_bytes(&bytes)?.max(), 200);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, Error> {
        let container = Container::open(bytes)?;
        container.header.require(Puzzle::Jugs)?;
        Ok(Self::from_container(container))
    }

    pub(crate) fn from_container(container: Container<'a>) -> Self {
        let Container { header, sections: [starts, blocks, runs], .. } = container;
        Self { max: header.max, starts, blocks, runs }
    }

    /// The largest capacity that this table covers. The smallest is 1.
    pub fn max(&self) -> u32 {
        self.max
    }

    /// The amounts that C can hold while A is empty, for jugs of these capacities.
    ///
    /// Finding the entry is O(1), and listing it takes a step per amount. Neither allocates.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`], or [`Error::BadTable`] if the entry is impossible.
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
        Ok(Entry::find(self, [a, b, c])?.amounts())
    }

    #[inline(always)]
    pub(crate) fn run(&self, key: [u32; 3]) -> Option<Run> {
        let position = self.position(key)?;
        let block: &[u8; BLOCK_BYTES] = self.blocks.as_chunks().0.get(position / BLOCK_KEYS)?;
        let [a, b, c, d, marks @ ..] = *block;
        let marks_so_far = u64::from_le_bytes(marks) << (BLOCK_KEYS - 1 - position % BLOCK_KEYS);
        let runs_so_far =
            u32::from_le_bytes([a, b, c, d]).checked_add(marks_so_far.count_ones())?;
        let index = runs_so_far.checked_sub(1)? as usize;
        if self.max <= NARROW_MAX {
            let [first, count] = *self.runs.as_chunks().0.get(index)?;
            Some(Run { first: first.into(), count: count.into() })
        } else {
            let both = container::word(self.runs, index)?;
            Some(Run { first: both as u16, count: (both >> 16) as u16 })
        }
    }

    /// The place of a key in the order stored.
    #[inline]
    fn position(&self, [a, b, c]: [u32; 3]) -> Option<usize> {
        let (high, earlier) = (a.max(b), a.min(b) - 1);
        let start = container::word(self.starts, 2 * (high as usize - 1) + usize::from(a > b))?;
        // Each earlier pair has a key for every c from `high` to its sum, cut off at the bound.
        let headroom = self.max - high;
        let uncut = earlier.min(headroom);
        let before = earlier + uncut * (uncut + 1) / 2 + (earlier - uncut) * headroom;
        Some(start.checked_add(before + c - high)? as usize)
    }
}

impl fmt::Debug for JugsTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("JugsTable").field("max", &self.max).finish_non_exhaustive()
    }
}

/// An input's entry, found but not yet listed.
#[derive(Clone, Copy)]
pub struct Entry {
    key: [u32; 3],
    run: Run,
    water: u32,
}

impl Entry {
    /// The first half of [`JugsTable::amounts`].
    #[inline(always)]
    pub fn find(table: &JugsTable<'_>, capacities: [u32; 3]) -> Result<Self, Error> {
        check_range(capacities, table.max)?;
        let key = rules::key(capacities);
        Ok(Self { key, run: table.run(key).ok_or(Damage::Entry)?, water: capacities[2] })
    }

    /// The second half.
    #[inline(always)]
    pub fn amounts(&self) -> Amounts {
        // With A empty, C holds all the water that B does not.
        let b = self.key[1];
        self.run.room_in_b(self.key).into_amounts(self.water - b, b)
    }
}
