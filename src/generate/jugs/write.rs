//! Lays out `pours.ptb`, version 2.

use crate::common::keys::key_totals;
use crate::generate::file::encode;
use crate::table::format::Kind;
use crate::table::jugs::cycle::Cycle;
use crate::table::jugs::entry::{FIELD_BITS, width};
use crate::table::jugs::walks::Walks;

/// How the two walks of jugs `low` and `high` grow with C.
pub struct PairEntry {
    jugs: [u32; 2],
    laps: u32,
    /// With `low` as A, and as B.
    cycles: [Cycle; 2],
    /// Each C at which the lengths change, and the new ones.
    changes: Vec<(u16, [u16; 2])>,
}

impl PairEntry {
    pub fn new(low: u32, high: u32) -> Self {
        let gcd = num_integer::gcd(low, high);
        let laps = (0..low).find(|laps| (gcd + laps * high).is_multiple_of(low));
        let laps = laps.expect("Bézout's identity holds");
        let cycles = [[low, high], [high, low]].map(|jugs| Cycle::new(jugs, gcd, laps).0);
        Self { jugs: [low, high], laps, cycles, changes: Vec::new() }
    }

    /// Notes the lengths for the next C.
    pub fn record(&mut self, c: u32, lengths: [u32; 2]) {
        let lengths = lengths.map(|length| length as u16);
        if self.changes.last().is_none_or(|&(_, last)| last != lengths) {
            self.changes.push((c as u16, lengths));
        }
    }

    /// The walks of a key, and of that with A and B swapped.
    pub fn walks(&self, c: u32, lengths @ [one, other]: [u32; 2]) -> [Walks; 2] {
        let ([low, high], [cycle, swapped]) = (self.jugs, self.cycles);
        let gap = |stop: u32| if stop == 0 { cycle.gcd } else { low + high - stop };
        let gaps = self.stops(lengths).map(gap);
        let walks = Walks { key: [low, high, c], cycle, lengths, gaps };
        let (key, lengths, gaps) = ([high, low, c], [other, one], [gaps[1], gaps[0]]);
        [walks, if low < high { Walks { key, cycle: swapped, lengths, gaps } } else { walks }]
    }

    /// The walks of every key that was recorded.
    pub fn every_walks(&self, max: u32) -> impl Iterator<Item = Walks> {
        let [low, high] = self.jugs;
        let ends = self.changes[1..].iter().map(|&(next, _)| next.into());
        let spans = self.changes.iter().zip(ends.chain([key_totals(low, high, max).end]));
        spans.flat_map(|(&(first, lengths), end)| {
            let both = self.walks(first.into(), lengths.map(u32::from));
            (first.into()..end)
                .flat_map(move |c| both.map(|it| Walks { key: [it.key[0], it.key[1], c], ..it }))
        })
    }

    /// Nothing stops a walk that has a tap, so no lengths are stored for it.
    pub fn with_tap(&self) -> [Walks; 2] {
        self.walks(self.jugs[0] + self.jugs[1], [self.cycles[0].period - 1; 2])
    }

    /// The total after the last of each walk. It is 0 if the walk goes all the way round.
    fn stops(&self, lengths: [u32; 2]) -> [u32; 2] {
        [0, 1].map(|jug| (lengths[jug] + 1) * self.jugs[jug] % (self.jugs[0] + self.jugs[1]))
    }

    /// The next change after those recorded: where C admits the lesser of the totals that stop
    /// the walks. It is 0 if nothing stops them.
    fn beyond(&self) -> u32 {
        let [one, other] = self.stops(self.changes[self.changes.len() - 1].1.map(u32::from));
        one.min(other).saturating_sub(self.jugs[1])
    }
}

/// Writes a file from the entry of every pair, by `high` and then `low`.
pub fn write(max: u32, entries: &[Vec<PairEntry>]) -> Vec<u8> {
    let [mut starts, mut pairs, mut marks] = <[Vec<u8>; 3]>::default();
    let mut row: u32 = 0;
    for low in 1..=max {
        starts.extend([pairs.len() as u32 / 4, row].map(u32::to_le_bytes).as_flattened());
        // A pair with a larger `high` shares the entry of one of these.
        for high in low..(2 * low).min(max + 1) {
            let entry = &entries[high as usize - 1][low as usize - 1];
            let (gcd, laps, beyond) = (entry.cycles[0].gcd, entry.laps, entry.beyond());
            pairs.extend((gcd | laps << FIELD_BITS | beyond << (2 * FIELD_BITS)).to_le_bytes());

            let end = row + width(low, high - low, max);
            marks.resize(8 * end.div_ceil(64) as usize, 0);
            for &(c, _) in &entry.changes {
                let bit = row + u32::from(c) - high;
                marks[bit as usize / 8] |= 1 << (bit % 8);
            }
            row = end;
        }
    }
    encode(Kind::Jugs, 2, max, [&starts, &pairs, &marks])
}
