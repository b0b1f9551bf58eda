//! The totals a, 2a, 3a … (mod a + b), and the turn on which each comes.

use core::hint::select_unpredictable;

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
