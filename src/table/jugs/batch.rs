//! Looks up many rows side by side.

use alloc::vec::Vec;

use super::block::{Block, Formula};
use super::entry;
use super::rules::{with_full_last, with_third_jug};
use super::walks::Walks;
use crate::table::simd::{self, LANES, Lookup};
use crate::{Error, Goal, Jug, JugsTable, TapGoal};

type Counts = Vec<Option<u32>>;

/// The goals of some rows.
#[derive(Clone, Copy)]
pub enum Goals<'a> {
    Same(Goal),
    /// For each row, an amount in any jug.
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
        let first = match goals {
            Goals::Same(goal) => goal,
            Goals::Amounts(_) => Goal::AnyJug(0),
        };
        let (formula, cells) = Formula::of(with_full_last(first, full));
        let (block, cells) = (Block::new(false), cells.map(|cell| [cell; LANES]));
        simd::answer_rows(
            &mut Pours { table: self, full, goals, formula, cells, block },
            rows,
            counts,
        )
    }

    /// `goal` makes a goal of a row's amount.
    pub(crate) fn count_tap_rows(
        &self,
        rows: &[[u32; 3]],
        goal: &dyn Fn(u32) -> TapGoal,
        counts: &mut Counts,
    ) -> Result<(), Error> {
        let (block, cells) = (Block::new(true), [[0; LANES]; 3]);
        simd::answer_rows(&mut Taps { table: self, goal, cells, block }, rows, counts)
    }

    /// The walks of each row, from which its amounts follow. Version 1 has none.
    #[doc(hidden)]
    pub fn find_walks(
        &self,
        rows: &[[u32; 3]],
        walks: &mut Vec<Option<Walks>>,
    ) -> Result<(), Error> {
        simd::answer_rows(&mut Entries { table: self, block: Block::new(false) }, rows, walks)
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
            self.instruction_limit,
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
            self.instruction_limit,
            #[inline(always)]
            || block.pours(formula, cells, counts),
        );
    }
}

/// The fewest pours for rows of three capacities.
struct Pours<'a> {
    table: &'a JugsTable<'a>,
    full: Jug,
    goals: Goals<'a>,
    formula: Formula,
    cells: [[u32; LANES]; 3],
    block: Block<LANES>,
}

impl Lookup for Pours<'_> {
    type Answer = Option<u32>;

    fn block(
        &mut self,
        start: usize,
        rows: &[[u32; 3]; LANES],
        counts: &mut [Option<u32>; LANES],
    ) -> bool {
        if !self.table.find_block(rows, self.full, &mut self.block) {
            return false;
        }
        if let Goals::Amounts(amounts) = self.goals {
            self.cells[0] = simd::padded(&amounts[start..]);
        }
        self.table.count_block(&self.block, self.formula, &self.cells, counts);
        true
    }

    fn single(&self, index: usize, [a, b, c]: [u32; 3]) -> Result<Option<u32>, Error> {
        let goal = match self.goals {
            Goals::Same(goal) => goal,
            Goals::Amounts(amounts) => Goal::AnyJug(amounts[index]),
        };
        self.table.moves_from(a, b, c, self.full, goal)
    }
}

/// The fewest moves for rows of two capacities and an amount.
struct Taps<'a> {
    table: &'a JugsTable<'a>,
    goal: &'a dyn Fn(u32) -> TapGoal,
    cells: [[u32; LANES]; 3],
    block: Block<LANES>,
}

impl Lookup for Taps<'_> {
    type Answer = Option<u32>;

    fn block(
        &mut self,
        _: usize,
        rows: &[[u32; 3]; LANES],
        counts: &mut [Option<u32>; LANES],
    ) -> bool {
        if !self.table.find_block(rows, Jug::C, &mut self.block) {
            return false;
        }
        let (formula, _) = Formula::of(with_third_jug((self.goal)(rows[0][2])));
        self.cells[0].iter_mut().zip(rows).for_each(|(cell, row)| *cell = row[2]);
        self.table.count_block(&self.block, formula, &self.cells, counts);
        true
    }

    fn single(&self, _: usize, [a, b, amount]: [u32; 3]) -> Result<Option<u32>, Error> {
        self.table.tap_moves_to(a, b, (self.goal)(amount))
    }
}

/// The entries themselves.
struct Entries<'a> {
    table: &'a JugsTable<'a>,
    block: Block<LANES>,
}

impl Lookup for Entries<'_> {
    type Answer = Option<Walks>;

    fn block(
        &mut self,
        _: usize,
        rows: &[[u32; 3]; LANES],
        walks: &mut [Option<Walks>; LANES],
    ) -> bool {
        let is_found = self.table.find_block(rows, Jug::C, &mut self.block);
        walks
            .iter_mut()
            .enumerate()
            .for_each(|(lane, walks)| *walks = Some(self.block.walks(lane)));
        is_found
    }

    fn single(&self, _: usize, row: [u32; 3]) -> Result<Option<Walks>, Error> {
        self.table.walks(row)
    }
}
