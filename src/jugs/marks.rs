//! Finds the marks on either side of a place in a row of bits.

use core::hint::select_unpredictable as select;

/// Up to this bound, 16 bytes hold any row, at whichever bit of a byte it starts.
const MAX_NARROW: u32 = 240;
const _: () = assert!(MAX_NARROW.div_ceil(2) + 7 <= 128, "a row has up to half as many bits");

/// For each lane: the index of its row's first bit, the row's width, and a place in it.
pub struct Rows<const N: usize> {
    pub row: [u32; N],
    pub width: [u32; N],
    pub place: [u32; N],
}

pub struct Nearest<const N: usize> {
    /// The last mark up to the place, or else 0.
    pub below: [u32; N],
    /// The first mark after it, or else any number from the width up.
    pub above: [u32; N],
}

/// The bits of the section's whole words.
#[inline(always)]
pub fn bit_count(marks: &[u8]) -> u32 {
    64 * (marks.len() / 8) as u32
}

/// A row that lies beyond `marks` gives any numbers.
#[inline(always)]
pub fn nearest<const N: usize>(marks: &[u8], max: u32, rows: &Rows<N>) -> Nearest<N> {
    let (Rows { row, width, place }, [mut below, mut above]) = (rows, [[0; N]; 2]);
    let Some(last) = marks.len().checked_sub(16).filter(|_| N > 1 && max <= MAX_NARROW) else {
        for lane in 0..N {
            let found = scan(marks, row[lane].into(), width[lane], place[lane]);
            (below[lane], above[lane]) = found.unwrap_or_default();
        }
        return Nearest { below, above };
    };
    let mut windows = [[0; 16]; N];
    for lane in 0..N {
        windows[lane].copy_from_slice(&marks[(row[lane] as usize / 8).min(last)..][..16]);
    }
    for lane in 0..N {
        let first = row[lane] - 8 * (row[lane] / 8).min(last as u32);
        let (before, after) = in_window(&windows[lane], first.wrapping_add(place[lane]) % 128);
        (below[lane], above[lane]) = (before.saturating_sub(first), after.wrapping_sub(first));
    }
    Nearest { below, above }
}

/// The last set bit up to `place`, or else 0, and the first after it, or else 128.
#[inline(always)]
fn in_window(window: &[u8; 16], place: u32) -> (u32, u32) {
    let half = |index: usize| u64::from_le_bytes(window.as_chunks().0[index]);
    let (up_to, is_high) = (u64::MAX >> (63 - place % 64), place >= 64);
    let below = [half(0) & select(is_high, !0, up_to), half(1) & select(is_high, up_to, 0)];
    let above = [half(0) ^ below[0], half(1) ^ below[1]];
    let last = select(below[1] != 0, 127, 63)
        - select(below[1] != 0, below[1], below[0] | 1).leading_zeros();
    let first =
        select(above[0] != 0, 0, 64) + select(above[0] != 0, above[0], above[1]).trailing_zeros();
    (last, first)
}

/// The same for one row of any length.
#[inline(always)]
fn scan(marks: &[u8], row: u64, width: u32, place: u32) -> Option<(u32, u32)> {
    // One load shows this many bits on either side of any bit, which is nearly always enough.
    const SHOWN: u32 = 56;
    let load = |start: u64| Some(u64::from_le_bytes(*marks.get(start as usize..)?.first_chunk()?));
    let (mut below, mut above) = (place, place + 1);
    loop {
        let bit = row + u64::from(below);
        let start = (bit / 8).saturating_sub(7);
        let gap = (load(start)? << (63 + 8 * start - bit) | 1 << (63 - SHOWN)).leading_zeros();
        below = below.saturating_sub(gap);
        if gap < SHOWN || below == 0 {
            break;
        }
    }
    while above < width {
        let bit = row + u64::from(above);
        let start = (bit / 8).min(marks.len() as u64 - 8);
        let ahead = load(start)?.checked_shr((bit - 8 * start) as u32)?;
        let gap = (ahead | 1 << SHOWN).trailing_zeros();
        above += gap;
        if gap < SHOWN {
            break;
        }
    }
    Some((below, above))
}
