//! The BFS that the tables come from. It is lean: it keeps distances, and not the way.

use crate::jugs::rules;

/// One search at a time, in arrays that are kept for the next.
pub struct Bfs {
    key: [u32; 3],
    /// For each pair of amounts in A and B: `start` plus its distance, or less if it is unreached.
    /// Each search starts above the last, so that nothing needs clearing.
    stamps: Vec<u32>,
    start: u32,
    next_start: u32,
    /// The amounts in A and B, and the stamp.
    queue: Vec<[u32; 3]>,
    found: usize,
}

impl Bfs {
    /// For keys in which neither A nor B is above `most`.
    pub fn new(most: u32) -> Self {
        let side = most as usize + 1;
        // The states lie on the five edges where a jug is empty or full.
        let queue = vec![[0; 3]; 5 * side];
        Self { key: [0; 3], stamps: vec![0; side * side], start: 0, next_start: 1, queue, found: 0 }
    }

    /// Finds the distance of every state, by trying all six pours from each.
    #[inline(never)]
    pub fn search(&mut self, key: [u32; 3]) {
        let (stamps, queue, start) = (&mut self.stamps[..], &mut self.queue[..], self.next_start);
        let water = key[2];
        stamps[0] = start;
        queue[0] = [0, 0, start];
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let [x, y, stamp] = queue[head];
            head += 1;
            for [x, y, _] in rules::after_each_pour(key, [x, y, water - x - y]) {
                let seen = &mut stamps[place(key, [x, y])];
                if *seen < start {
                    *seen = stamp + 1;
                    queue[tail] = [x, y, stamp + 1];
                    tail += 1;
                }
            }
        }
        self.found = tail;
        (self.key, self.start, self.next_start) = (key, start, queue[tail - 1][2] + 1);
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

    /// The number of states with A empty, and with B empty.
    pub fn count_empty(&self) -> [usize; 2] {
        let add = |[in_a, in_b]: [usize; 2], &[x, y, _]: &[u32; 3]| {
            [in_a + usize::from(x == 0), in_b + usize::from(y == 0)]
        };
        self.queue[..self.found].iter().fold([0; 2], add)
    }
}

#[inline(always)]
fn place([_, b, _]: [u32; 3], [x, y]: [u32; 2]) -> usize {
    (x * (b + 1) + y) as usize
}
