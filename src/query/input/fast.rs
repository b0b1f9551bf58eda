//! Reads lines of strict CSV on vector instructions, and with no branch on the length of a number,
//! as that cannot be predicted.
//!
//! Such a line has a cell for each heading, and LF or CRLF at its end. Its three numbers have up to
//! four digits, and perhaps quotes, a space in front or `.0`. At any other line, the reader takes over.

use wide::bytemuck::cast;
use wide::{i16x8, i32x4, u8x16};

use super::batch::{MAX_ROWS, Store};
use super::cells::Syntax;
use super::header::Header;
use super::lines::BYTE_ORDER_MARK;
use crate::common::question::Row;

const MAX_CELLS: usize = 64;
const MAX_LINE: usize = 4096;

/// Places in a line.
struct Split {
    /// Where the digits of the three numbers start and end, and those of the first other column.
    digits: [[usize; 2]; 4],
    /// The same for the whole cells of the other columns that are read, if there are any.
    others: Option<[[usize; 2]; 2]>,
    /// Where the next line starts.
    next: usize,
}

/// Adds the rows of `text` after the store's last line, and tells whether there were any. Each number
/// is from 1 to its `max`.
pub fn fill(store: &mut Store, text: &[u8], header: &Header, max: Row) -> bool {
    let (separator, width, before) = (header.syntax.separator(), header.names.len(), store.count);
    if header.is_single || header.names[width - 1].is_empty() {
        return false;
    }
    if (width, header.columns) == (3, [0, 1, 2]) {
        fill_with(store, text, max, |rest| split_bare(rest, separator));
    }
    // Each loop takes more lines than the one before, and more time for each.
    if header.syntax == Syntax::Csv(separator) && width < MAX_CELLS {
        let others = header.others.first().zip(header.others.last()).map(|(&one, &two)| [one, two]);
        let table = (separator, width, header.columns, others);
        let mut starts = [0; MAX_CELLS];
        fill_with(store, text, max, |rest| split::<false>(rest, table, &mut starts));
        fill_with(store, text, max, |rest| split::<true>(rest, table, &mut starts));
    }
    store.count > before
}

#[inline(never)]
fn fill_with(
    store: &mut Store,
    text: &[u8],
    max: Row,
    mut split: impl FnMut(&[u8]) -> Option<Split>,
) {
    let [a, b, c] = max.map(|max| max.min(9999) as i32);
    // A number is loaded as the four bytes before its end, so `rest` starts that far before a line.
    let (mut count, mut rest) = (store.count, &text[store.ends[store.count - 1] as usize - 4..]);
    while count < MAX_ROWS
        && let Some(Split { digits, others, next }) = rest.get(4..).and_then(&mut split)
        && let Some((numbers, is_amount)) =
            numbers(rest, digits, i32x4::from_array([a, b, c, 9999]))
    {
        let start = text.len() + 4 - rest.len();
        if let Some(cells) = others {
            store.others[count] = cells.map(|cell| cell.map(|place| (start + place) as u32));
        }
        store.set(count, numbers, is_amount, start + next);
        rest = &rest[next..];
        count += 1;
    }
    store.count = count;
}

/// For just three numbers, which fit in one vector. That takes half the time of `split`.
#[inline(always)]
fn split_bare(text: &[u8], separator: u8) -> Option<Split> {
    let bytes = u8x16::from_array(*text.first_chunk()?);
    let places = |byte: u8| bytes.simd_eq(u8x16::splat(byte)).to_bitmask();
    let first = |places: u32| (places | 1 << 15).trailing_zeros() as usize;
    let (separators, line_feeds) = (places(separator), places(b'\n'));
    let (a, b) = (first(separators), first(separators & separators.wrapping_sub(1)));
    let end = first(line_feeds | places(b'\r') & line_feeds >> 1);
    let next = line_feeds.trailing_zeros() as usize + 1;
    let digits = [[0, a], [a + 1, b], [b + 1, end], [0; 2]];
    (next <= 16).then_some(Split { digits, others: None, next })
}

