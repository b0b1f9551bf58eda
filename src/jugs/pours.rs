//! The layout of `pours.ptb`, version 2. It holds the lengths of each key's two walks.
//!
//! As C grows from the larger of A and B to their sum, the walks grow at a few values only. One
//! bit for each value marks those, and the marks on either side of C give the two totals that stop
//! the walks. The marks depend on the larger jug only by its remainder, so pairs share them.
//!
//! For `7 10 12` the marks are at 10, 13, 14, 15 and 16. Those around 12 are 10 and 13, so the
//! totals 13 and 17 - (13 - 10) = 14 stop the walks, after the totals 7 (through A) and 10, 3 (through B).

use core::hint::select_unpredictable;

use super::divisor::Divisor;
use super::walks::{Cycle, Walks};
use crate::container::word;

/// Each number of a [`Pair`] is at most the largest bound.
pub const FIELD_BITS: u32 = 10;

/// What is stored for the jugs `low` and `high`, besides their marks.
#[derive(Clone, Copy)]
pub struct Pair {
    /// Their greatest common divisor.
    pub gcd: u32,
    /// The least number for which `low` divides `gcd + laps * high`.
    pub laps: u32,
    /// The first mark above those that are stored.
    pub beyond: u32,
}

impl Pair {
    /// The cycle of jugs A and B, or `None` if these numbers are not theirs.
    #[inline(always)]
    pub fn cycle(self, a: u32, b: u32) -> Option<Cycle> {
        let (low, sum) = (a.min(b), a + b);
        let gcd = (self.gcd > 0).then(|| Divisor::new(self.gcd))?;
        let (length, unfit) = gcd.divide(sum);
        let reach = self.gcd + self.laps * sum;
        let turns = reach / low;
        // A common divisor that is also a combination of the two is the greatest.
        if unfit | gcd.divide(low).1 | (reach % low) != 0 || turns >= length {
            return None;
        }
        let inverse = select_unpredictable(a <= b, turns, length - turns);
        Some(Cycle { gcd, length: Divisor::new(length), inverse })
    }
}

/// The number of bits for `low` and a jug that is `rest` larger.
#[inline]
pub fn row_bits(low: u32, rest: u32, max: u32) -> u32 {
    low.min(max - low - rest + 1)
}

/// A key's walks, or `None` if the table is damaged. C may pass `max` only if it is A + B.
#[inline(never)]
pub fn find([starts, pairs, marks]: [&[u8]; 3], max: u32, key: [u32; 3]) -> Option<Walks> {
    let [a, b, c] = key;
    let (low, high) = (a.min(b), a.max(b));
    let rest = high % low;
    let start = |field: usize| word(starts, 2 * (low as usize - 1) + field);
    let (first_pair, first_bit) = (start(0)?, start(1)?);
    let fields = word(pairs, first_pair.checked_add(rest)? as usize)?;
    let field = |index: u32| (fields >> (index * FIELD_BITS)) % (1 << FIELD_BITS);
    let pair = Pair { gcd: field(0), laps: field(1), beyond: field(2) };
    let cycle = pair.cycle(a, b)?;
    let lack = a + b - c;
    if lack <= pair.gcd {
        return Some(Walks { key, cycle, lengths: [cycle.length.value - 1; 2] });
    }

    let row = u64::from(first_bit) + u64::from(bits_before(low, rest, max));
    let (below, above) = marks_around(marks, row, row_bits(low, rest, max), c - high)?;
    let above = above.unwrap_or(pair.beyond);
    let stops = [low.checked_sub(above)?, above.checked_sub(below)?];
    let lengths = lengths(cycle, stops).filter(|_| stops[0].max(stops[1]) < lack)?;
    Some(Walks { key, cycle, lengths })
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
    let (here, end) = (row + u64::from(place), row + u64::from(count));
    let words = marks.as_chunks().0.get(..=((end - 1) / 64) as usize)?;
    let bits = |index: u64| u64::from_le_bytes(words[index as usize]);
    let up_to_here = u64::MAX >> (63 - here % 64);

    let (mut index, mut found) = (here / 64, bits(here / 64) & up_to_here);
    while found == 0 && index > row / 64 {
        index -= 1;
        found = bits(index);
    }
    let below = (64 * index + u64::from((found | 1).ilog2())).saturating_sub(row);

    let (mut index, mut found) = (here / 64, bits(here / 64) & !up_to_here);
    while found == 0 && index < (end - 1) / 64 {
        index += 1;
        found = bits(index);
    }
    let above = 64 * index + u64::from(found.trailing_zeros());
    Some((below as u32, (above < end).then_some((above - row) as u32)))
}

/// The lengths of the walks that stop at the totals which are `stops` short of A + B.
#[inline(always)]
fn lengths(cycle: Cycle, stops: [u32; 2]) -> Option<[u32; 2]> {
    let [one, other] = [cycle.turn(stops[0])?, cycle.turn(stops[1])?];
    let (through_a, through_b) = (cycle.length.value - one.max(other), one.min(other));
    let [stop_a, stop_b] = select_unpredictable(one > other, stops, [stops[1], stops[0]]);
    // This holds only if neither walk passes an earlier stop, so no wrong entry gets through.
    let is_right = through_a * stop_b + through_b * stop_a == cycle.sum();
    Some([through_a - 1, through_b.checked_sub(1)?]).filter(|_| is_right)
}
