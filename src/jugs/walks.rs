//! Every pour count of a key, from the lengths of its two walks.
//!
//! Filling A from C, pouring A into B and emptying B into C takes the total in A and B through
//! a, 2a, 3a … (mod a + b), until C has too little. The other way round, it goes through b, 2b,
//! 3b …, which is the same cycle backwards. Two pours from the start C is as empty as it can be,
//! and the same two walks leave from there in mirror image. No other states can be reached.

use core::hint::select_unpredictable;

use super::divisor::Divisor;
use super::goal::Goal;
use super::run::Run;

/// A count of pours for what is out of reach. Adding a few to it keeps it so.
const NEVER: u32 = 1 << 30;

/// A total has two states: with all that fits of it in A, or in B.
const IN_A: usize = 0;
const IN_B: usize = 1;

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
        match goal {
            Goal::AnyJug(amount) => {
                let rest = water.checked_sub(amount)?;
                let [in_a, in_b] = self.reached(rest);
                let measured = if amount <= self.key[2] { self.measured(amount) } else { NEVER };
                known(measured.min(in_a).min(in_b))
            }
            Goal::State(wanted) => self
                .states_with(wanted, water)
                .filter(|&[x, y]| goal.is_met_by([x, y, water - x - y]))
                .filter_map(|state| self.pours_to_state(state))
                .min(),
        }
    }

    /// The fewest pours until A or B holds this amount.
    #[inline]
    pub fn pours_to_amount_in_a_or_b(&self, amount: u32) -> Option<u32> {
        (amount <= self.key[2]).then(|| known(self.measured(amount)))?
    }

    /// The fewest pours until A is empty and B holds this amount, which must fit.
    #[inline(always)]
    pub fn pours_to_b_alone(&self, amount: u32) -> Option<u32> {
        known(self.walked(amount)[IN_B].min(2 + self.walked(self.key[2] - amount)[IN_A]))
    }

    /// The fewest pours to a state that fits, and in which some jug is empty or full.
    #[inline]
    pub fn pours_to_state(&self, [x, y]: [u32; 2]) -> Option<u32> {
        let [a, b, _] = self.key;
        let is_in_b = x == 0 || y == b;
        known(match is_in_b || y == 0 || x == a {
            true => self.reached(x + y)[usize::from(is_in_b)],
            // C ran dry while it filled A, or B.
            false => 1 + self.reached(y)[IN_B].min(self.reached(x)[IN_A]),
        })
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

    /// The start, and the few states that have one of these amounts and a jug empty or full.
    fn states_with(&self, wanted: [Option<u32>; 3], water: u32) -> impl Iterator<Item = [u32; 2]> {
        let [a, b, c] = self.key;
        // A blank is tried as 0, which does no harm.
        let [x, y, z] = wanted.map(Option::unwrap_or_default);
        let total = water.saturating_sub(z);
        let with_x = [[x, 0], [x, b], [x, c.wrapping_sub(x)]];
        let with_y = [[0, y], [a, y], [c.wrapping_sub(y), y]];
        let with_z = [
            [total.min(a), total.saturating_sub(a)],
            [total.saturating_sub(b), total.min(b)],
            [0, 0],
        ];
        let states = [with_x, with_y, with_z].into_iter().flatten();
        states.filter(move |&[x, y]| x <= a && y <= b && x + y <= c)
    }

    /// The pours until A or B holds this amount, which is at most C.
    #[inline(always)]
    fn measured(&self, amount: u32) -> u32 {
        self.measured_in(IN_A, amount).min(self.measured_in(IN_B, amount))
    }

    /// The other jug is then empty or full, or C is dry.
    #[inline(always)]
    fn measured_in(&self, jug: usize, amount: u32) -> u32 {
        let (other, rest) = (1 - jug, self.key[2] - amount);
        // If the rest fits in the other jug, C runs dry a pour sooner.
        let mirrored = self.walked(rest)[other] + 1 + u32::from(rest > self.key[other]);
        let beside_full = self.reached(amount + self.key[other])[other];
        or_never(amount <= self.key[jug], self.walked(amount)[jug].min(mirrored).min(beside_full))
    }

    /// The pours to both states of a total, on the walks from the start or their mirror images.
    #[inline(always)]
    fn reached(&self, total: u32) -> [u32; 2] {
        let Some(rest) = self.key[2].checked_sub(total) else { return [NEVER; 2] };
        let (direct, mirrored) = (self.walked(total), self.walked(rest));
        [direct[IN_A].min(2 + mirrored[IN_B]), direct[IN_B].min(2 + mirrored[IN_A])]
    }

    /// The same along a walk from the start, for a total that is at most C. A turn is two pours.
    #[inline(always)]
    fn walked(&self, total: u32) -> [u32; 2] {
        let [through_a, through_b] = self.lengths;
        if total == 0 {
            return [0, 0];
        }
        let ahead = self.cycle.turn(total).unwrap_or(0);
        let behind = self.cycle.length.value - ahead;
        let one = or_never(ahead.wrapping_sub(1) < through_a, (2 * ahead).wrapping_sub(1));
        let other = or_never(behind <= through_b, 2 * behind - 1);
        [one.min(other + 1), other.min(one + 1)]
    }
}

/// With no branch, as these conditions cannot be predicted.
#[inline(always)]
fn or_never(is_possible: bool, pours: u32) -> u32 {
    select_unpredictable(is_possible, pours, NEVER)
}

#[inline]
fn known(pours: u32) -> Option<u32> {
    (pours < NEVER).then_some(pours)
}
