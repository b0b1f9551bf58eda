//! The BFS that the tables come from. It is lean: it keeps distances, and not the way.

use crate::table::format::Kind;
use crate::table::jugs::rules;

/// The states lie on the five edges where a jug is empty or full.
const MAX_STATES: usize = (5 * (Kind::Jugs.limit() as usize + 1)).next_power_of_two();

/// One search at a time, in arrays that are kept for the next.
pub struct Bfs {
    key: [u32; 3],
    /// For each pair of amounts in A and B: `start` plus its distance, or less if it is unreached.
    /// Each search starts above the last, so that nothing needs clearing.
    stamps: Vec<u32>,
    start: u32,
    next_start: u32,
    /// The amounts in A and B, and the stamp.
    queue: Box<[(u16, u16, u32); MAX_STATES]>,
    found: usize,
}

impl Bfs {
    /// For keys in which neither A nor B is above `most`.
    pub fn new(most: u32) -> Self {
        let stamps = vec![0; (most as usize + 1).pow(2).next_power_of_two()];
        let queue = Box::new([(0, 0, 0); MAX_STATES]);
        Self { key: [0; 3], stamps, start: 0, next_start: 1, queue, found: 0 }
    }

    /// Finds the distance of every state, by trying all six pours from each.
    #[inline(never)]
    pub fn search(&mut self, key: [u32; 3]) {
        // Masks and remainders change no index here. They spare the bounds checks.
        let (mask, start, water) = (self.stamps.len() - 1, self.next_start, key[2]);
        let (stamps, queue) = (&mut self.stamps[..=mask], &mut *self.queue);
        (stamps[0], queue[0]) = (start, (0, 0, start));
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let (x, y, stamp) = queue[head % MAX_STATES];
            let [x, y] = [x, y].map(u32::from);
            head += 1;
            for [x, y, _] in rules::after_each_pour(key, [x, y, water - x - y]) {
                let seen = &mut stamps[place(key, [x, y]) & mask];
                if *seen < start {
                    *seen = stamp + 1;
                    queue[tail % MAX_STATES] = (x as u16, y as u16, stamp + 1);
                    tail += 1;
                }
            }
        }
        self.found = tail;
        (self.key, self.start, self.next_start) = (key, start, queue[tail - 1].2 + 1);
    }

    /// The fewest pours until A and B hold these amounts, which must fit in them.
    #[inline]
    pub fn distance(&self, state: [u32; 2]) -> Option<u32> {
        self.stamps[place(self.key, state)].checked_sub(self.start)
    }

    /// Whether A and B can hold this total between them.
    pub fn reaches(&self, total: u32) -> bool {
        let in_a = total.min(self.key[0]);
        self.distance([in_a, total - in_a]).is_some()
    }

    /// What A and B hold in each state, and its distance, nearest first.
    pub fn states(&self) -> impl Iterator<Item = ([u32; 2], u32)> {
        self.queue[..self.found]
            .iter()
            .map(|&(x, y, stamp)| ([x.into(), y.into()], stamp - self.start))
    }

    /// The number of states with A empty, and with B empty.
    pub fn count_empty(&self) -> [usize; 2] {
        let count = |[in_a, in_b]: [u16; 2], &(x, y, _): &(u16, u16, u32)| {
            [in_a + u16::from(x == 0), in_b + u16::from(y == 0)]
        };
        self.queue[..self.found].iter().fold([0; 2], count).map(usize::from)
    }
}

#[inline(always)]
fn place([_, b, _]: [u32; 3], [x, y]: [u32; 2]) -> usize {
    (x * (b + 1) + y) as usize
}
