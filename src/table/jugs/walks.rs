//! Every pour count of a key, from the lengths of its two walks.
//!
//! Filling A from C, pouring A into B and emptying B into C takes the total in A and B through
//! a, 2a, 3a … (mod a + b), until C has too little. The other way round, it goes through b, 2b,
//! 3b …, which is the same cycle backwards. Two pours from the start C is as empty as it can be,
//! and the same two walks leave from there in mirror image. No other states can be reached.
//!
//! A walk takes two pours a turn. The first leaves the total gathered in the walk's own jug, with
//! as much there as fits, and the second gathers it in the other jug.
//!
//! No formula here has a branch, so that each serves one lookup and many side by side.

use core::hint::select_unpredictable as select;

use crate::table::format::Kind;
use crate::table::simd::{MAX_OPERAND, divide, fraction};

/// A count of pours for what is out of reach. Any count near it, or larger, is so too.
const NEVER: u32 = 1 << 28;

/// A jug, and the walk through it.
pub const A: usize = 0;
pub const B: usize = 1;

/// All that a BFS of a key finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walks {
    pub key: [u32; 3],
    pub cycle: Cycle,
    /// The number of totals on the walk through A, and on that through B: `n` and `m` in the format.
    pub lengths: [u32; 2],
    /// How far short of A + B the total is that stops each walk, or the gcd if none does: `e` and `f`.
    pub gaps: [u32; 2],
}

impl Walks {
    /// The fewest pours until some jug holds this amount, when C starts with `water`.
    ///
    /// The mirror image adds little here: where it has an amount in A or B, a walk from the start
    /// has it in C sooner.
    #[inline(always)]
    pub fn in_any_jug(&self, amount: u32, water: u32) -> u32 {
        let ([a, b, c], total) = (self.key, water.wrapping_sub(amount));
        let [through_a, through_b] = self.turns(total);
        let in_c = or_never(self.comes(total), (2 * through_a.min(through_b)).wrapping_sub(1));
        // With no water to spare, C holds in the mirror image what A and B hold on a walk. So an
        // amount that fits in neither takes two more pours than that total does.
        let fits = amount <= a.max(b);
        let held = self.held(amount, self.turns(amount)) + u32::from(!fits);
        let held = or_never(self.comes(amount) & (fits | (water == c)), held);
        let pours = or_never(amount <= water, held.min(in_c).min(or_never(total == c, 2)));
        select((amount == 0) | (total == 0), 0, pours)
    }

    /// The fewest moves until A or B holds this amount with a tap, where no walk stops.
    #[inline(always)]
    pub fn with_tap(&self, amount: u32) -> u32 {
        let ([a, b, _], cycle) = (self.key, self.cycle);
        let moves = select(amount == 0, 0, self.held(amount, cycle.turns(amount)));
        or_never((amount <= a.max(b)) & cycle.has(amount), moves)
    }

    /// The fewest pours until A is empty and B holds this amount, which must fit.
    #[inline(always)]
    pub fn in_b_alone(&self, amount: u32) -> u32 {
        self.walked(amount, B).min(2 + self.walked(self.mirrored(amount), A))
    }

    /// The fewest pours until this jug holds this amount.
    #[inline(always)]
    pub fn in_jug(&self, amount: u32, jug: usize) -> u32 {
        let [size, other_size] = own_first(jug, [self.key[A], self.key[B]]);
        let rest = self.mirrored(amount);
        let direct = own_first(jug, self.arrivals(amount));
        let mirrored = own_first(jug, self.arrivals(rest));
        let left = direct[0].saturating_sub(u32::from(amount < size));
        // If the rest fits in the other jug, C runs dry a pour sooner.
        let dry = mirrored[0] + 2 + u32::from(rest > other_size);
        let poured_in = 1 + direct[1].min(mirrored[1]);
        or_never(amount <= size, left.min(dry).min(poured_in))
    }

    /// The fewest pours until A and B hold this total between them.
    #[inline(always)]
    pub fn in_both(&self, total: u32) -> u32 {
        let (direct, mirrored) = (self.arrivals(total), self.arrivals(self.mirrored(total)));
        direct[A].min(direct[B]).min(2 + mirrored[A].min(mirrored[B]))
    }

    /// The fewest pours until A holds `x` and B holds `y`.
    #[inline(always)]
    pub fn in_state(&self, x: u32, y: u32) -> u32 {
        let ([a, b, c], total) = (self.key, x.wrapping_add(y));
        let (is_in_a, is_in_b) = ((y == 0) | (x == a), (x == 0) | (y == b));
        // Every pour leaves a jug empty or full. If that is C, it ran dry a pour after B had its
        // amount alone, or A had. Otherwise the total is gathered, on a walk or in the mirror image.
        let is_dry = !(is_in_a | is_in_b);
        let (jug, amount) = (select(is_in_b | is_dry, B, A), select(is_dry, y, total));
        let direct = self.walked(amount, jug) + u32::from(is_dry);
        let mirrored = self.walked(self.mirrored(amount), 1 - jug) + 2 - u32::from(is_dry);
        or_never((x <= a) & (y <= b) & (!is_dry | (total == c)), direct.min(mirrored))
    }

