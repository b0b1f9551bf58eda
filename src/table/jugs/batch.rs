//! Looks up many rows side by side.

use alloc::vec::Vec;
use core::hint::select_unpredictable as select;

use super::block::Block;
use super::formula::{Asked, Formula};
use super::rules::{goal_with_full_last, with_full_last};
use super::walks::Walks;
use crate::table::error::check_range;
use crate::table::simd::{self, LANES, Lookup};
use crate::{Error, Goal, Jug, JugsTable};

type Counts = Vec<Option<u32>>;

/// Jugs of which C is full or, with a tap, is left out, and a goal.
type Puzzle = ([u32; 3], Asked);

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
        self.count_alike(rows, false, Jug::C, goal, &mut counts).map(|()| counts)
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
        self.count_alike(rows, true, Jug::C, Goal::AnyJug(0), &mut counts).map(|()| counts)
    }

    /// [`count_rows`](Self::count_rows) for rows that share their full jug and their goal. With a tap,
    /// they share only its kind, and the third number of each is the amount.
    pub(crate) fn count_alike(
        &self,
        rows: &[[u32; 3]],
        has_tap: bool,
        full: Jug,
        goal: Goal,
        counts: &mut Counts,
    ) -> Result<(), Error> {
        let (formula, [x, y, z]) = Formula::of(goal_with_full_last(goal, full));
        let ask = move |_, row: [u32; 3]| {
            (with_full_last(row, full), (formula, [select(has_tap, row[2], x), y, z]))
        };
        self.count_rows(rows, has_tap, ask, counts)
    }

    /// Replaces `counts` with those of the rows, as far as the first that has none. `ask` makes a puzzle
    /// of a row and its index.
    pub(crate) fn count_rows(
        &self,
        rows: &[[u32; 3]],
        has_tap: bool,
        ask: impl Fn(usize, [u32; 3]) -> Puzzle + Copy,
        counts: &mut Counts,
    ) -> Result<(), Error> {
        let (block, last) = (Block::new(has_tap), rows.len().saturating_sub(1));
        let puzzles =
            Puzzles { jugs: [[0; _]; 3], cells: [[0; _]; 3], formulas: [Formula::AnyJug; _] };
        simd::answer_rows(&mut Pours { table: self, ask, last, puzzles, block }, rows, counts)
    }

    /// The walks of each row, from which its amounts follow.
    #[doc(hidden)]
    pub fn find_walks(&self, rows: &[[u32; 3]], walks: &mut Vec<Walks>) -> Result<(), Error> {
        simd::answer_rows(&mut Entries { table: self, block: Block::new(false) }, rows, walks)
    }

    /// Fills a block from the columns of some jugs, unless one is out of range or the table is damaged.
    #[inline(never)]
    pub(crate) fn find_block(&self, jugs: &[[u32; LANES]; 3], block: &mut Block<LANES>) -> bool {
        simd::run(
            self.instruction_limit,
            #[inline(always)]
            || {
                let sizes = jugs[..3 - usize::from(block.has_tap)].as_flattened();
                simd::are_in_range(sizes, self.max()) && self.find(jugs, block).is_some()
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

/// The puzzle of each lane.
#[repr(align(64))]
struct Puzzles {
    jugs: [[u32; LANES]; 3],
    cells: [[u32; LANES]; 3],
    formulas: [Formula; LANES],
}

impl Puzzles {
    #[inline(always)]
    fn load(
        &mut self,
        table: &JugsTable<'_>,
        rows: &[[u32; 3]; LANES],
        ask: impl Fn(usize, [u32; 3]) -> Puzzle,
    ) {
        simd::run(
            table.instruction_limit,
            #[inline(always)]
            move || {
                let [a, b, c] = simd::columns(rows);
                for lane in 0..LANES {
                    let (jugs, (formula, cells)) = ask(lane, [a[lane], b[lane], c[lane]]);
                    for jug in 0..3 {
                        (self.jugs[jug][lane], self.cells[jug][lane]) = (jugs[jug], cells[jug]);
                    }
                    self.formulas[lane] = formula;
                }
            },
        );
    }

    /// Applies each of their formulas to the whole block, and keeps the counts of its own lanes.
    #[inline(never)]
    fn count(
        &self,
        table: &JugsTable<'_>,
        block: &Block<LANES>,
        counts: &mut [Option<u32>; LANES],
    ) {
        let lanes_of = |formula: Formula| {
            self.formulas.iter().rfold(0, |lanes, &own| lanes << 1 | u64::from(own == formula))
        };
        table.count_block(block, self.formulas[0], &self.cells, counts);
        if self.formulas.iter().fold(true, |all, &own| all & (own == self.formulas[0])) {
            return;
        }
        let (mut left, mut others) = (!lanes_of(self.formulas[0]), [None; LANES]);
        while left != 0 {
            let formula = self.formulas[left.trailing_zeros() as usize];
            table.count_block(block, formula, &self.cells, &mut others);
            for lane in 0..LANES {
                counts[lane] = select(self.formulas[lane] == formula, others[lane], counts[lane]);
            }
            left &= !lanes_of(formula);
        }
    }
}

/// The fewest pours or moves.
struct Pours<'a, F> {
    table: &'a JugsTable<'a>,
    ask: F,
    /// The index of the last row, which also stands for the padding of its block.
    last: usize,
    puzzles: Puzzles,
    block: Block<LANES>,
}

impl<F: Fn(usize, [u32; 3]) -> Puzzle + Copy> Lookup for Pours<'_, F> {
    type Answer = Option<u32>;

    fn block(
        &mut self,
        start: usize,
        rows: &[[u32; 3]; LANES],
        counts: &mut [Option<u32>; LANES],
    ) -> bool {
        let Self { table, ask, last, ref mut puzzles, ref mut block } = *self;
        puzzles.load(table, rows, move |lane, row| ask((start + lane).min(last), row));
        let is_found = table.find_block(&puzzles.jugs, block);
        is_found.then(|| puzzles.count(table, block, counts)).is_some()
    }

    fn single(&self, index: usize, row: [u32; 3]) -> Result<Option<u32>, Error> {
        let (([a, b, c], goal), has_tap) = ((self.ask)(index, row), self.block.has_tap);
        check_range([a, b, if has_tap { b } else { c }], self.table.max())?;
        Ok(self.table.count_to_goal([a, b, c], &goal, has_tap)?)
    }
}

/// The entries themselves.
struct Entries<'a> {
    table: &'a JugsTable<'a>,
    block: Block<LANES>,
}

impl Lookup for Entries<'_> {
    type Answer = Walks;

    fn block(&mut self, _: usize, rows: &[[u32; 3]; LANES], walks: &mut [Walks; LANES]) -> bool {
        let is_found = self.table.find_block(&simd::columns(rows), &mut self.block);
        walks.iter_mut().enumerate().for_each(|(lane, walks)| *walks = self.block.walks(lane));
        is_found
    }

    fn single(&self, _: usize, row: [u32; 3]) -> Result<Walks, Error> {
        self.table.walks(row)
    }
}
