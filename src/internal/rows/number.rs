//! Reads one whole number, also as `8.0`, `8,0` or `1e1`. No floating point, so nothing is rounded.

use super::error::Cause;

/// Whether the cell is a number of any kind.
pub fn is_number(cell: &str) -> bool {
    Decimal::read(cell).is_some()
}

/// Reads a number that is not negative. One too large for the type becomes `u32::MAX`.
#[inline]
pub fn whole(cell: &str) -> Result<u32, Cause> {
    cell.parse().or_else(|_| spelled_out(cell))
}

fn spelled_out(cell: &str) -> Result<u32, Cause> {
    let decimal = Decimal::read(cell).ok_or_else(|| Cause::Unreadable(cell.into()))?;
    if decimal.is_negative {
        return Err(Cause::Negative(cell.into()));
    }
    if cell.contains(',') && decimal.decimals.len() == 3 && cell.ends_with(decimal.decimals) {
        return Err(Cause::Thousands(cell.into()));
    }
    // The exponent moves the point: these many digits come before it.
    let mut places: i64 = decimal.units.len() as i64 + i64::from(decimal.exponent);
    let mut value: u32 = 0;
    for digit in decimal.units.bytes().chain(decimal.decimals.bytes()).map(|byte| byte - b'0') {
        if places > 0 {
            value = value.saturating_mul(10).saturating_add(digit.into());
            places -= 1;
        } else if digit != 0 {
            return Err(Cause::Fraction(cell.into()));
        }
    }
    Ok(value.saturating_mul(10_u32.saturating_pow(places.clamp(0, 10) as u32)))
}

struct Decimal<'a> {
    is_negative: bool,
    units: &'a str,
    decimals: &'a str,
    exponent: i32,
}

impl<'a> Decimal<'a> {
    fn read(cell: &'a str) -> Option<Self> {
        const MINUS: [char; 2] = ['-', '\u{2212}'];
        let unsigned = cell.strip_prefix(MINUS).or(cell.strip_prefix('+')).unwrap_or(cell);
        let (digits, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let (units, decimals) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
        let mut bytes = units.bytes().chain(decimals.bytes()).peekable();
        bytes.peek()?;
        let exponent: i32 = exponent.parse().ok()?;
        let is_negative = cell.starts_with(MINUS);
        let decimal = Self { is_negative, units, decimals, exponent };
        bytes.all(|byte| byte.is_ascii_digit()).then_some(decimal)
    }
}
