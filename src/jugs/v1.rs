//! The layout of `jugs.ptb`, version 1. It holds the amounts alone, as a run for each key.

use super::litres::Litres;
use crate::container::word;

/// A count of the runs before the block, then a bit for each key that starts a run.
pub const BLOCK_BYTES: usize = 12;
pub const BLOCK_KEYS: usize = 64;

/// Up to this bound, each number of a run fits in a byte.
pub const NARROW_MAX: u32 = 255;

/// While A is empty, B can be full, or hold `y` or `c - y` (mod b) for the `count` values of `y`
/// that go up from `first` in steps of `stride`. `first` and `stride` are below b.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub first: u32,
    pub stride: u32,
    pub count: u32,
}

impl Run {
    /// The run that two stored numbers stand for.
    #[inline]
    pub fn new([a, b, _]: [u32; 3], [first, count]: [u32; 2]) -> Self {
        Self { first: first % b, stride: a % b, count }
    }

    /// Decodes to the room left in B, which rises with the amount in C.
    #[inline(never)]
    pub fn room_in_b(self, [_, b, c]: [u32; 3]) -> Litres {
        let Self { first, stride, count } = self;
        let mut falling = b - first;
        let mut rising = b - (c - first) % b;
        // After b steps the values repeat.
        let pairs = (0..count.min(b)).map(move |_| {
            let pair = (falling, rising);
            falling = if falling > stride { falling - stride } else { falling + b - stride };
            rising = if rising + stride > b { rising + stride - b } else { rising + stride };
            pair
        });
        let mut rooms = Litres::from_pairs(pairs, b);
        rooms.insert(0);
        rooms
    }
}

/// A key's run, or `None` if the table is damaged.
#[inline(never)]
pub fn find([starts, blocks, runs]: [&[u8]; 3], max: u32, key: [u32; 3]) -> Option<Run> {
    let position = position(starts, max, key)?;
    let block: &[u8; BLOCK_BYTES] = blocks.as_chunks().0.get(position / BLOCK_KEYS)?;
    let [a, b, c, d, marks @ ..] = *block;
    let marks_so_far = u64::from_le_bytes(marks) << (BLOCK_KEYS - 1 - position % BLOCK_KEYS);
    let runs_so_far = u32::from_le_bytes([a, b, c, d]).checked_add(marks_so_far.count_ones())?;
    let index = runs_so_far.checked_sub(1)? as usize;
    let [first, count] = match max {
        ..=NARROW_MAX => runs.as_chunks().0.get(index)?.map(u32::from),
        _ => word(runs, index).map(|both| [both & 0xffff, both >> 16])?,
    };
    Some(Run::new(key, [first, count]))
}

/// Keys are in order of the larger of A and B, whether that is A, the smaller, and C.
#[inline]
fn position(starts: &[u8], max: u32, [a, b, c]: [u32; 3]) -> Option<usize> {
    let (high, earlier) = (a.max(b), a.min(b) - 1);
    let start = word(starts, 2 * (high as usize - 1) + usize::from(a > b))?;
    // Each earlier pair has a key for every c from `high` to its sum, cut off at the bound.
    let headroom = max - high;
    let uncut = earlier.min(headroom);
    let before = earlier + uncut * (uncut + 1) / 2 + (earlier - uncut) * headroom;
    Some(start.checked_add(before + c - high)? as usize)
}
