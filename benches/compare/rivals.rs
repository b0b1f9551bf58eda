//! The ways to answer without a table. They share no code with the library, so the tests also
//! use them to check it.

/// Solvable exactly when sum / gcd is 3 times a power of two.
pub fn stones_formula([a, b, c]: [u32; 3]) -> bool {
    let sum = a + b + c;
    if !sum.is_multiple_of(3) {
        return false;
    }
    // Then the gcd must hold every odd factor of sum / 3, but not the last 3 of the sum.
    let odd = (sum / 3) >> sum.trailing_zeros();
    let divides_all = |divisor: u32| a.is_multiple_of(divisor) && b.is_multiple_of(divisor);
    divides_all(odd) && !divides_all(3 * odd)
}

/// Adds A's worth to B's contents, and takes it away, for as long as C can fill A.
pub fn jugs_formula([a, b, c]: [u32; 3], mut emit: impl FnMut(u32)) {
    let (a, b) = (a.min(c), b.min(c));
    let mut rooms: [u64; 4] = [1, 0, 0, 0];
    let mut mark = |y: u32| rooms[(b - y) as usize / 64 % 4] |= 1 << ((b - y) % 64);
    let wrap = |y: u32| if y >= b { y - b } else { y };
    let (stride, rest, runs_dry) = (a % b, c % b, a + b > c);
    let mut walk = |mut y: u32, stride: u32, takes_last: bool| {
        for _ in 0..b {
            let is_last = y + a > c;
            if takes_last || !is_last {
                mark(y);
                if runs_dry {
                    mark(wrap(rest + b - y));
                }
            }
            y = wrap(y + stride);
            if is_last || y == 0 {
                break;
            }
        }
    };
    walk(0, stride, true);
    if runs_dry {
        walk(wrap(b - stride), wrap(b - stride), false);
    }
    for (word, mut bits) in (0..=b / 64).zip(rooms) {
        while bits != 0 {
            emit(c - b + 64 * word + bits.trailing_zeros());
            bits &= bits - 1;
        }
    }
}

/// The usual solution of POUR1, for a goal from 1 to the larger jug: keep filling one jug and pouring it
/// into the other. The second way stops when it is no longer the better one.
pub fn tap_by_pouring([a, b, goal]: [u32; 3]) -> Option<u32> {
    let pour = |from: u32, to: u32, best: u32| {
        let (mut source, mut target, mut moves) = (from, 0, 1);
        while source != goal && target != goal && moves < best {
            (source, target) = match (source, target) {
                (0, _) => (from, target),
                _ if target == to => (source, 0),
                _ => (source - source.min(to - target), to.min(source + target)),
            };
            moves += 1;
        }
        moves
    };
    goal.is_multiple_of(num_integer::gcd(a, b)).then(|| pour(b, a, pour(a, b, u32::MAX)))
}

/// A forward BFS whose arrays are kept from one input to the next.
pub struct Bfs {
    /// The round in which each pair of amounts in A and B was last seen.
    seen: Vec<u32>,
    round: u32,
    width: usize,
    /// Each state, and its distance.
    queue: Vec<([u32; 2], u32)>,
}

impl Bfs {
    /// For states in which no amount passes `most`.
    pub fn new(most: u32) -> Self {
        let width = most as usize + 1;
        Self { seen: vec![0; width * width], round: 0, width, queue: Vec::new() }
    }

    pub fn stones(&mut self, [a, b, c]: [u32; 3]) -> bool {
        let sum = a + b + c;
        if !sum.is_multiple_of(3) {
            return false;
        }
        let even_out = |p: u32, q: u32| if p < q { [2 * p, q - p] } else { [p - q, 2 * q] };
        let is_goal = |state: [u32; 2]| state == [sum / 3; 2];
        let moves = self.search([a, b], is_goal, |[x, y]| {
            let z = sum - x - y;
            let or_stay = |is_move: bool, next: [u32; 2]| if is_move { next } else { [x, y] };
            [
                or_stay(x != y, even_out(x, y)),
                or_stay(x != z, [even_out(x, z)[0], y]),
                or_stay(y != z, [x, even_out(y, z)[0]]),
            ]
        });
        moves.is_some()
    }

    pub fn jugs(&mut self, [a, b, c]: [u32; 3], emit: impl FnMut(u32)) {
        self.pour([a, b, c], |_| false);
        let reached = (0..=b.min(c)).rev().filter(|&y| self.seen[y as usize] == self.round);
        reached.map(|y| c - y).for_each(emit);
    }

    /// Each amount, and its fewest pours.
    pub fn pour_counts(&mut self, [a, b, c]: [u32; 3], mut emit: impl FnMut(u32, u32)) {
        self.pour([a, b, c], |_| false);
        let mut pours: [u16; 256] = [u16::MAX; 256];
        for &([_, y], distance) in self.queue.iter().filter(|([x, _], _)| *x == 0) {
            pours[y as usize] = distance as u16;
        }
        let reached = (0..=b.min(c)).rev().filter(|&y| pours[y as usize] < u16::MAX);
        reached.for_each(|y| emit(c - y, pours[y as usize].into()));
    }

    /// Each state with its distance, nearest first.
    #[cfg(test)]
    #[allow(dead_code, reason = "only the tests ask for this")]
    pub fn states(&mut self, jugs: [u32; 3]) -> Vec<([u32; 3], u32)> {
        self.pour(jugs, |_| false);
        self.queue.iter().map(|&([x, y], distance)| ([x, y, jugs[2] - x - y], distance)).collect()
    }

    /// The fewest pours to a state that is wanted. It stops there.
    pub fn fewest(&mut self, jugs: [u32; 3], is_goal: impl Fn([u32; 3]) -> bool) -> Option<u32> {
        self.pour(jugs, |[x, y]| is_goal([x, y, jugs[2] - x - y]))
    }

    fn pour(&mut self, [a, b, c]: [u32; 3], is_goal: impl Fn([u32; 2]) -> bool) -> Option<u32> {
        self.search([0, 0], is_goal, |[x, y]| {
            let (z, into_b, into_a) = (c - x - y, x.min(b - y), y.min(a - x));
            let between = [[x - into_b, y + into_b], [x + into_a, y - into_a]];
            [between[0], between[1], [0, y], [x, 0], [a.min(x + z), y], [x, b.min(y + z)]]
        })
    }

    fn search<const N: usize>(
        &mut self,
        start: [u32; 2],
        is_goal: impl Fn([u32; 2]) -> bool,
        neighbours: impl Fn([u32; 2]) -> [[u32; 2]; N],
    ) -> Option<u32> {
        self.round += 1;
        self.queue.clear();
        self.visit(start, 0);
        for head in 0.. {
            let &(state, distance) = self.queue.get(head)?;
            if is_goal(state) {
                return Some(distance);
            }
            neighbours(state).into_iter().for_each(|next| self.visit(next, distance + 1));
        }
        None
    }

    #[inline(always)]
    fn visit(&mut self, [x, y]: [u32; 2], distance: u32) {
        let seen = &mut self.seen[x as usize * self.width + y as usize];
        if *seen != self.round {
            *seen = self.round;
            self.queue.push(([x, y], distance));
        }
    }
}
