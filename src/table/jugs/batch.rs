//! Looks up many rows side by side.

use alloc::vec::Vec;

use super::block::{Block, Formula};
use super::entry;
use super::steps::{with_full_last, with_third_jug};
use super::walks::Walks;
use crate::table::simd::{self, LANES};
use crate::{Error, Goal, Jug, JugsTable, TapGoal};

type Counts = Vec<Option<u32>>;

/// The goals of some rows.
#[derive(Clone, Copy)]
pub(crate) enum Goals<'a> {
    Same(Goal),
    /// For each row, an amount in any jug.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the programs ask so"))]
    Amounts(&'a [u32]),
}

impl JugsTable<'_> {
    /// What [`moves`](Self::moves) gives for each row of capacities, in a fraction of the time.
    ///
    /// # Example
    ///
    /// ```
    /// # use pourtable::{Goal, JugsTable};
    /// let counts = JugsTable::embedded().moves_batch(&[[3, 5, 8], [2, 6, 10]], Goal::AnyJug(3))?;
    /// assert_eq!(counts, [Some(1), None]);
    /// # Ok::<(), pourtable::Error>(())
    /// ```
    pub fn moves_batch(&self, rows: &[[u32; 3]], goal: Goal) -> Result<Vec<Option<u32>>, Error> {
        let mut counts = Counts::new();
        self.count_rows(rows, Jug::C, Goals::Same(goal), &mut counts).map(|()| counts)
    }

    /// What [`tap_moves`](Self::tap_moves) gives for each row of two capacities and an amount, in a
    /// fraction of the time.
    ///
    /// # Example
    ///
    /// ```
    /// let counts = pourtable::JugsTable::embedded().tap_moves_batch(&[[3, 5, 4], [2, 4, 3]])?;
    /// assert_eq!(counts, [Some(6), None]);
    /// # Ok::<(), pourtable::Error>(())
    /// ```
    pub fn tap_moves_batch(&self, rows: &[[u32; 3]]) -> Result<Vec<Option<u32>>, Error> {
        let mut counts = Counts::new();
        self.count_tap_rows(rows, &Goal::AnyJug, &mut counts).map(|()| counts)
    }

    pub(crate) fn count_rows(
        &self,
        rows: &[[u32; 3]],
        full: Jug,
        goals: Goals<'_>,
        counts: &mut Counts,
    ) -> Result<(), Error> {
        let goal = |index: usize| match goals {
            Goals::Same(goal) => goal,
            Goals::Amounts(amounts) => Goal::AnyJug(amounts[index]),
        };
        let mut scratch = None;
        let mut block = |start: usize, rows: &_, counts: &mut _| {
            let (block, formula, cells) = scratch.get_or_insert_with(|| {
                let (formula, cells) = Formula::of(with_full_last(goal(start), full));
                (Block::new(false), formula, cells.map(|cell| [cell; LANES]))
            });
            if let Goals::Amounts(amounts) = goals {
                cells[0] = simd::padded(&amounts[start..]);
            }
            self.find_block(rows, full, block)
                .then(|| self.count_block(block, *formula, cells, counts))
                .is_some()
        };
        simd::answer_rows(rows, counts, &mut block, &|index, [a, b, c]| {
            self.moves_from(a, b, c, full, goal(index))
        })
    }

    /// `goal` makes a goal of a row's amount.
    pub(crate) fn count_tap_rows(
        &self,
        rows: &[[u32; 3]],
        goal: &dyn Fn(u32) -> TapGoal,
        counts: &mut Counts,
    ) -> Result<(), Error> {
        let mut scratch = None;
        let mut block = |_, rows: &[[u32; 3]; LANES], counts: &mut _| {
            let (block, cells) = scratch.get_or_insert_with(|| (Block::new(true), [[0; LANES]; 3]));
            let (formula, _) = Formula::of(with_third_jug(goal(rows[0][2])));
            cells[0].iter_mut().zip(rows).for_each(|(cell, row)| *cell = row[2]);
            self.find_block(rows, Jug::C, block)
                .then(|| self.count_block(block, formula, cells, counts))
                .is_some()
        };
        simd::answer_rows(rows, counts, &mut block, &|_, [a, b, amount]| {
            self.tap_moves_to(a, b, goal(amount))
        })
    }

    /// The walks of each row, from which its amounts follow. Version 1 has none.
    #[doc(hidden)]
    pub fn find_walks(
        &self,
        rows: &[[u32; 3]],
        walks: &mut Vec<Option<Walks>>,
    ) -> Result<(), Error> {
        let mut scratch = None;
        let mut block = |_, rows: &_, walks: &mut [Option<Walks>; LANES]| {
            let block = scratch.get_or_insert_with(|| Block::new(false));
            let is_found = self.find_block(rows, Jug::C, block);
            walks.iter_mut().enumerate().for_each(|(lane, walks)| *walks = Some(block.walks(lane)));
            is_found
        };
        simd::answer_rows(rows, walks, &mut block, &|_, row| self.walks(row))
    }

    /// Fills a block, unless a row is out of range, or the table is damaged or of version 1.
    #[inline(never)]
    pub(crate) fn find_block(
        &self,
        rows: &[[u32; 3]; LANES],
        full: Jug,
        block: &mut Block<LANES>,
    ) -> bool {
        simd::run(
            self.instructions,
            #[inline(always)]
            || {
                let mut jugs = simd::columns(rows);
                if full != Jug::C {
                    jugs.swap(full as usize, Jug::C as usize);
                }
                let sizes = jugs[..3 - usize::from(block.has_tap)].as_flattened();
                self.has_pours
                    && simd::are_in_range(sizes, self.max())
                    && entry::find(self.sections, self.max(), &jugs, block).is_some()
            },
        )
    }

    /// [`Block::pours`], on vector instructions.
    #[inline(never)]
    pub(crate) fn count_block(
        &self,
        block: &Block<LANES>,
        formula: Formula,
        cells: &[[u32; LANES]; 3],
        counts: &mut [Option<u32>; LANES],
    ) {
        simd::run(
            self.instructions,
            #[inline(always)]
            || block.pours(formula, cells, counts),
        );
    }
}
