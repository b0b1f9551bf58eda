//! Checks `jugs.ptb`, version 1, which earlier releases wrote. It holds the amounts alone. The programs
//! answer without those, but the readers in other languages decode them.
//!
//! `docs/format-v1.md` describes the layout, with a worked lookup.

use super::verify::check_each_pair;
use crate::common::keys::key_totals;
use crate::common::progress::Progress;
use crate::generate::mismatch::Mismatch;
use crate::table::format::{Container, FormatError, word};
use crate::table::jugs::search::Search;

/// A block is a count of the runs before it, then a bit for each key that starts a run.
const BLOCK_BYTES: usize = 12;
const BLOCK_KEYS: usize = 64;

/// Returns the number of entries checked, or the first that is wrong.
pub fn verify(table: Container<'_>, progress: Progress) -> Result<u64, Mismatch> {
    let check_key = |key: [u32; 3]| {
        let (stored, search) = (amounts(table, key).ok_or(FormatError::Entry)?, Search::all(key));
        Mismatch::unless(search.answers().iter().map(|node| node.state[2]).eq(stored), key)
    };
    let max = table.header.max;
    check_each_pair(max, progress, &|a, b| {
        key_totals(a, b, max).try_for_each(|c| check_key([a, b, c]))
    })
}

/// The amounts of a key, or `None` if the table is damaged.
pub fn amounts(table: Container<'_>, key: [u32; 3]) -> Option<Vec<u32>> {
    let ([a, b, c], [first, count]) = (key, find_run(table.sections, table.header.max, key)?);
    // After b steps the values repeat.
    let in_b = (0..count.min(b)).map(|step| (first + step * a) % b).flat_map(|y| [y, (c - y) % b]);
    let mut is_reached = vec![false; b as usize + 1];
    in_b.chain([b]).for_each(|y| is_reached[y as usize] = true);
    Some((0..=b).rev().filter(|&y| is_reached[y as usize]).map(|y| c - y).collect())
}

/// The two numbers that a run of neighbouring keys shares.
fn find_run([starts, blocks, runs]: [&[u8]; 3], max: u32, key: [u32; 3]) -> Option<[u32; 2]> {
    let position = position(starts, max, key)?;
    let block: &[u8; BLOCK_BYTES] = blocks.as_chunks().0.get(position / BLOCK_KEYS)?;
    let [a, b, c, d, marks @ ..] = *block;
    let marks_so_far = u64::from_le_bytes(marks) << (BLOCK_KEYS - 1 - position % BLOCK_KEYS);
    let runs_so_far = u32::from_le_bytes([a, b, c, d]).checked_add(marks_so_far.count_ones())?;
    let index = runs_so_far.checked_sub(1)? as usize;
    match max {
        ..=255 => Some(runs.as_chunks().0.get(index)?.map(u32::from)),
        _ => word(runs, index).map(|both| [both & 0xffff, both >> 16]),
    }
}

/// Keys are in order of the larger of A and B, whether that is A, the smaller, and C.
fn position(starts: &[u8], max: u32, [a, b, c]: [u32; 3]) -> Option<usize> {
    let (high, earlier) = (a.max(b), a.min(b) - 1);
    let start = word(starts, 2 * (high as usize - 1) + usize::from(a > b))?;
    // Each earlier pair has a key for every c from `high` to its sum, cut off at the bound.
    let headroom = max - high;
    let uncut = earlier.min(headroom);
    let before = earlier + uncut * (uncut + 1) / 2 + (earlier - uncut) * headroom;
    Some(start.checked_add(before + c - high)? as usize)
}
