//! Decodes a key's entry in `pours.ptb`, version 2: how far each of its two walks gets.
//!
//! The steps and the names are those of "The entry" in `docs/format.md`, with `n` and `m` as
//! `lengths`, `e` and `f` as `gaps`, and `g` as the cycle's `gcd`. The answers come from these in
//! `walks.rs` and `amounts.rs`, which also works out `shift`.
//!
//! A block has `N` lanes, with one query in each. Each step is a loop over the lanes, and those that
//! only compute have no branch, so that the compiler can vectorise them.

use core::hint::select_unpredictable as select;

use super::block::Block;
use super::cycle::{Cycle, Turns};
use super::marks::{self, Nearest, Rows};
use super::rules;
use super::walks::Walks;
use crate::table::format::{Kind, word};
use crate::table::simd::remainder;

/// A pair holds three numbers of so many bits: `g`, `laps` and `beyond`.
pub const FIELD_BITS: u32 = 10;
const _: () = assert!(Kind::Jugs.limit() < 1 << FIELD_BITS, "a field may be as large as a jug");

/// Fills a block with the walks of jugs that are in range. `None` means that the table is damaged.
#[inline(always)]
pub fn find<const N: usize>(
    [starts, pairs, marks]: [&[u8]; 3],
    max: u32,
    jugs: &[[u32; N]; 3],
    block: &mut Block<N>,
) -> Option<()> {
    let mut lanes = Lanes { low: [0; N], rest: [0; N], first_bit: [0; N], fields: [0; N] };
    set_keys(jugs, block, &mut lanes);
    read_pairs(starts, pairs, &mut lanes)?;
    let has_cycles = set_cycles(&lanes, block);
    if !is_any_stopped(block) {
        return has_cycles.then_some(());
    }
    let rows = find_rows(&lanes, max, block);
    let nearest = marks::nearest(marks, max, &rows);
    let has_stops = set_stops(&lanes, &rows, &nearest, marks::bit_count(marks), block);
    (has_cycles & has_stops).then_some(())
}

/// Each lane's pair, and what the table has for it.
struct Lanes<const N: usize> {
    low: [u32; N],
    rest: [u32; N],
    first_bit: [u32; N],
    fields: [u32; N],
}

impl<const N: usize> Lanes<N> {
    /// `g`, `laps` and `beyond`.
    #[inline(always)]
    fn fields(&self, lane: usize) -> [u32; 3] {
        let field = |index: u32| (self.fields[lane] >> (index * FIELD_BITS)) % (1 << FIELD_BITS);
        [field(0), field(1), field(2)]
    }
}

/// Step 1, the key, and the `rest` that names its pair.
#[inline(always)]
fn set_keys<const N: usize>([a, b, c]: &[[u32; N]; 3], block: &mut Block<N>, lanes: &mut Lanes<N>) {
    let has_tap = block.has_tap;
    for lane in 0..N {
        let (key @ [ka, kb, _], c) = rules::key_and_water([a[lane], b[lane], c[lane]], has_tap);
        let (low, high) = (ka.min(kb), ka.max(kb));
        block.set_key(lane, key, c);
        lanes.low[lane] = low;
        // For a single lane, an integer division has its result sooner.
        lanes.rest[lane] = if N == 1 { high % low } else { remainder(high, low) };
    }
}

/// Step 2, the pair.
#[inline(always)]
fn read_pairs<const N: usize>(starts: &[u8], pairs: &[u8], lanes: &mut Lanes<N>) -> Option<()> {
    for lane in 0..N {
        let start = u64::from_le_bytes(*starts.as_chunks().0.get(lanes.low[lane] as usize - 1)?);
        let (first_pair, first_bit) = (start as u32, (start >> 32) as u32);
        lanes.fields[lane] = word(pairs, first_pair.checked_add(lanes.rest[lane])? as usize)?;
        lanes.first_bit[lane] = first_bit;
    }
    Some(())
}

/// Step 3, the cycle, with walks that go all the way round it. False if the table is damaged.
#[inline(always)]
fn set_cycles<const N: usize>(lanes: &Lanes<N>, block: &mut Block<N>) -> bool {
    let mut damaged = 0;
    for lane in 0..N {
        let ([ka, kb, _], [g, laps, _]) = (block.key(lane), lanes.fields(lane));
        let (cycle, is_sound) = Cycle::new([ka, kb], g, laps);
        block.set_cycle(lane, cycle);
        block.set_walks(lane, [cycle.period.wrapping_sub(1); 2], [g; 2]);
        damaged |= u32::from(!is_sound);
    }
    damaged == 0
}

