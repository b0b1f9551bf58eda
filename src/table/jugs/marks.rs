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

/// A batch on a small table loads one window of 16 bytes for each lane, which needs no branch. Any
/// other lookup scans its row. A row that lies beyond `marks` gives any numbers.
#[inline(always)]
pub fn nearest<const N: usize>(marks: &[u8], max: u32, rows: &Rows<N>) -> Nearest<N> {
    let (Rows { row, width, place }, [mut below, mut above]) = (rows, [[0; N]; 2]);
    let Some(last_window) = marks.len().checked_sub(16).filter(|_| N > 1 && max <= MAX_NARROW)
    else {
        for lane in 0..N {
            let found = scan(marks, row[lane].into(), width[lane], place[lane]);
            (below[lane], above[lane]) = found.unwrap_or_default();
        }
        return Nearest { below, above };
    };
    let mut windows = [[0; 16]; N];
    for lane in 0..N {
        windows[lane].copy_from_slice(&marks[(row[lane] as usize / 8).min(last_window)..][..16]);
    }
    for lane in 0..N {
        let first = row[lane] - 8 * (row[lane] / 8).min(last_window as u32);
        let (before, after) = in_window(&windows[lane], first.wrapping_add(place[lane]) % 128);
        (below[lane], above[lane]) = (before.saturating_sub(first), after.wrapping_sub(first));
    }
    Nearest { below, above }
}

/// The last set bit up to `place`, or else 0, and the first after it, or else at least 128.
/// With AVX2, a batch is a tenth slower if this works in 64-bit words.
#[inline(always)]
fn in_window(window: &[u8; 16], place: u32) -> (u32, u32) {
    let up_to = u32::MAX >> (31 - place % 32);
    // Each is where a word starts, and its bits. The 1 stands in until a word with a mark is met.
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

/// `below` and `above` for one row of any length, or `None` if a load falls outside `marks`.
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