/// For `width` cells. With `IS_WRAPPED`, they may have quotes, and numbers a space or `.0`.
#[inline(always)]
fn split<const IS_WRAPPED: bool>(
    text: &[u8],
    (separator, width, [a, b, c], others): (u8, usize, [usize; 3], Option<[usize; 2]>),
    starts: &mut [usize; MAX_CELLS],
) -> Option<Split> {
    // Of the byte before a window: whether it is in quotes, closes them, and may precede them.
    let (mut cells, mut was_quoted, mut was_closing, mut was_mark) = (1, 0, 0, 1);
    for offset in (0..MAX_LINE).step_by(16) {
        let bytes = u8x16::from_array(*text.get(offset..)?.first_chunk()?);
        let places = |byte: u8| bytes.simd_eq(u8x16::splat(byte)).to_bitmask();
        let ends = places(b'\n') | places(b'\r');
        let line = (ends ^ ends.wrapping_sub(1)) & 0xffff;
        let (mut separators, quotes) = (places(separator) & line, places(b'"') & line);
        let marks = separators | quotes | ends;
        if IS_WRAPPED {
            // A byte is quoted if an odd number of quotes leads up to it.
            let parity = [1, 2, 4, 8].iter().fold(quotes, |bits, shift| bits ^ bits << shift);
            let quoted = (parity ^ 0_u32.wrapping_sub(was_quoted)) & line;
            let closing = quotes & !quoted;
            let opens_inside = quotes & quoted & !(marks << 1 | was_mark);
            if opens_inside | (closing << 1 | was_closing) & !marks & line | ends & quoted != 0 {
                return None;
            }
            separators &= !quoted;
            (was_quoted, was_closing, was_mark) = (quoted >> 15, closing >> 15, marks >> 15);
        } else if quotes != 0 {
            return None;
        }
        while separators != 0 {
            starts[cells % MAX_CELLS] = offset + separators.trailing_zeros() as usize + 1;
            (cells, separators) = (cells + 1, separators & (separators - 1));
        }
        if ends != 0 {
            let end = offset + ends.trailing_zeros() as usize;
            starts[cells % MAX_CELLS] = end + 1;
            let cell = |at: usize| [starts[at % MAX_CELLS], starts[(at + 1) % MAX_CELLS] - 1];
            let digits = |column: usize| {
                let [start, end] = cell(column);
                let quotes = usize::from(IS_WRAPPED && text[start] == b'"');
                let has_point = IS_WRAPPED && text[..end - quotes].ends_with(b".0");
                let space = usize::from(IS_WRAPPED && text[start] == b' ');
                [start + quotes + space, end - quotes - 2 * usize::from(has_point)]
            };
            let next = if text[end..].starts_with(b"\r\n") { end + 2 } else { end + 1 };
            if cells != width || text[next - 1] != b'\n' || text.starts_with(BYTE_ORDER_MARK) {
                return None;
            }
            let digits =
                [digits(a), digits(b), digits(c), others.map_or([0; 2], |it| digits(it[0]))];
            return Some(Split { digits, others: others.map(|it| it.map(cell)), next });
        }
    }
    None
}

/// Reads four cells at once, and tells whether the last is a number. That one may be 0.
#[inline(always)]
fn numbers(
    text: &[u8],
    [a, b, c, other]: [[usize; 2]; 4],
    most: i32x4,
) -> Option<([u32; 4], bool)> {
    let digits = |[start, end]: [usize; 2]| {
        let mask = [!0 << 24, !0 << 16, !0 << 8, !0].get(end.wrapping_sub(start + 1))?;
        let word = u32::from_le_bytes(*text.get(end..)?.first_chunk()?);
        Some(((word ^ 0x3030_3030) & mask).to_le())
    };
    let digits = [digits(a)?, digits(b)?, digits(c)?, digits(other).unwrap_or(!0)];
    let (bytes, pairs): (u8x16, i16x8) = (cast(digits), cast(digits));
    let [low, high] = [pairs & i16x8::splat(0xff), pairs >> 8];
    let [tens, units] = if cfg!(target_endian = "little") { [low, high] } else { [high, low] };
    let numbers = (tens * 10 + units).dot(i16x8::from_array([100, 1, 100, 1, 100, 1, 100, 1]));
    let are_digits = cast::<_, i32x4>(bytes.saturating_sub(u8x16::splat(9))).simd_eq(i32x4::ZERO);
    let are_in_range = numbers.simd_gt(i32x4::from_array([0, 0, 0, -1])) & !numbers.simd_gt(most);
    let are_right = (are_digits & are_in_range).to_bitmask();
    (are_right & 7 == 7).then(|| (cast(numbers), are_right == 15))
}
