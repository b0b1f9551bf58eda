//! Every pour count of a key, from the lengths of its two walks.
//!
//! Filling A from C, pouring A into B and emptying B into C takes the total in A and B through
//! a, 2a, 3a … (mod a + b), until C has too little. The other way round, it goes through b, 2b,
//! 3b …, which is the same cycle backwards. Two pours from the start C is as empty as it can be,
//! and the same two walks leave from there in mirror image. No other states can be reached.

use super::divisor::Divisor;
use super::goal::Goal;
use super::run::Run;

/// A count of pours for what is out of reach. Adding a few to it keeps it so.
const NEVER: u32 = 1 << 30;

/// The totals a, 2a, 3a … (mod a + b).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// Of a and b. The totals are its multiples.
    pub gcd: Divisor,
    /// The number of totals.
    pub length: Divisor,
    /// The turn on which the total is `gcd`.
    pub inverse: u32,
}

impl Cycle {
    /// A + B.
    #[inline]
    pub fn sum(self) -> u32 {
        self.gcd.value * self.length.value
    }

    /// The turn on which this total comes, if it ever does.
    #[inline(always)]
    pub fn turn(self, total: u32) -> Option<u32> {
        let (multiple, unfit) = self.gcd.divide(total);
        (unfit == 0).then_some(self.length.divide(multiple * self.inverse).1)
    }
}

/// All that a BFS of a key finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walks {
    pub key: [u32; 3],
    pub cycle: Cycle,
    /// The number of totals on the walk through A, and on that through B.
    pub lengths: [u32; 2],
}

impl Walks {
    /// The fewest pours to a goal, when C starts with `water`.
    #[inline]
    pub fn pours_to_goal(&self, goal: Goal, water: u32) -> Option<u32> {
        let wanted = match goal {
            Goal::AnyJug(amount) => {
                let in_c = self.nearest(self.with_rest(water, amount));
                return known(self.nearest_in_a_or_b(amount).min(in_c));
            }
            Goal::State(wanted) => wanted,
        };
        let meets = |&[x, y]: &[u32; 2]| {
            let in_c = water.checked_sub(x.saturating_add(y));
            in_c.is_some_and(|in_c| goal.is_met_by([x, y, in_c]))
        };
        let [in_a, in_b, in_c] = wanted;
        let states = (in_a.into_iter().flat_map(|amount| self.with_a(amount)))
            .chain(in_b.into_iter().flat_map(|amount| self.with_b(amount)))
            .chain(in_c.into_iter().flat_map(|amount| self.with_rest(water, amount)))
            .chain([[0, 0]]);
        known(self.nearest(states.filter(meets)))
    }

    /// The fewest pours until A or B holds this amount.
    #[inline]
    pub fn pours_to_amount_in_a_or_b(&self, amount: u32) -> Option<u32> {
        known(self.nearest_in_a_or_b(amount))
    }

    /// The fewest pours until A and B hold these amounts. One of the jugs must be empty or full.
    #[inline(always)]
    pub fn pours_to_state(&self, state: [u32; 2]) -> Option<u32> {
        known(self.pours(state))
    }

    /// The amounts that B can hold while A is empty.
    #[inline(always)]
    pub fn run(&self) -> Run {
        let ([a, b, _], [through_a, through_b]) = (self.key, self.lengths);
        let Cycle { gcd, length, .. } = self.cycle;
        if through_a + 1 == length.value {
            return Run { first: 0, stride: gcd.value.min(b - 1), count: gcd.divide(b).0 };
        }
        // Each time that a walk fills or empties A, B gains or loses a (mod b).
        let share = |turns: u32, jug: u32| length.divide(turns * gcd.divide(jug).0).0;
        let (ahead, behind) = (through_a - share(through_a, a), share(through_b, b));
        Run { first: behind * a * (b - 1) % b, stride: a % b, count: behind + 1 + ahead }
    }

    #[inline(always)]
    fn nearest_in_a_or_b(&self, amount: u32) -> u32 {
        self.nearest(self.with_a(amount)).min(self.nearest(self.with_b(amount)))
    }

    #[inline(always)]
    fn nearest(&self, states: impl IntoIterator<Item = [u32; 2]>) -> u32 {
        let [a, b, c] = self.key;
        let mut fewest = NEVER;
        for [x, y] in states {
            if x <= a && y <= b && x + y <= c {
                fewest = fewest.min(self.pours([x, y]));
            }
        }
        fewest
    }

    /// The states with this amount in A, and B empty, B full or C dry. They may not fit.
    #[inline]
    fn with_a(&self, amount: u32) -> [[u32; 2]; 3] {
        let [_, b, c] = self.key;
        [[amount, 0], [amount, b], [amount, c.wrapping_sub(amount)]]
    }

    #[inline]
    fn with_b(&self, amount: u32) -> [[u32; 2]; 3] {
        let [a, _, c] = self.key;
        [[0, amount], [a, amount], [c.wrapping_sub(amount), amount]]
    }

    /// The states that leave this amount in C, with all that fits of the rest in A, or in B.
    #[inline]
    fn with_rest(&self, water: u32, amount: u32) -> [[u32; 2]; 2] {
        let ([a, b, _], total) = (self.key, water.checked_sub(amount).unwrap_or(NEVER));
        [[total.min(a), total.saturating_sub(a)], [total.saturating_sub(b), total.min(b)]]
    }

    #[inline(always)]
    fn pours(&self, [x, y]: [u32; 2]) -> u32 {
        let [a, b, c] = self.key;
        match [x, y] {
            [0, 0] => 0,
            state if state == [a, 0] || state == [0, b] => 1,
            _ if x + y < c => self.pours_to_total(x + y, x == 0 || y == b),
            _ if x == a || y == b => 2,
            // C ran dry while it filled A, or B.
            _ => 1 + self.pours_to_total(y, true).min(self.pours_to_total(x, false)),
        }
    }

    /// A total has two states: with all that fits of it in B, or in A.
    #[inline(always)]
    fn pours_to_total(&self, total: u32, is_in_b: bool) -> u32 {
        self.walked(total, is_in_b).min(2 + self.walked(self.key[2] - total, !is_in_b))
    }

    /// The pours along a walk from the start. Each turn takes two.
    #[inline(always)]
    fn walked(&self, total: u32, is_in_b: bool) -> u32 {
        let [through_a, through_b] = self.lengths;
        let ahead = self.cycle.turn(total).unwrap_or(0);
        let behind = self.cycle.length.value - ahead;
        let extra = u32::from(is_in_b);
        let one = if ahead.wrapping_sub(1) < through_a { 2 * ahead - 1 + extra } else { NEVER };
        let other = if behind <= through_b { 2 * behind - extra } else { NEVER };
        one.min(other)
    }
}

#[inline]
fn known(pours: u32) -> Option<u32> {
    (pours < NEVER).then_some(pours)
}
