//! Reads clean rows with no branch on the length of a number, as those cannot be predicted.
//!
//! Where a row's digits stand gives its [`Shape`], and the shape gives each digit's place value.

use wide::bytemuck::cast;
use wide::{i16x8, i32x4, u8x16};

use super::Row;

const MAX_DIGITS: usize = 4;

/// A clean row fits in the first 16 bytes. The rest lets a word be read anywhere in those.
type Window = [u8; 20];

/// Adds the clean rows at the start of `text` to `rows`, and returns the bytes that they take.
///
/// A clean row is three numbers from 1 to their `limits`, of up to four digits with no 0 in front,
/// the first row's separator twice, and LF or CRLF.
/// Anything else, and the last few bytes, is left for the general path.
#[inline(never)]
pub fn read_clean_rows(text: &[u8], limits: Row, rows: &mut Vec<Row>) -> usize {
    let [a, b, c] = limits.map(|limit| limit.min(9999) as i32);
    let (mut rest, most) = (text, i32x4::from_array([a, b, c, 0]));
    let first_other = text.iter().take(MAX_DIGITS + 1).find(|byte| !byte.is_ascii_digit());
    let Some(&separator @ (b' ' | b'\t' | b',' | b';' | b'|')) = first_other else { return 0 };
    while let Some((row, length)) =
        rest.first_chunk().and_then(|next| clean_row(next, separator, most))
    {
        rows.push(row);
        rest = &rest[length..];
    }
    text.len() - rest.len()
}

#[inline(always)]
fn clean_row(text: &Window, separator: u8, most: i32x4) -> Option<(Row, usize)> {
    let bytes = u8x16::from_array(std::array::from_fn(|index| text[index]));
    let places = |byte: u8| bytes.simd_eq(u8x16::splat(byte)).to_bitmask();
    let line_feeds = places(b'\n') | 1 << 16;
    let (line, line_feed) = (line_feeds ^ (line_feeds - 1), line_feeds.trailing_zeros() as usize);
    let values = bytes - u8x16::splat(b'0');
    let digits = values.min(u8x16::splat(9)).simd_eq(values).to_bitmask() & line;

    let shape = &SHAPES[usize::from(SLOTS[slot(digits)]) % SHAPES.len()];
    if shape.digits != digits || shape.separators != places(separator) & line {
        return None;
    }
    let [after_a, after_b, after_c] = shape.ends.map(|end| usize::from(end % 16));
    if after_c != line_feed && text[after_c..][..2] != *b"\r\n" {
        return None;
    }

    let word = |start: usize| -> [u8; 4] { std::array::from_fn(|byte| text[start + byte]) };
    let pairs: i16x8 = cast([word(0), word(after_a + 1), word(after_b + 1), [0; 4]]);
    let [low, high] = [pairs, pairs >> 8].map(|bytes: i16x8| bytes & i16x8::splat(0x0f));
    let [even, odd] = if cfg!(target_endian = "little") { [low, high] } else { [high, low] };
    let numbers = even.dot(shape.place_values[0]) + odd.dot(shape.place_values[1]);
    let is_out = numbers.simd_lt(shape.least) | numbers.simd_gt(most);
    let [a, b, c, _] = cast(numbers);
    (is_out.to_bitmask() == 0).then_some(([a, b, c], line_feed + 1))
}

/// The lengths of a row's three numbers, in the forms that `clean_row` needs.
#[derive(Clone, Copy)]
struct Shape {
    /// A bit for each byte of the row that is a digit, and for the two between the numbers.
    digits: u32,
    separators: u32,
    /// The index after each number.
    ends: [u8; 3],
    /// For the four bytes at the start of each number: those of the even bytes, then of the odd.
    place_values: [i16x8; 2],
    /// The least numbers of those lengths.
    least: i32x4,
}

impl Shape {
    const fn new(lengths: [usize; 3]) -> Self {
        let (mut digits, mut ends, mut places) = (0, [0; 3], [[0; 8]; 2]);
        let (mut number, mut start, mut least) = (0, 0, [0; 4]);
        while number < 3 {
            let (length, mut byte) = (lengths[number], 0);
            while byte < length {
                digits |= 1 << (start + byte);
                places[byte % 2][2 * number + byte / 2] = 10_i16.pow((length - 1 - byte) as u32);
                byte += 1;
            }
            ends[number] = (start + length) as u8;
            least[number] = 10_i32.pow(length as u32 - 1);
            start += length + 1;
            number += 1;
        }
        let place_values = [i16x8::from_array(places[0]), i16x8::from_array(places[1])];
        Self {
            digits,
            separators: 1 << ends[0] | 1 << ends[1],
            ends,
            place_values,
            least: i32x4::from_array(least),
        }
    }
}

/// Any multiplier will do that gives each shape a slot of its own, which `SLOTS` asserts.
const fn slot(digits: u32) -> usize {
    (digits.wrapping_mul(0x7be4_417b) >> 24) as usize
}

static SHAPES: [Shape; MAX_DIGITS.pow(3)] = {
    const N: usize = MAX_DIGITS;
    let (mut shapes, mut index) = ([Shape::new([1; 3]); N * N * N], 0);
    while index < shapes.len() {
        shapes[index] = Shape::new([index / N / N + 1, index / N % N + 1, index % N + 1]);
        index += 1;
    }
    shapes
};

/// For each slot, the index of its shape.
static SLOTS: [u8; 256] = {
    let (mut slots, mut index) = ([u8::MAX; 256], 0);
    while index < SHAPES.len() {
        assert!(slots[slot(SHAPES[index].digits)] == u8::MAX);
        slots[slot(SHAPES[index].digits)] = index as u8;
        index += 1;
    }
    slots
};
