//! What the jugs should hold, and how that is written.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::format::Kind;
use super::number::{NumberError, parse_whole};
use super::text::{Excerpt, pluralize};
use crate::ParseError;

const TOTAL: &str = "total";

/// What the jugs should hold. `S` has a cell for each jug, and by default there are three.
///
/// As text, a goal is `4`, `0,4,4`, `2,_,_` or `total 4`. A state may be in brackets.
///
/// ```
/// let goal: pourtable::Goal = "2, _, _".parse()?;
/// assert_eq!(goal, pourtable::Goal::State([Some(2), None, None]));
/// assert_eq!(goal.to_string(), "2,_,_");
/// # Ok::<(), pourtable::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal<S = [Option<u32>; 3]> {
    /// This amount, in any one jug.
    AnyJug(u32),
    /// These amounts in A, B and so on. A jug with `None` may hold anything.
    State(S),
    /// This amount, in all the jugs together. Only a tap can change that.
    Total(u32),
}

/// A goal for two jugs and a tap.
pub type TapGoal = Goal<[Option<u32>; 2]>;

impl<S: AsRef<[Option<u32>]>> Goal<S> {
    /// Whether jugs that hold these amounts meet the goal.
    #[inline]
    pub fn is_met_by(&self, amounts: impl IntoIterator<Item = u32>) -> bool {
        let mut amounts = amounts.into_iter();
        match self {
            Self::AnyJug(amount) => amounts.any(|held| held == *amount),
            Self::State(cells) => {
                cells.as_ref().iter().zip(amounts).all(|(cell, held)| cell.unwrap_or(held) == held)
            }
            Self::Total(total) => amounts.map(u64::from).sum::<u64>() == u64::from(*total),
        }
    }

    /// The same goal with its cells in another type, or `None` if that takes another number.
    pub fn convert<T: for<'a> TryFrom<&'a [Option<u32>]>>(&self) -> Option<Goal<T>> {
        match *self {
            Self::AnyJug(amount) => Some(Goal::AnyJug(amount)),
            Self::State(ref cells) => cells.as_ref().try_into().ok().map(Goal::State),
            Self::Total(total) => Some(Goal::Total(total)),
        }
    }
}

impl<S: TryFrom<Vec<Option<u32>>>> Goal<S> {
    /// Reads the goal for so many jugs, of which none holds more than `bound`.
    #[doc(hidden)]
    pub fn parse(text: &str, jugs: usize, has_tap: bool, bound: u32) -> Result<Self, ParseError> {
        let bad = |cause: &str| {
            ParseError(format!(
                "{} is not a goal: {cause}. A goal is one amount (4), an amount or _ for each jug \
                 (0,4,4 or 2,_,_), or with a tap a total (total 4)",
                Excerpt::from(text)
            ))
        };
        let total = (text.trim_start().split_at_checked(TOTAL.len()))
            .and_then(|(word, rest)| word.eq_ignore_ascii_case(TOTAL).then_some(rest));
        let (rest, bound) = total.map_or((text, bound), |rest| (rest, bound * jugs as u32));
        let cells = parse_cells(rest, bound).map_err(|cause| bad(&cause.to_string()))?;
        match (&cells[..], total) {
            ([], None) => Err(bad("it is empty")),
            (_, Some(_)) if !has_tap => Err(bad("without a tap, the total never changes")),
            (&[Some(amount)], Some(_)) => Ok(Self::Total(amount)),
            (_, Some(_)) => Err(bad("a total is one amount")),
            (&[Some(amount)], _) if !is_bracketed(text) => Ok(Self::AnyJug(amount)),
            _ => {
                let count = cells.len();
                let cells = S::try_from(cells).ok().filter(|_| count == jugs);
                cells.map(Self::State).ok_or_else(|| bad(&wrong_count("it", count, jugs)))
            }
        }
    }
}

impl<const JUGS: usize> FromStr for Goal<[Option<u32>; JUGS]> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, JUGS, true, Kind::Jugs.limit())
    }
}

impl<S: AsRef<[Option<u32>]>> fmt::Display for Goal<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AnyJug(amount) => write!(f, "{amount}"),
            Self::Total(total) => write!(f, "{TOTAL} {total}"),
            Self::State(cells) => cells.as_ref().iter().enumerate().try_for_each(|(jug, cell)| {
                f.write_str(if jug > 0 { "," } else { "" })?;
                match cell {
                    Some(amount) => write!(f, "{amount}"),
                    None => f.write_str("_"),
                }
            }),
        }
    }
}

/// Brackets make a state of what is in them, even of one amount.
fn is_bracketed(text: &str) -> bool {
    matches!(text.trim().as_bytes(), [b'[', .., b']'] | [b'(', .., b')'])
}

/// Reads the amounts and blanks between commas or, if there are none, between spaces.
pub fn parse_cells(text: &str, bound: u32) -> Result<Vec<Option<u32>>, NumberError> {
    let text = text.trim();
    let text = if is_bracketed(text) { &text[1..text.len() - 1] } else { text };
    let parse = |cell: &str| match cell.trim() {
        "_" => Ok(None),
        // Otherwise 1,000 would pass for two jugs, and 1,000,000 for three.
        "000" => Err(NumberError::Thousands(",000".into())),
        amount => parse_whole(amount, bound).map(Some),
    };
    match text.contains(',') {
        true => text.split(',').map(parse).collect(),
        false => text.split_whitespace().map(parse).collect(),
    }
}

/// What to say of a part of a puzzle that does not have one cell for each jug.
pub fn wrong_count(part: &str, cells: usize, jugs: usize) -> String {
    let verb = if jugs == 1 { "is" } else { "are" };
    format!("{part} has {}, but there {verb} {}", pluralize(cells, "cell"), pluralize(jugs, "jug"))
}
