//! What the jugs should hold, and how that is written.

use alloc::format;
use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use super::format::Kind;
use super::number::{NumberError, parse_whole};
use super::text::{Excerpt, pluralize, trim};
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

impl<S: AsMut<[Option<u32>]>> Goal<S> {
    /// Reads the goal for jugs of which none holds more than `bound`. `state` has a cell for each.
    #[doc(hidden)]
    pub fn parse(text: &str, mut state: S, has_tap: bool, bound: u32) -> Result<Self, ParseError> {
        let (cells, trimmed) = (state.as_mut(), trim(text));
        let total = (trimmed.split_at_checked(TOTAL.len()))
            .and_then(|(word, rest)| word.eq_ignore_ascii_case(TOTAL).then_some(rest));
        let (rest, bound) = total.map_or((trimmed, bound), |it| (it, bound * cells.len() as u32));
        let (mut count, mut last) = (0, None);
        let read = for_each_cell(rest, bound, |cell| {
            cells.get_mut(count).into_iter().for_each(|place| *place = cell);
            (count, last) = (count + 1, cell);
        });
        let bad = |cause: &dyn fmt::Display| Err(not_a_goal(text, cause));
        match (read, count, last, total) {
            (Err(cause), ..) => bad(&cause),
            (_, 0, _, None) => bad(&"it is empty"),
            (.., Some(_)) if !has_tap => bad(&"without a tap, the total never changes"),
            (_, 1, Some(amount), Some(_)) => Ok(Self::Total(amount)),
            (.., Some(_)) => bad(&"a total is one amount"),
            (_, 1, Some(amount), _) if !is_bracketed(trimmed) => Ok(Self::AnyJug(amount)),
            _ if count == cells.len() => Ok(Self::State(state)),
            _ => bad(&wrong_count("it", count, cells.len())),
        }
    }
}

#[cold]
fn not_a_goal(text: &str, cause: &dyn fmt::Display) -> ParseError {
    ParseError(format!(
        "{} is not a goal: {cause}. A goal is one amount (4), an amount or _ for each jug \
         (0,4,4 or 2,_,_), or with a tap a total (total 4)",
        Excerpt::from(text)
    ))
}

impl<const JUGS: usize> FromStr for Goal<[Option<u32>; JUGS]> {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, [None; JUGS], true, Kind::Jugs.limit())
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
    matches!(text.as_bytes(), [b'[', .., b']'] | [b'(', .., b')'])
}

/// Reads the amounts and blanks between commas or, if there are none, between spaces.
#[inline]
pub fn for_each_cell(
    text: &str,
    bound: u32,
    mut visit: impl FnMut(Option<u32>),
) -> Result<(), NumberError> {
    let text = trim(text);
    let text = if is_bracketed(text) { &text[1..text.len() - 1] } else { text };
    let mut read = |cell: &str| {
        match trim(cell) {
            "_" => visit(None),
            // Otherwise 1,000 would pass for two jugs, and 1,000,000 for three.
            "000" => return Err(NumberError::Thousands(",000".into())),
            amount => visit(Some(parse_whole(amount, bound)?)),
        }
        Ok(())
    };
    // For a few bytes, this loop takes half the time of `str::split`.
    let mut start: usize = 0;
    for (comma, _) in text.bytes().enumerate().filter(|&(_, byte)| byte == b',') {
        read(&text[start..comma])?;
        start = comma + 1;
    }
    if start > 0 { read(&text[start..]) } else { text.split_whitespace().try_for_each(read) }
}

/// What to say of a part of a puzzle that does not have one cell for each jug.
pub fn wrong_count(part: &str, cells: usize, jugs: usize) -> String {
    let verb = if jugs == 1 { "is" } else { "are" };
    format!("{part} has {}, but there {verb} {}", pluralize(cells, "cell"), pluralize(jugs, "jug"))
}