/// The end of step 3: whether the walks of any lane stop before they have gone round.
#[inline(always)]
fn is_any_stopped<const N: usize>(block: &Block<N>) -> bool {
    let is_stopped = |Walks { key, cycle, .. }: Walks| u32::from(lack(key) > cycle.gcd);
    (0..N).fold(0, |any, lane| any | is_stopped(block.walks(lane))) != 0
}

/// How much more A and B could hold than there is.
#[inline(always)]
fn lack([ka, kb, kc]: [u32; 3]) -> u32 {
    ka + kb - kc
}

/// Step 4, the row of marks, and the key's place in it. [`marks::nearest`] searches it, in step 5.
#[inline(always)]
fn find_rows<const N: usize>(lanes: &Lanes<N>, max: u32, block: &Block<N>) -> Rows<N> {
    let mut rows = Rows { row: [0; N], width: [0; N], place: [0; N] };
    for lane in 0..N {
        let ([ka, kb, kc], low, rest) = (block.key(lane), lanes.low[lane], lanes.rest[lane]);
        let room = max - low + 1;
        let whole = rest.min(room.saturating_sub(low));
        let bits_before = whole * low + (rest - whole) * (2 * room + 1 - whole - rest) / 2;
        rows.row[lane] = lanes.first_bit[lane].saturating_add(bits_before);
        rows.width[lane] = width(low, rest, max);
        // Only a lane whose walks do not stop can lie beyond its row, and its place is not used.
        rows.place[lane] = (kc - ka.max(kb)).min(rows.width[lane] - 1);
    }
    rows
}

/// The number of bits in a pair's row.
#[inline(always)]
pub fn width(low: u32, rest: u32, max: u32) -> u32 {
    low.min(max - low - rest + 1)
}

/// The end of step 5, and step 6, the stops, for each lane whose walks have any. A damaged entry
/// gives any numbers here, and then the result is false.
#[inline(always)]
fn set_stops<const N: usize>(
    lanes: &Lanes<N>,
    rows: &Rows<N>,
    nearest: &Nearest<N>,
    bits_in_whole_words: u32,
    block: &mut Block<N>,
) -> bool {
    let mut damaged = 0;
    for lane in 0..N {
        let (Walks { key, cycle, .. }, [.., beyond]) = (block.walks(lane), lanes.fields(lane));
        let has_row = rows.row[lane].saturating_add(rows.width[lane]) <= bits_in_whole_words;
        let above = select(nearest.above[lane] < rows.width[lane], nearest.above[lane], beyond);

        let (e, f) = (lanes.low[lane].wrapping_sub(above), above.wrapping_sub(nearest.below[lane]));
        let (turn_e, turn_f) = (cycle.turn(e), cycle.turn(f));
        // After the swap, `e` has the later turn. No turn is above the period.
        let gaps = [select(turn_e < turn_f, f, e), select(turn_e < turn_f, e, f)];
        let n = (cycle.period - turn_e.max(turn_f)).wrapping_sub(1);
        let m = turn_e.min(turn_f).wrapping_sub(1);
        let stopped = Walks { key, cycle, lengths: [n, m], gaps };

        // A single lane gets here only if it is stopped.
        let is_stopped = N == 1 || lack(key) > cycle.gcd;
        // Keeping what step 3 wrote would take a masked store, which is slower than writing it again.
        let lengths = [n, m].map(|length| select(is_stopped, length, cycle.period.wrapping_sub(1)));
        block.set_walks(lane, lengths, gaps.map(|gap| select(is_stopped, gap, cycle.gcd)));
        damaged |= u32::from(is_stopped & !(has_row & is_right(&stopped)));
    }
    damaged == 0
}

/// The checks of steps 6 and 7. They hold only if neither walk passes an earlier stop, so no wrong
/// entry passes them.
#[inline(always)]
fn is_right(
    &Walks { key: key @ [ka, kb, _], cycle, lengths: [n, m], gaps: [e, f] }: &Walks,
) -> bool {
    let is_gap = |gap: u32| (gap.wrapping_sub(1) < lack(key).wrapping_sub(1)) & cycle.has(gap);
    let covered = n.wrapping_add(1).wrapping_mul(f).wrapping_add(m.wrapping_add(1).wrapping_mul(e));
    is_gap(e) & is_gap(f) & (covered == ka + kb)
}
