//! Lays out `pours.ptb`, version 2.

use crate::container::Puzzle;
use crate::internal::generate::seal::seal;
use crate::internal::keys::key_totals;
use crate::jugs::pours::{FIELD_BITS, Pair, row_bits};
use crate::jugs::walks::{Cycle, Walks};

/// How the two walks of jugs `low` and `high` grow with C.
pub struct Growth {
    jugs: [u32; 2],
    pair: Pair,
    /// With `low` as A, and as B.
    cycles: [Cycle; 2],
    /// Each C at which the lengths change, and the new ones.
    changes: Vec<(u16, [u16; 2])>,
}

impl Growth {
    pub fn new(low: u32, high: u32) -> Self {
        let gcd = num_integer::gcd(low, high);
        let laps = (0..low).find(|laps| (gcd + laps * high).is_multiple_of(low));
        let pair = Pair { gcd, laps: laps.expect("Bézout's identity holds"), beyond: 0 };
        let cycles = [pair.cycle(low, high), pair.cycle(high, low)];
        let cycles = cycles.map(|cycle| cycle.expect("these are the pair's own numbers"));
        Self { jugs: [low, high], pair, cycles, changes: Vec::new() }
    }

    /// Notes the lengths for the next C.
    pub fn record(&mut self, c: u32, lengths: [u32; 2]) {
        let lengths = lengths.map(|length| length as u16);
        if self.changes.last().is_none_or(|&(_, last)| last != lengths) {
            self.changes.push((c as u16, lengths));
        }
    }

    /// The walks of a key, and of its mirror image.
    pub fn walks(&self, c: u32, [one, other]: [u32; 2]) -> [Walks; 2] {
        let [low, high] = self.jugs;
        [
            Walks { key: [low, high, c], cycle: self.cycles[0], lengths: [one, other] },
            Walks {
                key: [high, low, c],
                cycle: self.cycles[usize::from(low < high)],
                lengths: [other, one],
            },
        ]
    }

    /// The walks of every key that was recorded.
    pub fn every_walks(&self, max: u32) -> impl Iterator<Item = Walks> {
        key_totals(self.jugs[0], self.jugs[1], max).flat_map(|c| {
            let change = self.changes.partition_point(|&(first, _)| u32::from(first) <= c) - 1;
            self.walks(c, self.changes[change].1.map(u32::from))
        })
    }

    /// The next change after those recorded: where C admits the lesser of the totals that stop
    /// the walks. It is 0 if nothing stops them.
    fn beyond(&self) -> u32 {
        let ([low, high], (_, lengths)) = (self.jugs, self.changes[self.changes.len() - 1]);
        let stop = |jug: usize| (u32::from(lengths[jug]) + 1) * self.jugs[jug] % (low + high);
        stop(0).min(stop(1)).saturating_sub(high)
    }
}

/// Writes a file from the growth of every pair, by `high` and then `low`.
pub fn write(max: u32, growths: &[Vec<Growth>]) -> Vec<u8> {
    let [mut starts, mut pairs, mut marks] = <[Vec<u8>; 3]>::default();
    let mut row: u32 = 0;
    for low in 1..=max {
        starts.extend([pairs.len() as u32 / 4, row].map(u32::to_le_bytes).as_flattened());
        // A pair with a larger `high` shares the entry of one of these.
        for high in low..(2 * low).min(max + 1) {
            let growth = &growths[high as usize - 1][low as usize - 1];
            let Pair { gcd, laps, beyond } = Pair { beyond: growth.beyond(), ..growth.pair };
            pairs.extend((gcd | laps << FIELD_BITS | beyond << (2 * FIELD_BITS)).to_le_bytes());

            let end = row + row_bits(low, high - low, max);
            marks.resize(8 * end.div_ceil(64) as usize, 0);
            for &(c, _) in &growth.changes {
                let bit = row + u32::from(c) - high;
                marks[bit as usize / 8] |= 1 << (bit % 8);
            }
            row = end;
        }
    }
    seal(Puzzle::Jugs, 2, max, [&starts, &pairs, &marks])
}
