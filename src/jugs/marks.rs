//! Finds the marks on either side of a place in a row of bits.

use core::hint::select_unpredictable as select;

/// Up to this bound, no row has more than 120 bits, so 16 bytes hold all of it.
const MAX_NARROW: u32 = 240;

/// For the `counts` bits from each of the `rows`: the last mark up to its place, or else 0, and the
/// first after it, or else any number from its count up. A row beyond `marks` gives any numbers.
#[inline(always)]
pub fn find<const N: usize>(
    marks: &[u8],
    max: u32,
    [rows, counts, places]: [&[u32; N]; 3],
    below: &mut [u32; N],
    above: &mut [u32; N],
) {
    let Some(last) = marks.len().checked_sub(16).filter(|_| max <= MAX_NARROW) else {
        for lane in 0..N {
            (below[lane], above[lane]) = scan(marks, rows[lane].into(), counts[lane], places[lane]);
        }
        return;
    };
    let mut windows = [[0; 16]; N];
    for lane in 0..N {
        let start = (rows[lane] as usize / 8).min(last);
        windows[lane].copy_from_slice(&marks[start..][..16]);
    }
    for lane in 0..N {
        let first = rows[lane] - 8 * (rows[lane] / 8).min(last as u32);
        let place = first.wrapping_add(places[lane]) % 128;
        let (before, after) =
            if N == 1 { at_once(&windows[lane], place) } else { by_words(&windows[lane], place) };
        (below[lane], above[lane]) = (before.saturating_sub(first), after.wrapping_sub(first));
    }
}

/// The last set bit up to `place`, or else 0, and the first after it, or else at least 128.
#[inline(always)]
fn at_once(window: &[u8; 16], place: u32) -> (u32, u32) {
    let bits = u128::from_le_bytes(*window);
    let (below, above) = (bits << (127 - place), bits >> 1 >> place);
    (place.saturating_sub(below.leading_zeros()), place + 1 + above.trailing_zeros())
}

/// The same in 32-bit words, which vector instructions have.
#[inline(always)]
fn by_words(window: &[u8; 16], place: u32) -> (u32, u32) {
    let up_to = u32::MAX >> (31 - place % 32);
    let (mut last, mut first) = ((0, 1), (128, 1));
    for index in 0..4 {
        let parts = |index: u32| {
            let word = u32::from_le_bytes(window.as_chunks().0[index as usize]);
            let below =
                word & select(place / 32 == index, up_to, select(place / 32 > index, !0, 0));
            (below, word ^ below)
        };
        let ((below, _), (_, above)) = (parts(index), parts(3 - index));
        last = (select(below != 0, 32 * index, last.0), select(below != 0, below, last.1));
        first = (select(above != 0, 32 * (3 - index), first.0), select(above != 0, above, first.1));
    }
    (last.0 + 31 - last.1.leading_zeros(), first.0 + first.1.trailing_zeros())
}

/// The same for one row of any length, a word at a time.
#[inline(never)]
fn scan(marks: &[u8], row: u64, count: u32, place: u32) -> (u32, u32) {
    let word = |index: u64| {
        marks.as_chunks().0.get(index as usize).map_or(0, |&bytes| u64::from_le_bytes(bytes))
    };
    let (bit, end) = (row + u64::from(place), row + u64::from(count));
    let up_to = u64::MAX >> (63 - bit % 64);
    let (mut index, mut bits) = (bit / 64, word(bit / 64) & up_to);
    while bits == 0 && 64 * index > row {
        (index, bits) = (index - 1, word(index - 1));
    }
    let below = (64 * index + 63).saturating_sub(row + u64::from(bits.leading_zeros()));
    (index, bits) = (bit / 64, word(bit / 64) & !up_to);
    while bits == 0 && 64 * (index + 1) < end {
        (index, bits) = (index + 1, word(index + 1));
    }
    (below as u32, (64 * index + u64::from(bits.trailing_zeros()) - row) as u32)
}
