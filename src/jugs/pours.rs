//! The layout of `pours.ptb`, version 2. It holds the lengths of each key's two walks.
//!
//! As C grows from the larger of A and B to their sum, the walks grow at a few values only. One
//! bit for each value marks those, and the marks on either side of C give the two totals that stop
//! the walks. The marks depend on the larger jug only by its remainder, so pairs share them.
//!
//! For `7 10 12` the marks are at 10, 13, 14, 15 and 16. Those around 12 are 10 and 13, so the
//! totals 13 and 17 - (13 - 10) = 14 stop the walks, after the totals 7 (through A) and 10, 3 (through B).

use core::hint::select_unpredictable;

use super::walks::{Cycle, Walks};
use crate::format::word;

/// A pair holds three numbers, each at most the largest bound: the `gcd` and `laps` of its
/// [`Cycle`], and the first mark beyond those that are stored.
pub const FIELD_BITS: u32 = 10;

/// The number of bits for `low` and a jug that is `rest` larger.
#[inline]
pub fn row_bits(low: u32, rest: u32, max: u32) -> u32 {
    low.min(max - low - rest + 1)
}

/// A key's walks, or `None` if the table is damaged. C may pass `max` only if it is A + B.
#[inline(always)]
pub fn find([starts, pairs, marks]: [&[u8]; 3], max: u32, key: [u32; 3]) -> Option<Walks> {
    let [a, b, c] = key;
    let (low, high, lack) = (a.min(b), a.max(b), a + b - c);
    let rest = high % low;
    let start = |field: usize| word(starts, 2 * (low as usize - 1) + field);
    let (first_pair, first_bit) = (start(0)?, start(1)?);
    let fields = word(pairs, first_pair.checked_add(rest)? as usize)?;
    let field = |index: u32| (fields >> (index * FIELD_BITS)) % (1 << FIELD_BITS);
    let (cycle, beyond) = (Cycle::new([a, b], field(0), field(1))?, field(2));
    if lack <= cycle.gcd {
        return Some(Walks { key, cycle, lengths: [cycle.length - 1; 2], gaps: [cycle.gcd; 2] });
    }

    let row = u64::from(first_bit) + u64::from(bits_before(low, rest, max));
    let (below, above) = marks_around(marks, row, row_bits(low, rest, max), c - high)?;
    let above = above.unwrap_or(beyond);
    let [one, other] = [low.wrapping_sub(above), above.wrapping_sub(below)];
    let turns = [cycle.turn(one), cycle.turn(other)];
    let gaps = select_unpredictable(turns[0] > turns[1], [one, other], [other, one]);
    let stops = [cycle.length - turns[0].max(turns[1]), turns[0].min(turns[1])];
    // This holds only if neither walk passes an earlier stop, so no wrong entry gets through.
    let is_right = gaps.iter().all(|&gap| (1..lack).contains(&gap) && cycle.has(gap))
        && stops[0] * gaps[1] + stops[1] * gaps[0] == a + b;
    is_right.then(|| Walks { key, cycle, lengths: [stops[0] - 1, stops[1] - 1], gaps })
}

/// The sum of [`row_bits`] for the smaller values of `rest`.
#[inline]
fn bits_before(low: u32, rest: u32, max: u32) -> u32 {
    let room = max - low + 1;
    let whole = rest.min(room.saturating_sub(low));
    whole * low + (rest - whole) * (2 * room + 1 - whole - rest) / 2
}

/// In the `count` bits from `row`: the last mark up to `place`, or else 0, and the first after it.
#[inline(always)]
fn marks_around(marks: &[u8], row: u64, count: u32, place: u32) -> Option<(u32, Option<u32>)> {
    // One load shows this many bits on either side of any bit, which is nearly always enough.
    const WINDOW: u32 = 56;
    let marks = marks.get(..8 * (row + u64::from(count)).div_ceil(64) as usize)?;
    let load = |start: u64| Some(u64::from_le_bytes(*marks.get(start as usize..)?.first_chunk()?));

    let (mut below, mut above) = (place, place + 1);
    loop {
        let bit = row + u64::from(below);
        let start = (bit / 8).saturating_sub(7);
        let gap = (load(start)? << (63 + 8 * start - bit) | 1 << (63 - WINDOW)).leading_zeros();
        below = below.saturating_sub(gap);
        if gap < WINDOW || below == 0 {
            break;
        }
    }
    while above < count {
        let bit = row + u64::from(above);
        let start = (bit / 8).min(marks.len() as u64 - 8);
        let gap = (load(start)? >> (bit - 8 * start) | 1 << WINDOW).trailing_zeros();
        above += gap;
        if gap < WINDOW {
            break;
        }
    }
    Some((below, (above < count).then_some(above)))
}
