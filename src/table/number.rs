//! Reads one whole number, also as `8.0`, `8,0` or `1e1`. No floating point, so nothing is rounded.

use super::text::Excerpt;

/// Why some text is not a whole number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    #[error("{0} is negative")]
    Negative(Excerpt),
    #[error("{0} is a fraction")]
    Fraction(Excerpt),
    #[error("the mark in {0} may be for decimals or thousands, so write it without one")]
    Thousands(Excerpt),
    #[error("{0} is out of range, as no number may pass 4294967295")]
    TooLarge(Excerpt),
    #[error("{0} is not a number")]
    Unreadable(Excerpt),
}

/// Whether the cell is a number of any kind.
pub fn is_number(cell: &str) -> bool {
    Decimal::read(cell).is_some()
}

/// Reads a number that is not negative.
///
/// `1.000` is refused if 1000 is within `bound`, as it could then mean either number.
#[inline]
pub fn parse_whole(cell: &str, bound: u32) -> Result<u32, NumberError> {
    cell.parse().or_else(|_| match parse_decimal(cell)? {
        units if cell.ends_with(".000") && (1..=bound / 1000).contains(&units) => {
            Err(NumberError::Thousands(cell.into()))
        }
        number => Ok(number),
    })
}

fn parse_decimal(cell: &str) -> Result<u32, NumberError> {
    let decimal = Decimal::read(cell).ok_or_else(|| NumberError::Unreadable(cell.into()))?;
    if decimal.is_negative {
        return Err(NumberError::Negative(cell.into()));
    }
    if cell.contains(',') && decimal.decimals.len() == 3 && cell.ends_with(decimal.decimals) {
        return Err(NumberError::Thousands(cell.into()));
    }
    // The exponent moves the point: these many digits come before it.
    let mut places: i64 = decimal.units.len() as i64 + i64::from(decimal.exponent);
    let mut value: u64 = 0;
    for digit in decimal.units.bytes().chain(decimal.decimals.bytes()).map(|byte| byte - b'0') {
        if places > 0 {
            value = value.saturating_mul(10).saturating_add(digit.into());
            places -= 1;
        } else if digit != 0 {
            return Err(NumberError::Fraction(cell.into()));
        }
    }
    let value = value.saturating_mul(10_u64.pow(places.clamp(0, 10) as u32));
    value.try_into().map_err(|_| NumberError::TooLarge(cell.into()))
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
