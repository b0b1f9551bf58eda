//! The cycle of totals that two jugs go through, and the turn on which each total comes.
//!
//! The format has `turn(w) = (w / g)·u mod period`, where `u` is the turn of the total `g`. That is
//! [`ExactCycle`], for jugs of any size.
//!
//! As `g·period` is `s`, it is also `period` times the fractional part of `w·u / s`. So [`Cycle`] keeps
//! `u / s` as a fraction in units of 2⁻³². A product with `w` then wraps to just that part, and a
//! turn takes two multiplications and no division, which vector units lack.

use core::hint::select_unpredictable as select;

use crate::table::format::Kind;
use crate::table::simd::{MAX_OPERAND, fraction, nearest_quotient};

const _: () = {
    let (jug, sum) = (Kind::Jugs.limit(), 2 * Kind::Jugs.limit());
    assert!(sum <= 2000, "above that, the errors of a cycle's fractions would show");
    assert!(jug * sum + jug <= MAX_OPERAND, "`reach` is divided as a float");
};

/// What the formulas need of a cycle.
pub trait Turns: Copy {
    /// The format's `g`. The totals are its multiples.
    fn gcd(self) -> u32;

    /// The number of totals.
    fn period(self) -> u32;

    /// Whether `gcd` divides this total.
    fn has(self, total: u32) -> bool;

    /// The turn on which a total comes. A total that the cycle lacks, or from a + b up, gives any
    /// number up to the period, which the caller must discard.
    fn turn(self, total: u32) -> u32;

    /// The turn on which a total above 0 comes through A, and through B.
    #[inline(always)]
    fn turns(self, total: u32) -> [u32; 2] {
        [self.turn(total), self.period() - self.turn(total)]
    }
}

/// The cycle of any jugs A and B.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExactCycle {
    pub gcd: u32,
    pub period: u32,
    pub u: u32,
}

impl Turns for ExactCycle {
    #[inline(always)]
    fn gcd(self) -> u32 {
        self.gcd
    }

    #[inline(always)]
    fn period(self) -> u32 {
        self.period
    }

    #[inline(always)]
    fn has(self, total: u32) -> bool {
        total.is_multiple_of(self.gcd)
    }

    #[inline(always)]
    fn turn(self, total: u32) -> u32 {
        (u64::from(total / self.gcd) * u64::from(self.u) % u64::from(self.period)) as u32
    }
}

/// The cycle of jugs A and B, up to the largest bound of a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cycle {
    pub gcd: u32,
    pub period: u32,
    /// `1 / g`, in units of 2⁻³² and modulo 1, so 0 if `g` is 1.
    pub per_gcd: u32,
    /// `u / s`, in the same units.
    pub per_litre: u32,
}

impl Cycle {
    /// Also tells whether `gcd` is that of `a` and `b`, and `laps` is the least number for which
    /// the smaller of them divides `gcd + laps * (a + b)`. If not, the cycle is of no use.
    #[inline(always)]
    pub fn new([a, b]: [u32; 2], gcd: u32, laps: u32) -> (Self, bool) {
        // The smaller jug, filled `u` times, reaches `gcd` after so many laps of A + B.
        let (low, sum, reach) = (a.min(b), a + b, gcd + laps * (a + b));
        let (period, u, share) =
            (nearest_quotient(sum, gcd), nearest_quotient(reach, low), fraction(reach, low * sum));
        // If A is the larger, the cycle runs backwards, and its `u` is `period - u`.
        let per_litre = select(a <= b, share, share.wrapping_neg());
        let cycle = Self { gcd, period, per_gcd: fraction(1, gcd), per_litre };
        // A common divisor that is also a combination of the two is the greatest.
        (cycle, cycle.has(a) & (period * gcd == sum) & (u * low == reach) & (u < period))
    }
}

impl From<ExactCycle> for Cycle {
    #[inline(always)]
    fn from(ExactCycle { gcd, period, u }: ExactCycle) -> Self {
        Self { gcd, period, per_gcd: fraction(1, gcd), per_litre: fraction(u, gcd * period) }
    }
}

impl Turns for Cycle {
    #[inline(always)]
    fn gcd(self) -> u32 {
        self.gcd
    }

    #[inline(always)]
    fn period(self) -> u32 {
        self.period
    }

    /// It does if the quotient is within 2⁻¹¹ of a whole number.
    #[inline(always)]
    fn has(self, total: u32) -> bool {
        // With 2⁻¹¹ added, the fractional part is then below 2⁻¹⁰, so its first ten bits are 0.
        total.wrapping_mul(self.per_gcd).wrapping_add(1 << 21) >> 22 == 0
    }

    #[inline(always)]
    fn turn(self, total: u32) -> u32 {
        // Twenty bits of the fraction are enough, and leave room for the product with the period.
        const BITS: u32 = 20;
        let (part, half) = (total.wrapping_mul(self.per_litre) >> (32 - BITS), 1 << (BITS - 1));
        (part * self.period + half) >> BITS
    }
}
