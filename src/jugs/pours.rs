//! The layout of `pours.ptb`, version 2. It holds the lengths of each key's two walks.
//!
//! As C grows from the larger of A and B to their sum, the walks grow at a few values only. One
//! bit for each value marks those, and the marks on either side of C give the two totals that stop
//! the walks. The marks depend on the larger jug only by its remainder, so pairs share them.
//!
//! For `7 10 12` the marks are at 10, 13, 14, 15 and 16. Those around 12 are 10 and 13, so the
//! totals 13 and 17 - (13 - 10) = 14 stop the walks, after the totals 7 (through A) and 10, 3 (through B).

use core::hint::select_unpredictable as select;

use super::block::Block;
use super::walks::{Cycle, Walks};
use super::{marks, rules};
use crate::format::word;
use crate::simd::remainder;

/// A pair holds three numbers, each at most the largest bound: the `gcd` and `laps` of its
/// [`Cycle`], and the first mark beyond those that are stored.
pub const FIELD_BITS: u32 = 10;

/// The number of bits for `low` and a jug that is `rest` larger.
#[inline(always)]
pub fn row_bits(low: u32, rest: u32, max: u32) -> u32 {
    low.min(max - low - rest + 1)
}

/// Fills a block with the walks of jugs that are in range. `None` means that the table is damaged.
///
/// The arithmetic before and after the loads has loops of its own, as only that can be vectorised.
#[inline(always)]
pub fn find<const N: usize>(
    [starts, pairs, marks]: [&[u8]; 3],
    max: u32,
    [a, b, c]: &[[u32; N]; 3],
    block: &mut Block<N>,
) -> Option<()> {
    let (has_tap, [mut lows, mut rests]) = (block.has_tap, [[0; N]; 2]);
    for lane in 0..N {
        let jugs @ [.., water] = [a[lane], b[lane], select(has_tap, a[lane] + b[lane], c[lane])];
        let key @ [a, b, _] = if has_tap { jugs } else { rules::key(jugs) };
        let (low, high) = (a.min(b), a.max(b));
        block.set_key(lane, key, water);
        // For one row, an integer division has its result sooner.
        (lows[lane], rests[lane]) = (low, if N == 1 { high % low } else { remainder(high, low) });
    }

    let [mut fields, mut first_bits] = [[0; N]; 2];
    for lane in 0..N {
        let start = u64::from_le_bytes(*starts.as_chunks().0.get(lows[lane] as usize - 1)?);
        fields[lane] = word(pairs, (start as u32).checked_add(rests[lane])? as usize)?;
        first_bits[lane] = (start >> 32) as u32;
    }
    let field =
        |lane: usize, index: u32| (fields[lane] >> (index * FIELD_BITS)) % (1 << FIELD_BITS);

    // Where C lacks no more than the gcd, as with a tap, nothing stops the walks.
    let (mut faults, mut stopped) = (0, 0);
    for lane in 0..N {
        let [a, b, c] = block.key(lane);
        let (cycle, is_cycle) = Cycle::new([a, b], field(lane, 0), field(lane, 1));
        block.set_cycle(lane, cycle);
        block.set_walks(lane, [cycle.length.wrapping_sub(1); 2], [cycle.gcd; 2]);
        faults |= u32::from(!is_cycle);
        stopped |= u32::from(a + b - c > cycle.gcd);
    }
    if stopped == 0 {
        return (faults == 0).then_some(());
    }

    let [mut rows, mut counts, mut places, mut below, mut above] = [[0; N]; 5];
    for lane in 0..N {
        let ([a, b, c], low, rest) = (block.key(lane), lows[lane], rests[lane]);
        rows[lane] = first_bits[lane].saturating_add(bits_before(low, rest, max));
        counts[lane] = row_bits(low, rest, max);
        places[lane] = (c - a.max(b)).min(counts[lane] - 1);
    }
    marks::find(marks, max, [&rows, &counts, &places], &mut below, &mut above);

    let mark_bits = 64 * (marks.len() / 8) as u32;
    for lane in 0..N {
        let Walks { key: [a, b, c], cycle, .. } = block.walks(lane);
        let above = select(above[lane] < counts[lane], above[lane], field(lane, 2));
        let (one, other) = (lows[lane].wrapping_sub(above), above.wrapping_sub(below[lane]));
        let (turns, lack) = ([cycle.turn(one), cycle.turn(other)], a + b - c);
        let gaps =
            [select(turns[0] > turns[1], one, other), select(turns[0] > turns[1], other, one)];
        let stops = [cycle.length - turns[0].max(turns[1]), turns[0].min(turns[1])];
        // This holds only if neither walk passes an earlier stop, so no wrong entry gets through.
        let is_gap = |gap: u32| (gap.wrapping_sub(1) < lack.wrapping_sub(1)) & cycle.has(gap);
        let covered = stops[0].wrapping_mul(gaps[1]).wrapping_add(stops[1].wrapping_mul(gaps[0]));
        let has_marks = rows[lane].saturating_add(counts[lane]) <= mark_bits;
        let is_right = has_marks & is_gap(one) & is_gap(other) & (covered == a + b);

        let is_stopped = N == 1 || lack > cycle.gcd;
        let length = |walk: usize| select(is_stopped, stops[walk], cycle.length).wrapping_sub(1);
        let gap = |walk: usize| select(is_stopped, gaps[walk], cycle.gcd);
        block.set_walks(lane, [length(0), length(1)], [gap(0), gap(1)]);
        faults |= u32::from(is_stopped & !is_right);
    }
    (faults == 0).then_some(())
}

/// The sum of [`row_bits`] for the smaller values of `rest`.
#[inline(always)]
fn bits_before(low: u32, rest: u32, max: u32) -> u32 {
    let room = max - low + 1;
    let whole = rest.min(room.saturating_sub(low));
    whole * low + (rest - whole) * (2 * room + 1 - whole - rest) / 2
}
