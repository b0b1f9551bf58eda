//! The lookups in a jugs table. Each checks the range, finds the `entry` of its jugs, and works out the
//! answer from that.

use core::fmt;

use super::amounts::Amounts;
use super::block::Block;
use super::formula::{Asked, Formula};
use super::pour_counts::PourCounts;
use super::rules::{goal_with_full_last, key_and_water, with_full_last, with_third_jug};
use super::walks::Walks;
use super::{entry, euclid};
use crate::table::error::check_range;
use crate::table::format::{Container, FormatError, Kind};
use crate::table::simd::Instructions;
use crate::{Error, Goal, Jug, TapGoal};

/// The answers to the jugs puzzle, borrowed from the bytes of a table file.
///
/// That is `pours.ptb`, version 2, or `jugs.ptb`, version 1. Both give the same answers.
/// Version 1 holds no pour counts, so its lookups use Euclid's algorithm, which takes O(log(a + b)) steps.
///
/// # Errors
///
/// A lookup gives [`Error::OutOfRange`] for a capacity that is 0 or above [`max`](Self::max), and
/// [`Error::BadTable`] if its entry is impossible. A goal is never out of range.
#[derive(Clone, Copy)]
pub struct JugsTable<'a> {
    max: u32,
    /// Version 1 has none that a lookup reads.
    sections: Option<[&'a [u8]; 3]>,
    pub(crate) instruction_limit: Instructions,
}

impl JugsTable<'_> {
    /// The fewest pours that reach `goal`, or `None` if it is out of reach.
    ///
    /// This is O(1), and does not allocate.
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
            Goal::AnyJug(amount) => self.count_to_amount(a, b, c, amount),
            _ => self.count_to_goal([a, b, c], &Formula::of(goal), false),
        }?)
    }

    /// Like [`moves`](Self::moves), but the jug that starts full is `full`.
    ///
    /// ```
    /// # use pourtable::{Jug, JugsTable};
    /// assert_eq!(JugsTable::embedded().moves_from(8, 5, 3, Jug::A, "4,4,0".parse()?)?, Some(7));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn moves_from(
        &self,
        a: u32,
        b: u32,
        c: u32,
        full: Jug,
        goal: Goal,
    ) -> Result<Option<u32>, Error> {
        let [a, b, c] = with_full_last([a, b, c], full);
        self.moves(a, b, c, goal_with_full_last(goal, full))
    }

    /// With two empty jugs, a tap and a drain: the fewest moves until either jug holds `goal`, or
    /// `None` if neither ever does.
    ///
    /// This is O(1), and does not allocate.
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
        Ok(self.count([a, b, a + b], Formula::of(Goal::AnyJug(goal)), true)?)
    }

    /// Like [`tap_moves`](Self::tap_moves), for any kind of goal.
    ///
    /// ```
    /// # use pourtable::{Goal, JugsTable};
    /// let table = JugsTable::embedded();
    /// assert_eq!(table.tap_moves_to(3, 5, Goal::Total(4)), Ok(Some(7)));
    /// assert_eq!(table.tap_moves_to(3, 5, Goal::State([Some(2), None])), Ok(Some(4)));
    /// ```
    #[inline]
    pub fn tap_moves_to(&self, a: u32, b: u32, goal: TapGoal) -> Result<Option<u32>, Error> {
        check_range([a, b], self.max())?;
        Ok(self.count_to_goal([a, b, a + b], &Formula::of(with_third_jug(goal)), true)?)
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
        Ok(Amounts::new(&self.walks([a, b, c])?, c))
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
        Ok(PourCounts::new(&self.walks([a, b, c])?, c, self.instruction_limit))
    }

    // The commonest goal has a function of its own, which is a tenth faster than one for all.
    #[inline(never)]
    fn count_to_amount(&self, a: u32, b: u32, c: u32, amount: u32) -> Count {
        self.count([a, b, c], Formula::of(Goal::AnyJug(amount)), false)
    }

    #[inline(never)]
    pub(super) fn count_to_goal(&self, jugs: [u32; 3], goal: &Asked, has_tap: bool) -> Count {
        self.count(jugs, *goal, has_tap)
    }

    #[inline(always)]
    fn count(&self, jugs: [u32; 3], goal: Asked, has_tap: bool) -> Count {
        let block = self.block_of_one(jugs, has_tap)?;
        Ok(Formula::fewest(&block.walks(0), block.water[0], has_tap, goal))
    }

    /// The entry of some jugs.
    #[inline(always)]
    #[doc(hidden)]
    pub fn walks(&self, jugs: [u32; 3]) -> Result<Walks, Error> {
        check_range(jugs, self.max)?;
        Ok(self.block_of_one(jugs, false)?.walks(0))
    }

    /// The walks of jugs that are in range, as a block of one lane, so that a single lookup shares the
    /// code of a batch.
    #[inline(always)]
    pub(crate) fn block_of_one(
        &self,
        [a, b, c]: [u32; 3],
        has_tap: bool,
    ) -> Result<Block<1>, FormatError> {
        let mut block = Block::new(has_tap);
        self.find(&[[a], [b], [c]], &mut block).ok_or(FormatError::Entry)?;
        Ok(block)
    }

    /// Fills a block with the walks of jugs that are in range. `None` means that the table is damaged.
    #[inline(always)]
    pub(super) fn find<const N: usize>(
        &self,
        jugs @ [a, b, c]: &[[u32; N]; 3],
        block: &mut Block<N>,
    ) -> Option<()> {
        #[cold]
        #[inline(never)]
        fn work_out(a: u32, b: u32, c: u32, has_tap: bool) -> (Walks, u32) {
            let (key, water) = key_and_water([a, b, c], has_tap);
            (euclid::small_entry(key), water)
        }
        if let Some(sections) = self.sections {
            return entry::find(sections, self.max, jugs, block);
        }
        for lane in 0..N {
            let (walks, water) = work_out(a[lane], b[lane], c[lane], block.has_tap);
            block.set_key(lane, walks.key, water);
            block.set_cycle(lane, walks.cycle);
            block.set_walks(lane, walks.lengths, walks.gaps);
        }
        Some(())
    }
}

type Count = Result<Option<u32>, FormatError>;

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
    /// let bytes = std::fs::read("data/pours.ptb")?;
    /// assert_eq!(pourtable::JugsTable::from_bytes(&bytes)?.max(), 200);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, Error> {
        let container = Container::open(bytes)?;
        container.header.require(Kind::Jugs)?;
        Ok(Self::from_container(container))
    }

    pub(crate) const fn from_container(container: Container<'a>) -> Self {
        let Container { header, sections, .. } = container;
        Self {
            max: header.max,
            sections: if header.version > 1 { Some(sections) } else { None },
            instruction_limit: Instructions::Avx512,
        }
    }

    /// For tests: the same table, whose batches use no better instructions than these.
    #[doc(hidden)]
    pub fn limited_to(self, instruction_limit: Instructions) -> Self {
        Self { instruction_limit, ..self }
    }

    /// The largest capacity that this table covers. The smallest is 1.
    pub fn max(&self) -> u32 {
        self.max
    }
}

impl fmt::Debug for JugsTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("JugsTable").field("max", &self.max).finish_non_exhaustive()
    }
}
