//! The layout of the jugs table: its lookup, and its writer.

use std::fmt;

use super::run::Run;
use super::{Amounts, rules};
use crate::container::{self, Container, Damage, Puzzle};
use crate::error::{Error, check_range};

/// A count of the runs before the block, then a bit for each key that starts a run.
const BLOCK_BYTES: usize = 12;
const BLOCK_KEYS: usize = 64;

/// Up to this bound, each number of a run fits in a byte.
const NARROW_MAX: u32 = 255;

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
    #[inline(always)]
    pub fn amounts(&self, a: u32, b: u32, c: u32) -> Result<Amounts, Error> {
        Ok(Entry::find(self, [a, b, c])?.amounts())
    }

    #[inline(always)]
    pub(super) fn run(&self, key: [u32; 3]) -> Option<Run> {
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

    /// The place of a key in the order of [`group_keys`].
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

/// The keys whose larger jug of A and B is `high` and where `a <= b`, in the order stored.
/// The same keys with A and B swapped come next, without those where `a == b`.
#[cfg(feature = "cli")]
pub(super) fn group_keys(high: u32, max: u32) -> impl Iterator<Item = [u32; 3]> {
    (1..=high).flat_map(move |low| rules::key_totals(low, high, max).map(move |c| [low, high, c]))
}

/// The entries of a group of keys, in order.
#[cfg(feature = "cli")]
#[derive(Default)]
pub(super) struct Group {
    /// Each run, and the number of keys that share it.
    pub runs: Vec<(Run, u32)>,
}

#[cfg(feature = "cli")]
impl Group {
    /// Each key's entry.
    pub fn entries(&self) -> impl Iterator<Item = Run> {
        self.runs.iter().flat_map(|&(run, keys)| std::iter::repeat_n(run, keys as usize))
    }
}

/// Writes a file from the two groups of each `high` from 1 to `max`.
#[cfg(feature = "cli")]
pub(super) fn write(max: u32, groups: &[Group]) -> Vec<u8> {
    let (mut starts, mut marks, mut runs) = (Vec::<u8>::new(), Vec::<u64>::new(), Vec::<u8>::new());
    let mut position: usize = 0;
    for group in groups {
        starts.extend((position as u32).to_le_bytes());
        for &(run, keys) in &group.runs {
            marks.resize((position + keys as usize).div_ceil(BLOCK_KEYS), 0);
            marks[position / BLOCK_KEYS] |= 1 << (position % BLOCK_KEYS);
            position += keys as usize;
            if max <= NARROW_MAX {
                runs.extend([run.first as u8, run.count as u8]);
            } else {
                runs.extend([run.first.to_le_bytes(), run.count.to_le_bytes()].as_flattened());
            }
        }
    }
    let mut blocks: Vec<u8> = Vec::with_capacity(marks.len() * BLOCK_BYTES);
    let mut runs_before: u32 = 0;
    for bits in marks {
        blocks.extend(runs_before.to_le_bytes());
        blocks.extend(bits.to_le_bytes());
        runs_before += bits.count_ones();
    }
    container::seal(Puzzle::Jugs, max, [&starts, &blocks, &runs])
}
