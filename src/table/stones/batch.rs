//! Looks up many piles side by side.

use alloc::vec::Vec;

use crate::table::format::{self, Kind};
use crate::table::simd::{self, LANES, Lookup};
use crate::{Error, StonesTable};

const _: () = assert!(3 * Kind::Stones.limit() <= simd::MAX_OPERAND, "sums are divided as floats");

impl StonesTable<'_> {
    /// What [`moves`](Self::moves) gives for each row of piles.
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
        simd::answer_rows(&mut Piles { table: self, has_sound_offsets: false }, rows, counts)
    }

    #[inline(always)]
    fn has_sound_offsets(&self) -> bool {
        let Some(offsets) = self.offsets.as_chunks().0.get(..self.max() as usize) else {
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
        simd::are_in_range(rows.as_flattened(), self.max()).then_some(())?;
        let ([a, b, c], [mut thirds, mut factors]) = (simd::columns(rows), [[0; LANES]; 2]);
        for lane in 0..LANES {
            thirds[lane] = simd::nearest_quotient(a[lane] + b[lane] + c[lane] - 1, 3);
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
}

struct Piles<'a> {
    table: &'a StonesTable<'a>,
    /// Checking all the offsets once takes less time than loading one for each row.
    has_sound_offsets: bool,
}

impl Lookup for Piles<'_> {
    type Answer = Option<u32>;

    fn block(
        &mut self,
        _: usize,
        rows: &[[u32; 3]; LANES],
        counts: &mut [Option<u32>; LANES],
    ) -> bool {
        simd::run(
            self.table.instruction_limit,
            #[inline(always)]
            || {
                self.has_sound_offsets = self.has_sound_offsets || self.table.has_sound_offsets();
                self.has_sound_offsets && self.table.count_block(rows, counts).is_some()
            },
        )
    }

    fn single(&self, _: usize, [a, b, c]: [u32; 3]) -> Result<Option<u32>, Error> {
        self.table.moves(a, b, c)
    }
}

/// False only if the lookup would find no entry for these piles, and no damage.
#[inline(always)]
pub fn may_have_entry([a, b, c]: [u32; 3], factor: u32) -> bool {
    let divides =
        |factor: u32, pile: u32| simd::nearest_quotient(pile, factor).wrapping_mul(factor) == pile;
    (factor == 0) | divides(3, a + b + c) & divides(factor, a) & divides(factor, b)
}
