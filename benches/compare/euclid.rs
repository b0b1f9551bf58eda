//! The library's own formulas, with Euclid's algorithm in place of the table and nothing to prove.
//! What the table gains over these is the table's own.

use std::hint::select_unpredictable as select;

const NEVER: u32 = 1 << 28;

pub struct Walks {
    key: [u32; 3],
    gcd: u32,
    length: u32,
    /// The turn on which the total is `gcd`.
    inverse: u32,
    /// The turn that stops each walk, and how far its total falls short of A + B.
    stops: [u32; 2],
    gaps: [u32; 2],
}

impl Walks {
    #[inline(always)]
    pub fn new([a, b, water]: [u32; 3]) -> Self {
        let (a, b) = (a.min(water), b.min(water));
        let (key, lack) = ([a, b, water.min(a + b)], (a + b).saturating_sub(water));
        // For the walk that is further from A + B, and the other: how far, and on which turn.
        let ([mut far, mut near], mut is_a_far) = ([[a.max(b), 1], [a.min(b), 1]], b > a);
        let mut last_open = (far, near, is_a_far);
        while far[0] != near[0] {
            last_open = select(far[0] >= lack, (far, near, is_a_far), last_open);
            let (times, rest) = ((far[0] - 1) / near[0], (far[0] - 1) % near[0] + 1);
            (far, near, is_a_far) = (near, [rest, far[1] + times * near[1]], !is_a_far);
        }
        let (gcd, length) = (far[0], far[1] + near[1]);
        let inverse = select(is_a_far, near[1], far[1]);
        if lack <= gcd {
            return Self { key, gcd, length, inverse, stops: [length; 2], gaps: [gcd; 2] };
        }
        let (far, near, is_a_far) = last_open;
        let times = (far[0] - lack) / near[0] + 1;
        let far = [far[0] - times * near[0], far[1] + times * near[1]];
        let (one, other) = (select(is_a_far, far, near), select(is_a_far, near, far));
        Self { key, gcd, length, inverse, stops: [one[1], other[1]], gaps: [one[0], other[0]] }
    }

    /// The fewest pours until some jug holds `goal`.
    #[inline(always)]
    pub fn in_any_jug([a, b, water]: [u32; 3], goal: u32) -> Option<u32> {
        if goal == 0 || goal >= water {
            return (goal <= water).then_some(0);
        }
        let walks = Self::new([a, b, water]);
        let (c, [one, other]) = (walks.key[2], walks.arrivals(water - goal));
        let in_c = one.min(other).min(select(water - goal == c, 2, NEVER));
        known(in_c.min(walks.in_either_jug(goal, select(water == c, 2, NEVER))))
    }

    /// The same for A alone.
    #[inline(always)]
    pub fn in_a(jugs: [u32; 3], goal: u32) -> Option<u32> {
        if goal == 0 || goal > jugs[0].min(jugs[2]) {
            return (goal == 0).then_some(0);
        }
        let walks = Self::new(jugs);
        let [a, b, c] = walks.key;
        let direct = walks.arrivals(goal);
        let mirrored = if goal == c { [0; 2] } else { walks.arrivals(c - goal) };
        let dry = mirrored[0] + 2 + u32::from(c - goal > b);
        known((direct[0] - u32::from(goal < a)).min(dry).min(1 + direct[1].min(mirrored[1])))
    }

    /// The same for two jugs and a tap.
    #[inline(always)]
    pub fn with_tap([a, b]: [u32; 2], goal: u32) -> Option<u32> {
        if goal == 0 || goal > a.max(b) {
            return (goal == 0).then_some(0);
        }
        let walks = Self::new([a, b, a + b]);
        let (comes, ahead) = walks.turn(goal);
        let held = |turn: u32, jug: u32| (2 * turn).wrapping_add_signed(goal.cmp(&jug) as i32 - 1);
        select(comes, Some(held(ahead, a).min(held(walks.length - ahead, b))), None)
    }

    /// Whether C can hold every amount from C - B up, while A is empty.
    #[inline(always)]
    pub fn has_every_amount(&self) -> bool {
        self.gaps == [1; 2]
    }

    /// The amounts in C while A is empty, in ascending order.
    #[inline(always)]
    pub fn amounts(&self, water: u32, mut emit: impl FnMut(u32)) {
        let Self { key: [a, b, c], gcd, stops, gaps, .. } = *self;
        let shift = match a + b - c {
            lack if lack > gcd => gaps[0] + gaps[1] - lack,
            lack => select(lack == 0, 0, gcd - lack),
        };
        let (mut amount, mut place) = (water - b, stops[0]);
        let is_even = gaps[0] == gaps[1] && shift == 0;
        while is_even && amount < water {
            emit(amount);
            amount += gaps[0];
        }
        while amount < water {
            emit(amount);
            let has_room = place + 1 < stops[0];
            place = select(has_room, place + stops[1], place.wrapping_sub(stops[0]));
            amount += select(has_room, gaps[1], gaps[0]);
            if shift > 0 {
                emit(amount - shift);
            }
        }
        emit(water);
    }

    /// The fewest pours until A is empty and B holds this amount, which it can.
    #[inline(always)]
    pub fn to_b_alone(&self, amount: u32) -> u32 {
        let arrivals = |total: u32| if total == 0 { [0; 2] } else { self.arrivals(total) };
        let (direct, mirrored) = (arrivals(amount), arrivals(self.key[2] - amount));
        direct[1].min(direct[0] + 1).min(2 + mirrored[0].min(mirrored[1] + 1))
    }

    #[inline(always)]
    fn in_either_jug(&self, goal: u32, beyond: u32) -> u32 {
        let ([a, b, _], [one, other]) = (self.key, self.arrivals(goal));
        let held = |pours: u32, jug: u32| pours.wrapping_add_signed(goal.cmp(&jug) as i32);
        held(one, a).min(held(other, b)) + select(goal <= a.max(b), 0, beyond - 1)
    }

    /// Whether the cycle has this total, and on which turn.
    #[inline(always)]
    fn turn(&self, total: u32) -> (bool, u32) {
        let (sum, per_gcd) = (self.key[0] + self.key[1], u32::MAX / self.gcd);
        let per_litre = ((u64::from(self.inverse) << 32) / u64::from(sum) + 1) as u32;
        let comes = (total.wrapping_mul(per_gcd.wrapping_add(1)) <= per_gcd) & (total < sum);
        let turn = (u64::from(total.wrapping_mul(per_litre)) * u64::from(self.length)) >> 32;
        (comes, turn as u32)
    }

    #[inline(always)]
    fn arrivals(&self, total: u32) -> [u32; 2] {
        let (comes, turn) = self.turn(total);
        let ahead = select(comes, turn, NEVER);
        let arrival = |turn: u32, stop: u32| 2 * select(turn < stop, turn, NEVER) - 1;
        [arrival(ahead, self.stops[0]), arrival(self.length.wrapping_sub(ahead), self.stops[1])]
    }
}

fn known(pours: u32) -> Option<u32> {
    (pours < NEVER).then_some(pours)
}