    /// Until a total is gathered in this jug, on the walks from the start.
    #[inline(always)]
    fn walked(&self, total: u32, jug: usize) -> u32 {
        let [own, other] = own_first(jug, self.arrivals(total));
        own.min(other + 1)
    }

    /// A total above C has an image that no walk comes to.
    #[inline(always)]
    fn mirrored(&self, total: u32) -> u32 {
        self.key[2].wrapping_sub(total)
    }

    /// The pours until each walk from the start first has this total in A and B.
    #[inline(always)]
    fn arrivals(&self, total: u32) -> [u32; 2] {
        let (turns, comes) = (self.turns(total), self.comes(total));
        let pours = |walk: usize| select(total == 0, 0, (2 * turns[walk]).wrapping_sub(1));
        [or_never(comes, pours(A)), or_never(comes, pours(B))]
    }

    /// Until A or B holds an amount above 0, which is the total on these turns.
    #[inline(always)]
    fn held(&self, amount: u32, turns: [u32; 2]) -> u32 {
        // Less than the walk's own jug is left in it a pour before it is the total. More goes
        // into the other jug a pour after.
        let held = |jug: usize| {
            let (is_more, is_less) = (amount > self.key[jug], amount < self.key[jug]);
            (2 * turns[jug] + u32::from(is_more)).wrapping_sub(1 + u32::from(is_less))
        };
        held(A).min(held(B))
    }

    /// Whether this total is on the cycle.
    #[inline(always)]
    fn comes(&self, total: u32) -> bool {
        (total < self.key[A] + self.key[B]) & self.cycle.has(total)
    }

    /// The turn on which each walk has a total of the cycle above 0, unless it stops sooner.
    #[inline(always)]
    fn turns(&self, total: u32) -> [u32; 2] {
        let turns = self.cycle.turns(total);
        let unless_stopped = |walk: usize| or_never(turns[walk] <= self.lengths[walk], turns[walk]);
        [unless_stopped(A), unless_stopped(B)]
    }
}

/// A value for each of A and B, with that of this jug first.
#[inline(always)]
fn own_first(jug: usize, [a, b]: [u32; 2]) -> [u32; 2] {
    [select(jug == A, a, b), select(jug == A, b, a)]
}

#[inline(always)]
pub fn or_never(is_possible: bool, count: u32) -> u32 {
    select(is_possible, count, NEVER)
}

/// What a formula gave, or `None` if that is out of reach.
#[inline(always)]
pub fn known(pours: u32) -> Option<u32> {
    select(pours < NEVER / 2, Some(pours), None)
}

const _: () = {
    let (jug, sum) = (Kind::Jugs.limit(), 2 * Kind::Jugs.limit());
    assert!(sum <= 2000, "above that, the errors of a cycle's fractions would show");
    assert!(jug * sum + jug <= MAX_OPERAND, "`reach` is divided as a float");
};

/// The cycle of jugs A and B. It holds two fractions, in units of 2⁻³², so that asking it about a
/// total takes no division.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// Of a and b. The totals are its multiples.
    pub gcd: u32,
    /// The number of totals.
    pub period: u32,
    /// 1 / `gcd`.
    pub per_gcd: u32,
    /// The part of the cycle that is gone when the total is `gcd`, divided by `gcd`.
    pub per_litre: u32,
}

impl Cycle {
    /// Also tells whether `gcd` is that of `a` and `b`, and `laps` is the least number for which
    /// the smaller of them divides `gcd + laps * (a + b)`. If not, the cycle is of no use.
    #[inline(always)]
    pub fn new([a, b]: [u32; 2], gcd: u32, laps: u32) -> (Self, bool) {
        let (low, sum, reach) = (a.min(b), a + b, gcd + laps * (a + b));
        let (period, turn, share) =
            (divide(sum, gcd), divide(reach, low), fraction(reach, low * sum));
        let per_litre = select(a <= b, share, share.wrapping_neg());
        let cycle = Self { gcd, period, per_gcd: fraction(1, gcd), per_litre };
        // A common divisor that is also a combination of the two is the greatest.
        (cycle, cycle.has(a) & (period * gcd == sum) & (turn * low == reach) & (turn < period))
    }

    /// Whether `gcd` divides this total, which it does if the quotient is within 2⁻¹¹ of a whole number.
    #[inline(always)]
    pub fn has(self, total: u32) -> bool {
        total.wrapping_mul(self.per_gcd).wrapping_add(1 << 21) >> 22 == 0
    }

    /// The turn on which a total comes. It must be one that the cycle has, and below a + b.
    #[inline(always)]
    pub fn turn(self, total: u32) -> u32 {
        ((total.wrapping_mul(self.per_litre) >> 12) * self.period + (1 << 19)) >> 20
    }

    /// The turn on which a total above 0 comes through A, and through B.
    #[inline(always)]
    fn turns(self, total: u32) -> [u32; 2] {
        [self.turn(total), self.period - self.turn(total)]
    }
}
