//! Every pour count of a key, from the lengths of its two walks.
//!
//! Filling A from C, pouring A into B and emptying B into C takes the total in A and B through
//! a, 2a, 3a … (mod a + b), until C has too little. The other way round, it goes through b, 2b,
//! 3b …, which is the same cycle backwards. Two pours from the start C is as empty as it can be,
//! and the same two walks leave from there in mirror image. No other states can be reached.
//!
//! A walk takes two pours a turn. The first leaves the total gathered in the walk's own jug, with
//! as much there as fits, and the second gathers it in the other jug.

use core::hint::select_unpredictable;

/// A count of turns or pours for what is out of reach. Any larger count is so too.
const NEVER: u32 = 1 << 28;

/// A jug, and the walk through it.
const A: usize = 0;
const B: usize = 1;

/// All that a BFS of a key finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walks {
    pub key: [u32; 3],
    pub cycle: Cycle,
    /// The number of totals on the walk through A, and on that through B.
    pub lengths: [u32; 2],
    /// How far short of A + B the total is that stops each walk, or the gcd if none does.
    pub gaps: [u32; 2],
}

impl Walks {
    /// The fewest pours until some jug holds this amount, when C starts with `water`.
    ///
    /// The mirror image adds little here: where it has an amount in A or B, a walk from the start
    /// has it in C sooner.
    #[inline(always)]
    pub fn pours_to_amount(&self, amount: u32, water: u32) -> Option<u32> {
        if amount == 0 || amount >= water {
            return (amount <= water).then_some(0);
        }
        let (c, total) = (self.key[2], water - amount);
        let [through_a, through_b] = self.arrivals(total);
        let in_c = through_a.min(through_b).min(or_never(total == c, 2));
        // With no water to spare, C holds in the mirror image what A and B hold on a walk.
        known(in_c.min(self.in_either_jug(amount, or_never(water == c, 2))))
    }

    /// The fewest pours until A, B and C hold what is wanted of them. Two amounts fix the third.
    #[inline(always)]
    pub fn pours_to_state(&self, wanted: [Option<u32>; 3], water: u32) -> Option<u32> {
        let rest = |one: u32, other: u32| water.checked_sub(one)?.checked_sub(other);
        known(match wanted {
            [None, None, None] => 0,
            [Some(x), None, None] => self.in_jug(x, A),
            [None, Some(y), None] => self.in_jug(y, B),
            [None, None, Some(z)] => self.in_both(rest(z, 0)?),
            [Some(x), None, Some(z)] => self.in_state(x, rest(x, z)?),
            [None, Some(y), Some(z)] => self.in_state(rest(y, z)?, y),
            [Some(x), Some(y), z] if z.is_none() || z == rest(x, y) => self.in_state(x, y),
            _ => NEVER,
        })
    }

    /// With a tap, whose key has A + B as C: the fewest moves until A or B holds this amount.
    #[inline(always)]
    pub fn pours_to_either_jug(&self, amount: u32) -> Option<u32> {
        known(if amount == 0 { 0 } else { self.in_either_jug(amount, NEVER) })
    }

    /// The fewest pours until A is empty and B holds this amount, which must fit.
    #[inline(always)]
    pub fn pours_to_b_alone(&self, amount: u32) -> Option<u32> {
        known(self.gathered(amount, B))
    }

    /// On the walks from the start, for an amount above 0. One that fits in neither jug takes
    /// `beyond` more pours than that total does.
    #[inline(always)]
    fn in_either_jug(&self, amount: u32, beyond: u32) -> u32 {
        let ([a, b, _], arrivals) = (self.key, self.arrivals(amount));
        // Less than the walk's own jug is left in it a pour before it is the total. More goes
        // into the other jug a pour after.
        let held =
            |jug: usize| arrivals[jug].wrapping_add_signed(amount.cmp(&self.key[jug]) as i32);
        held(A).min(held(B)) + select_unpredictable(amount <= a.max(b), 0, beyond - 1)
    }

    #[inline(always)]
    fn in_jug(&self, amount: u32, jug: usize) -> u32 {
        let (other, rest) = (1 - jug, self.mirrored(amount));
        let (direct, mirrored) = (self.arrivals(amount), self.arrivals(rest));
        let left = direct[jug].saturating_sub(u32::from(amount < self.key[jug]));
        // If the rest fits in the other jug, C runs dry a pour sooner.
        let dry = mirrored[jug] + 2 + u32::from(rest > self.key[other]);
        let poured_in = 1 + direct[other].min(mirrored[other]);
        or_never(amount <= self.key[jug], left.min(dry).min(poured_in))
    }

