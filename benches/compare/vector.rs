//! The rivals with the library's own vector treatment: the same blocks, formulas and instructions,
//! with arithmetic in place of the table, and nothing to check or prove.

use std::hint::{black_box, select_unpredictable as select};

use pourtable::Goal;
use pourtable::table::jugs::block::Block;
use pourtable::table::jugs::cycle::Cycle;
use pourtable::table::jugs::formula::Formula;
use pourtable::table::jugs::rules::key;
use pourtable::table::simd::Instructions::Avx512;
use pourtable::table::simd::{self, LANES, fraction, nearest_quotient, remainder};

use crate::{Row, rivals};

/// The counts of jugs, or with `has_tap` of two jugs and the amount in each row.
pub fn counts(rows: &[Row], goal: Goal, has_tap: bool) -> Vec<Option<u32>> {
    let (mut all, mut block) = (Vec::with_capacity(rows.len()), Block::new(has_tap));
    let (formula, cells) = Formula::of(goal);
    let (mut cells, mut counts) = (cells.map(|cell| [cell; LANES]), [None; LANES]);
    for_each_block(rows, |whole, count| {
        find(whole, &mut block);
        if has_tap {
            cells[0].iter_mut().zip(whole).for_each(|(cell, row)| *cell = row[2]);
        }
        pours(&block, formula, &cells, &mut counts);
        all.extend_from_slice(&counts[..count]);
    });
    all
}

/// Passes `visit` each block, and the number of its rows that are no padding.
pub fn for_each_block(rows: &[Row], mut visit: impl FnMut(&[Row; LANES], usize)) {
    let (blocks, rest) = rows.as_chunks();
    blocks.iter().for_each(|block| visit(block, LANES));
    if !rest.is_empty() {
        visit(&simd::padded(rest), rest.len());
    }
}

#[inline(never)]
fn pours(
    block: &Block<LANES>,
    formula: Formula,
    cells: &[[u32; LANES]; 3],
    counts: &mut [Option<u32>; LANES],
) {
    simd::run(
        Avx512,
        #[inline(always)]
        || block.pours(formula, cells, counts),
    );
}

#[inline(never)]
pub fn find(rows: &[Row; LANES], block: &mut Block<LANES>) {
    simd::run(
        Avx512,
        #[inline(always)]
        || match block.has_tap {
            true => euclid::<true>(rows, block),
            false => euclid::<false>(rows, block),
        },
    );
}

/// The library's `euclid::entry` in each lane, until the slowest has ended. A distance from A + B and
/// its turn share a word, the distance on top.
#[inline(always)]
fn euclid<const HAS_TAP: bool>(rows: &[Row; LANES], block: &mut Block<LANES>) {
    let [a, b, c] = simd::columns(rows);
    let [mut far, mut near, mut is_a_far, mut lacks] = [[0; LANES]; 4];
    for lane in 0..LANES {
        let water = if HAS_TAP { a[lane] + b[lane] } else { c[lane] };
        let key @ [a, b, c] = key([a[lane], b[lane], water]);
        block.set_key(lane, key, water);
        (far[lane], near[lane]) = (a.max(b) << 16 | 1, a.min(b) << 16 | 1);
        (is_a_far[lane], lacks[lane]) = (u32::from(b > a), a + b - c);
    }
    let (mut open_far, mut open_near, mut open_is_a_far) = (far, near, is_a_far);
    // With `select`, these would become masked stores, which make it 2.6 times as slow with AVX2.
    let ones = black_box(u32::MAX);
    let update = |is_new: bool, new: u32, old: u32| old ^ (old ^ new) & select(is_new, ones, 0);
    let mut is_any_left: u32 = 1;
    while is_any_left != 0 {
        is_any_left = 0;
        for lane in 0..LANES {
            let (one, other, is_a) = (far[lane], near[lane], is_a_far[lane]);
            let is_left = one >> 16 != other >> 16;
            if !HAS_TAP {
                let is_open = is_left & (one >> 16 >= lacks[lane]);
                open_far[lane] = update(is_open, one, open_far[lane]);
                open_near[lane] = update(is_open, other, open_near[lane]);
                open_is_a_far[lane] = update(is_open, is_a, open_is_a_far[lane]);
            }
            let next = stepped(one, other, floor((one >> 16) - 1, other >> 16));
            (far[lane], near[lane]) = (update(is_left, other, one), update(is_left, next, other));
            is_a_far[lane] = is_a ^ u32::from(is_left);
            is_any_left |= u32::from(is_left & (next >> 16 != other >> 16));
        }
    }
    for lane in 0..LANES {
        let ([a, b, _], lack) = (block.key(lane), lacks[lane]);
        let (gcd, period) = (far[lane] >> 16, (far[lane] + near[lane]) & 0xffff);
        let inverse = select(is_a_far[lane] == 1, near[lane], far[lane]) & 0xffff;
        let cycle =
            Cycle { gcd, period, per_gcd: fraction(1, gcd), per_litre: fraction(inverse, a + b) };
        let (far, near, is_a) = (open_far[lane], open_near[lane], open_is_a_far[lane] == 1);
        let far = stepped(far, near, floor((far >> 16).saturating_sub(lack), near >> 16) + 1);
        let stop = |stop: u32| select(HAS_TAP | (lack <= gcd), gcd << 16 | period, stop);
        let (one, other) = (stop(select(is_a, far, near)), stop(select(is_a, near, far)));
        block.set_cycle(lane, cycle);
        block.set_walks(lane, [(one & 0xffff) - 1, (other & 0xffff) - 1], [one >> 16, other >> 16]);
    }
}

/// `far`, after so many steps of `near`: less distance, and more turns.
#[inline(always)]
fn stepped(far: u32, near: u32, times: u32) -> u32 {
    far.wrapping_add(times.wrapping_mul((near & 0xffff).wrapping_sub(near & !0xffff)))
}

/// The nearest whole number to a quotient that is lowered by nearly a half.
#[inline(always)]
fn floor(numerator: u32, denominator: u32) -> u32 {
    nearest_quotient(2 * numerator + 1 + denominator, 2 * denominator) - 1
}

/// Like the library, it first rules out the piles that their sum's odd factor does not divide.
pub fn stones(rows: &[Row]) -> Vec<Option<u32>> {
    let mut all: Vec<Option<u32>> = Vec::with_capacity(rows.len());
    for_each_block(rows, |whole, count| {
        let mut may_be = [0_u8; LANES];
        simd::run(
            Avx512,
            #[inline(always)]
            || {
                let [a, b, c] = simd::columns(whole);
                for lane in 0..LANES {
                    let sum = a[lane] + b[lane] + c[lane];
                    let factor = nearest_quotient(sum, 3 * (sum & sum.wrapping_neg())).max(1);
                    let left =
                        remainder(sum, 3) | remainder(a[lane], factor) | remainder(b[lane], factor);
                    may_be[lane] = u8::from(left == 0);
                }
            },
        );
        let start = all.len();
        all.resize(start + count, None);
        for lane in memchr::memchr_iter(1, &may_be[..count]) {
            all[start + lane] = rivals::stones_formula(whole[lane]).then_some(0);
        }
    });
    all
}
