//! Lays out the jugs table.

use crate::container::Puzzle;
use crate::internal::generate::seal::seal;
use crate::jugs::litres::Litres;
use crate::jugs::run::Run;
use crate::jugs::table::{BLOCK_BYTES, BLOCK_KEYS, NARROW_MAX};

/// The run that best covers `rooms`. The caller must check that it decodes to them.
pub fn fit([a, b, c]: [u32; 3], rooms: &Litres) -> Run {
    let add = |y: u32, stride: u32| if y + stride >= b { y + stride - b } else { y + stride };
    let period = b / num_integer::gcd(a, b);
    let reach = |stride: u32, most: u32| -> u32 {
        let (mut y, mut mirror) = (0, c % b);
        let next_belongs = |_: &u32| {
            (y, mirror) = (add(y, stride), add(mirror, b - stride));
            rooms.contains(b - y) && rooms.contains(b - mirror)
        };
        (0..most).take_while(next_belongs).count() as u32
    };
    let backward = b - a % b;
    let ahead = reach(a % b, period - 1);
    let behind = reach(backward, period - 1 - ahead);
    let (mut first, mut count) = (behind * backward % b, behind + 1 + ahead);
    // If `c - y` retraces the whole cycle of `y`, half a turn lists it all, in half the time.
    if count == period
        && let Some(mirror) = (0..period).find(|steps| steps * a % b == c % b)
    {
        (first, count) = (mirror.div_ceil(2) * a % b, period / 2 + 1);
    }
    Run { first: first as u16, count: count as u16 }
}

/// The entries of a group of keys, in order.
#[derive(Default)]
pub struct Group {
    /// Each run, and the number of keys that share it.
    pub runs: Vec<(Run, u32)>,
}

impl Group {
    /// Each key's entry.
    pub fn entries(&self) -> impl Iterator<Item = Run> {
        self.runs.iter().flat_map(|&(run, keys)| std::iter::repeat_n(run, keys as usize))
    }
}

/// Writes a file from the two groups of each `high` from 1 to `max`.
pub fn write(max: u32, groups: &[Group]) -> Vec<u8> {
    let (mut starts, mut marks, mut runs) = (Vec::<u8>::new(), Vec::<u64>::new(), Vec::<u8>::new());
    let mut position: usize = 0;
    for group in groups {
        starts.extend((position as u32).to_le_bytes());
        for &(run, keys) in &group.runs {
            marks.resize((position + keys as usize).div_ceil(BLOCK_KEYS), 0);
            marks[position / BLOCK_KEYS] |= 1 << (position % BLOCK_KEYS);
            position += keys as usize;
            if max <= NARROW_MAX {
                runs.extend([run.first as u8, run.count as u8]);
            } else {
                runs.extend([run.first.to_le_bytes(), run.count.to_le_bytes()].as_flattened());
            }
        }
    }
    let mut blocks: Vec<u8> = Vec::with_capacity(marks.len() * BLOCK_BYTES);
    let mut runs_before: u32 = 0;
    for bits in marks {
        blocks.extend(runs_before.to_le_bytes());
        blocks.extend(bits.to_le_bytes());
        runs_before += bits.count_ones();
    }
    seal(Puzzle::Jugs, max, [&starts, &blocks, &runs])
}
