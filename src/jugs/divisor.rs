//! Division by multiplying. A goal divides dozens of numbers by the same two.

const SHIFT: u32 = 40;

/// A divisor below 4,096, for dividends below 2²³.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Divisor {
    pub value: u32,
    reciprocal: u64,
}

impl Divisor {
    /// `value` must not be 0.
    #[inline]
    pub fn new(value: u32) -> Self {
        Self { value, reciprocal: (1 << SHIFT) / u64::from(value) + 1 }
    }

    /// The quotient and the remainder.
    #[inline]
    pub fn divide(self, dividend: u32) -> (u32, u32) {
        let quotient = ((u64::from(dividend) * self.reciprocal) >> SHIFT) as u32;
        (quotient, dividend - quotient * self.value)
    }
}
