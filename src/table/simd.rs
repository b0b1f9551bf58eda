//! What lets lookups run side by side.
//!
//! There are no intrinsics. A formula is plain code with no branch, and the compiler vectorises the
//! loop that applies it to each lane of a block. A single jugs lookup is a block with one lane.

use alloc::vec::Vec;

use crate::Error;

/// The rows in a block.
pub const LANES: usize = 64;

/// Fewer rows than this take less time one by one.
const MIN_LANES: usize = 12;

/// The vector instructions that a batch may use, if the processor has them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Instructions {
    /// Those that every processor of its kind has, such as SSE2 or NEON.
    Baseline,
    Avx2,
    Avx512,
}

/// Runs `work` with the best instructions up to `limit`. Only what is inlined into it gains by them.
#[inline(always)]
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[expect(unsafe_code, reason = "these instructions more than halve the time of a batch")]
pub fn run<T>(limit: Instructions, work: impl FnOnce() -> T) -> T {
    cpufeatures::new!(avx2, "avx2", "bmi1", "bmi2", "lzcnt");
    cpufeatures::new!(avx512, "avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl");

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
    fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,avx512f,avx512bw,avx512cd,avx512dq,avx512vl")]
    fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    // SAFETY: each call follows the checks that the processor has its features.
    if limit == Instructions::Baseline || !avx2::get() {
        work()
    } else if limit == Instructions::Avx2 || !avx512::get() {
        unsafe { with_avx2(work) }
    } else {
        unsafe { with_avx512(work) }
    }
}

/// Other processors have only their baseline.
#[inline(always)]
#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
pub fn run<T>(_: Instructions, work: impl FnOnce() -> T) -> T {
    work()
}

/// One question, put to a block of rows or to a single one.
pub trait Lookup {
    type Answer: Copy + Default;

    /// Answers the rows from the index `start` on, or gives up and returns false.
    fn block(
        &mut self,
        start: usize,
        rows: &[[u32; 3]; LANES],
        answers: &mut [Self::Answer; LANES],
    ) -> bool;

    /// This finds the row and the cause of an error, once a block has given up.
    fn single(&self, index: usize, row: [u32; 3]) -> Result<Self::Answer, Error>;
}

/// Replaces `answers` with those of the rows, as far as the first that has none.
pub fn answer_rows<T: Copy + Default>(
    lookup: &mut impl Lookup<Answer = T>,
    rows: &[[u32; 3]],
    answers: &mut Vec<T>,
) -> Result<(), Error> {
    answers.clear();
    answers.reserve(rows.len());
    let mut found: Option<[T; LANES]> = None;
    for (start, rows) in (0..).step_by(LANES).zip(rows.chunks(LANES)) {
        if rows.len() >= MIN_LANES {
            let found = found.get_or_insert([T::default(); LANES]);
            let whole = match rows.try_into() {
                Ok(whole) => whole,
                Err(_) => &padded(rows),
            };
            if lookup.block(start, whole, found) {
                answers.extend_from_slice(&found[..rows.len()]);
                continue;
            }
        }
        for (index, &row) in (start..).zip(rows) {
            answers.push(lookup.single(index, row).map_err(|error| error.in_row(index))?);
        }
    }
    Ok(())
}

/// The first items, and if they are too few for a block, copies of the very first.
pub fn padded<T: Copy>(items: &[T]) -> [T; LANES] {
    let (mut block, count) = ([items[0]; LANES], items.len().min(LANES));
    block[..count].copy_from_slice(&items[..count]);
    block
}

/// The columns of some rows.
#[inline(always)]
pub fn columns<const N: usize>(rows: &[[u32; 3]; N]) -> [[u32; N]; 3] {
    let mut columns = [[0; N]; 3];
    for (lane, row) in rows.iter().enumerate() {
        [columns[0][lane], columns[1][lane], columns[2][lane]] = *row;
    }
    columns
}

/// Whether each number is from 1 to `max`.
#[inline(always)]
pub fn are_in_range(numbers: &[u32], max: u32) -> bool {
    numbers.iter().fold(0, |most, number| number.wrapping_sub(1).max(most)) < max
}

/// Vector units divide only floats, so no number below may pass this. An `f32` then holds it exactly,
/// with room to round. A cast back would saturate, which stops the vectoriser, so they read the bits.
pub const MAX_OPERAND: u32 = 1 << 22;

#[inline(always)]
fn ratio(numerator: u32, denominator: u32) -> f32 {
    numerator as i32 as f32 / denominator as i32 as f32
}

/// The quotient, rounded to the nearest whole number. Adding 2²³ leaves that in the last bits.
#[inline(always)]
pub fn nearest_quotient(numerator: u32, denominator: u32) -> u32 {
    (ratio(numerator, denominator) + (1 << 23) as f32).to_bits() % (1 << 23)
}

/// `numerator % denominator`. A quotient that was rounded up leaves a negative rest, which wraps.
#[inline(always)]
pub fn remainder(numerator: u32, denominator: u32) -> u32 {
    let rest =
        numerator.wrapping_sub(nearest_quotient(numerator, denominator).wrapping_mul(denominator));
    rest.min(rest.wrapping_add(denominator))
}

/// A ratio up to 1, in units of 2⁻³² and so modulo 1. Adding 1 leaves it in the last 23 bits, so it is
/// off by less than 10⁻⁷.
#[inline(always)]
pub fn fraction(numerator: u32, denominator: u32) -> u32 {
    (ratio(numerator, denominator) + 1.0).to_bits() << 9
}
