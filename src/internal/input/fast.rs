//! Reads runs of clean rows with no branch on the length of a number, as those cannot be predicted.
//!
//! A clean row has a cell for each heading, no quote or `#`, and LF or CRLF at its end. The cells that
//! are read have up to four digits, with no 0 in front. All else is left for the general path.

use wide::bytemuck::cast;
use wide::{i16x8, i32x4, u8x16};

use super::Row;
use super::lines::BYTE_ORDER_MARK;

const MAX_CELLS: usize = 64;
const MAX_LINE: usize = 4096;
/// So many rows and their answers stay in the fastest cache.
const MAX_ROWS: usize = 512;

/// Where the numbers of a clean row are, and what they may be.
pub struct Layout {
    pub separator: u8,
    pub width: usize,
    /// The three numbers, and a fourth if one is wanted too.
    pub columns: [usize; 3],
    pub extra: Option<usize>,
    pub limits: Row,
}

/// Clean rows, and the number in the extra column of each, if there is one.
pub struct CleanRows {
    /// A row is stored as four numbers, of which the next row overwrites the last.
    numbers: [u32; 3 * MAX_ROWS + 1],
    extras: [u32; MAX_ROWS],
    count: usize,
    has_extras: bool,
}

impl CleanRows {
    pub(super) fn new() -> Self {
        Self { numbers: [0; 3 * MAX_ROWS + 1], extras: [0; MAX_ROWS], count: 0, has_extras: false }
    }

    pub fn rows(&self) -> &[Row] {
        &self.numbers.as_chunks().0[..self.count]
    }

    pub fn extras(&self) -> &[u32] {
        &self.extras[..if self.has_extras { self.count } else { 0 }]
    }
}

/// Replaces `clean` with the clean rows at the start of `text`, and returns the bytes they take.
#[inline(never)]
pub fn read(text: &[u8], layout: &Layout, clean: &mut CleanRows) -> usize {
    let &Layout { separator, width, columns: [a, b, c], extra, .. } = layout;
    if (width, [a, b, c]) == (3, [0, 1, 2]) {
        return read_with(text, layout, clean, |rest| split_bare(rest, separator));
    }
    let (mut starts, columns) = ([0; MAX_CELLS], [a, b, c, extra.unwrap_or(a)]);
    read_with(text, layout, clean, |rest| {
        let next = split(rest, separator, width, &mut starts)?;
        let start = |column: usize| starts[column % MAX_CELLS];
        Some((columns.map(|column| [start(column), start(column + 1)]), next))
    })
}

/// Where each of four cells starts and where the one after it does, and where the next line starts.
type Split = ([[usize; 2]; 4], usize);

#[inline(always)]
fn read_with(
    text: &[u8],
    layout: &Layout,
    clean: &mut CleanRows,
    mut split: impl FnMut(&[u8]) -> Option<Split>,
) -> usize {
    let [a, b, c] = layout.limits.map(|limit| limit.min(9999) as i32);
    let (mut rest, most) = (text, i32x4::from_array([a, b, c, 9999]));
    let mut count: usize = 0;
    while count < MAX_ROWS
        && let Some((cells, next)) = split(rest)
        && let Some(numbers) = numbers(rest, cells, most)
    {
        clean.numbers[3 * count..][..4].copy_from_slice(&numbers);
        clean.extras[count] = numbers[3];
        (count, rest) = (count + 1, &rest[next..]);
    }
    (clean.count, clean.has_extras) = (count, layout.extra.is_some());
    text.len() - rest.len()
}

/// For just three cells, which fit in one vector. That takes half the time of `split`.
#[inline(always)]
fn split_bare(text: &[u8], separator: u8) -> Option<Split> {
    let window: &[u8; 20] = text.first_chunk()?;
    let bytes = u8x16::from_array(*window.first_chunk()?);
    let places = |byte: u8| bytes.simd_eq(u8x16::splat(byte)).to_bitmask();
    let after = |places: u32| (places | 1 << 15).trailing_zeros() as usize + 1;
    let (separators, line_feeds) = (places(separator), places(b'\n'));
    let (b, c) = (after(separators), after(separators & separators.wrapping_sub(1)));
    let next = after(line_feeds);
    let end = next - usize::from(places(b'\r') << 2 >> next & 1 == 1);
    (line_feeds != 0).then_some(([[0, b], [b, c], [c, end], [0, b]], next))
}

/// Notes where each cell of the first line starts, and where one more would. Returns where the
/// next line starts.
#[inline(always)]
fn split(
    text: &[u8],
    separator: u8,
    width: usize,
    starts: &mut [usize; MAX_CELLS],
) -> Option<usize> {
    let (mut cells, mut offset) = (1, 0);
    let end = loop {
        let bytes = u8x16::from_array(*text.get(offset..)?.first_chunk()?);
        let is = |byte: u8| bytes.simd_eq(u8x16::splat(byte));
        let stops = (is(b'\n') | is(b'\r') | is(b'"') | is(b'#')).to_bitmask();
        let mut separators = is(separator).to_bitmask() & (stops ^ stops.wrapping_sub(1));
        while separators != 0 {
            starts[cells % MAX_CELLS] = offset + separators.trailing_zeros() as usize + 1;
            (cells, separators) = (cells + 1, separators & (separators - 1));
        }
        if stops != 0 {
            break offset + stops.trailing_zeros() as usize;
        }
        offset = Some(offset + 16).filter(|&next| next < MAX_LINE)?;
    };
    starts[cells % MAX_CELLS] = end + 1;
    match text[end..] {
        _ if cells != width || width >= MAX_CELLS || text.starts_with(BYTE_ORDER_MARK) => None,
        [b'\n', ..] => Some(end + 1),
        [b'\r', b'\n', ..] => Some(end + 2),
        _ => None,
    }
}

/// Reads four cells at once.
#[inline(always)]
fn numbers(text: &[u8], cells: [[usize; 2]; 4], most: i32x4) -> Option<[u32; 4]> {
    let digits = |[start, next]: [usize; 2]| {
        let word = u32::from_le_bytes(*text.get(start..)?.first_chunk()?) ^ 0x3030_3030;
        let padding = (start + 5).wrapping_sub(next);
        (padding < 4 && word as u8 != 0).then(|| (word << (8 * padding)).to_le())
    };
    let digits = [digits(cells[0])?, digits(cells[1])?, digits(cells[2])?, digits(cells[3])?];
    let (bytes, pairs): (u8x16, i16x8) = (cast(digits), cast(digits));
    let [low, high] = [pairs & i16x8::splat(0xff), pairs >> 8];
    let [tens, units] = if cfg!(target_endian = "little") { [low, high] } else { [high, low] };
    let numbers = (tens * 10 + units).dot(i16x8::from_array([100, 1, 100, 1, 100, 1, 100, 1]));
    let are_digits = bytes.min(u8x16::splat(9)).simd_eq(bytes).to_bitmask() == 0xffff;
    (are_digits && numbers.simd_gt(most).to_bitmask() == 0).then(|| cast(numbers))
}