    /// Until A and B hold this total between them.
    #[inline(always)]
    fn in_both(&self, total: u32) -> u32 {
        let (direct, mirrored) = (self.arrivals(total), self.arrivals(self.mirrored(total)));
        direct[A].min(direct[B]).min(2 + mirrored[A].min(mirrored[B]))
    }

    /// Every pour leaves a jug empty or full.
    #[inline]
    fn in_state(&self, x: u32, y: u32) -> u32 {
        let [a, b, c] = self.key;
        if x > a || y > b {
            NEVER
        } else if x == 0 || y == b {
            self.gathered(x + y, B)
        } else if y == 0 || x == a {
            self.gathered(x + y, A)
        } else {
            // C ran dry while it filled A, or B.
            or_never(x + y == c, 1 + self.walked(y, B).min(self.walked(x, A)))
        }
    }

    /// Until a total is gathered in this jug.
    #[inline(always)]
    fn gathered(&self, total: u32, jug: usize) -> u32 {
        self.walked(total, jug).min(2 + self.walked(self.mirrored(total), 1 - jug))
    }

    /// The same, on the walks from the start alone.
    #[inline(always)]
    fn walked(&self, total: u32, jug: usize) -> u32 {
        let arrivals = self.arrivals(total);
        arrivals[jug].min(arrivals[1 - jug] + 1)
    }

    /// A total above C has an image that no walk comes to.
    #[inline(always)]
    fn mirrored(&self, total: u32) -> u32 {
        self.key[2].wrapping_sub(total)
    }

    /// The pours until each walk from the start first has this total in A and B.
    #[inline(always)]
    fn arrivals(&self, total: u32) -> [u32; 2] {
        if total == 0 {
            return [0, 0];
        }
        let Self { key: [a, b, _], cycle, lengths, .. } = *self;
        let ahead = or_never((total < a + b) & cycle.has(total), cycle.turn(total));
        let turns = [ahead, cycle.length.wrapping_sub(ahead)];
        let arrival = |walk: usize| 2 * or_never(turns[walk] <= lengths[walk], turns[walk]) - 1;
        [arrival(A), arrival(B)]
    }
}

/// With no branch, as these conditions cannot be predicted.
#[inline(always)]
fn or_never(is_possible: bool, count: u32) -> u32 {
    select_unpredictable(is_possible, count, NEVER)
}

#[inline]
fn known(pours: u32) -> Option<u32> {
    (pours < NEVER).then_some(pours)
}

/// The cycle of jugs A and B. It holds two fractions, in units of 2⁻³², so that asking it about a
/// total takes no division.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// Of a and b. The totals are its multiples.
    pub gcd: u32,
    /// The number of totals.
    pub length: u32,
    /// Just under 1 / `gcd`.
    per_gcd: u32,
    /// Just over the part of the cycle that is gone when the total is `gcd`, divided by `gcd`.
    per_litre: u32,
}

impl Cycle {
    /// `None` unless `gcd` is that of `a` and `b`, and `laps` is the least number for which the
    /// smaller of them divides `gcd + laps * (a + b)`.
    #[inline(always)]
    pub fn new([a, b]: [u32; 2], gcd: u32, laps: u32) -> Option<Self> {
        let (low, sum, reach) = (a.min(b), a + b, gcd + laps * (a + b));
        let per_gcd = u32::MAX.checked_div(gcd)?;
        let length = ((u64::from(sum + 1) * u64::from(per_gcd)) >> 32) as u32;
        let share = ((u64::from(reach) << 32) / u64::from(low * sum)) as u32;
        let per_litre = select_unpredictable(a <= b, share.wrapping_add(1), share.wrapping_neg());
        let cycle = Self { gcd, length, per_gcd, per_litre };
        // A common divisor that is also a combination of the two is the greatest.
        (cycle.has(a) && cycle.has(b) && reach % low == 0 && reach < low * length).then_some(cycle)
    }

    /// Whether `gcd` divides this total.
    #[inline(always)]
    pub fn has(self, total: u32) -> bool {
        total.wrapping_mul(self.per_gcd.wrapping_add(1)) <= self.per_gcd
    }

    /// The turn on which a total comes. It must be one that the cycle has, and below a + b.
    #[inline(always)]
    pub fn turn(self, total: u32) -> u32 {
        ((u64::from(total.wrapping_mul(self.per_litre)) * u64::from(self.length)) >> 32) as u32
    }
}
