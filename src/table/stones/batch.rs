//! Looks up many piles side by side.

use alloc::vec::Vec;

use super::lookup::index;
use super::rules;
use crate::table::format::{self, Kind};
use crate::table::simd::{self, LANES, Lookup};
use crate::{Error, StonesTable};

const _: () = assert!(3 * Kind::Stones.limit() <= u16::MAX as u32, "sums are divided in 16 bits");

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

    /// Few piles have an entry. This finds the place of each side by side, and loads only those few.
    #[inline(always)]
    fn count_block(
        &self,
        rows: &[[u32; 3]; LANES],
        counts: &mut [Option<u32>; LANES],
    ) -> Option<()> {
        simd::are_in_range(rows.as_flattened(), self.max()).then_some(())?;
        let Aligned([a, b, c]) = &Aligned(simd::columns(rows));
        let Aligned([thirds, factors, places]) = &mut Aligned([[0; LANES]; 3]);
        for lane in 0..LANES {
            thirds[lane] = ((a[lane] + b[lane] + c[lane]) as u16 / 3).into();
        }
        for lane in 0..LANES {
            factors[lane] = format::word(self.factors, thirds[lane] as usize - 1)?;
        }
        simd::are_in_range(factors, 3 * self.max()).then_some(())?;
        let find =
            |lane: usize| find_place([a[lane], b[lane], c[lane]], thirds[lane], factors[lane]);
        let mut is_stored = [0_u8; LANES];
        for (lane, is_stored) in is_stored.iter_mut().enumerate() {
            *is_stored = find(lane).0.into();
        }
        counts.fill(None);
        // Most blocks of random piles end here, and so never work out a place.
        if is_stored == [0; LANES] {
            return Some(());
        }
        for (lane, place) in places.iter_mut().enumerate() {
            *place = find(lane).1;
        }
        for (start, group) in (0..).step_by(8).zip(is_stored.as_chunks().0) {
            let mut lanes = u64::from_le_bytes(*group);
            while lanes != 0 {
                let lane = start + lanes.trailing_zeros() as usize / 8;
                counts[lane] = self.triangle(thirds[lane])?.entry(places[lane] as usize).ok()?;
                lanes &= lanes - 1;
            }
        }
        Some(())
    }
}

/// A vector that lies across two cache lines takes longer to load and to store.
#[repr(align(64))]
struct Aligned<T>(T);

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

/// Whether some piles have an entry in the triangle of `third` and, if so, its place there.
#[inline(always)]
pub fn find_place([a, b, c]: [u32; 3], third: u32, factor: u32) -> (bool, u32) {
    let divided = |pile: u32| simd::nearest_quotient(pile, factor);
    let (x, y, z) = (divided(a), divided(b), divided(c));
    let has_entry =
        (a + b + c == 3 * third) & (x * factor == a) & (y * factor == b) & (z * factor == c);
    // Other piles may round to 0, which has no place.
    (has_entry, index(rules::sorted([x.max(1), y.max(1), z.max(1)])) as u32)
}
