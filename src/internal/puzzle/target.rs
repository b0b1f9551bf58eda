//! The goal of any puzzle, and how goals and states are written.

use std::fmt;

use super::state::State;
use crate::container::Kind;
use crate::internal::words::escape::Excerpt;
use crate::internal::words::number::{self, BadNumber};
use crate::internal::words::phrase::counted;
use crate::jugs::goal::{self, Goal};

/// What the piles or jugs should hold. It displays in a plain form, which needs no escaping.
#[derive(Clone)]
pub enum Target {
    /// The same in every pile.
    Equal,
    /// This amount, in any one jug.
    AnyJug(u32),
    /// An amount for each jug. One with `None` may hold anything.
    State(Vec<Option<u32>>),
    /// This amount, in all the jugs together.
    Total(u32),
    /// A goal with an amount too large for the others, and so out of reach. This is its text.
    TooLarge(String),
}

/// Text that is not a goal. The message is the same wherever a goal is read.
#[derive(Debug, thiserror::Error)]
#[error(
    "{text} is not a goal: {cause}. A goal is one amount (4), an amount or _ for each jug \
     (0,4,4 or 2,_,_), or with a tap a total (total 4)"
)]
pub struct BadGoal {
    text: Excerpt,
    cause: String,
}

impl Target {
    /// Reads the goal for so many jugs, of which none can hold more than `bound`.
    pub fn read(text: &str, kind: Kind, jugs: usize, bound: u32) -> Result<Self, BadGoal> {
        let bad = |cause: String| BadGoal { text: text.into(), cause };
        let total = (text.trim_start().split_at_checked(TOTAL.len()))
            .and_then(|(word, rest)| word.eq_ignore_ascii_case(TOTAL).then_some(rest));
        let (rest, bound) = total.map_or((text, bound), |rest| (rest, bound * jugs as u32));
        let read = |cell: &str| (cell != "_").then(|| read_amount(cell, bound)).transpose();
        let cells: Result<Vec<Option<u32>>, BadNumber> = goal::cells(rest).map(read).collect();
        let cells = cells.map_err(|cause| bad(cause.to_string()))?;
        let is_too_large = cells.contains(&Some(u32::MAX));

        let target = match (&cells[..], total) {
            (_, Some(_)) if kind != Kind::Tap => {
                Err("without a tap, the total never changes".to_owned())
            }
            (&[Some(amount)], Some(_)) => Ok(Self::Total(amount)),
            (_, Some(_)) => Err("a total is one amount".to_owned()),
            (&[Some(amount)], _) if !goal::is_bracketed(text) => Ok(Self::AnyJug(amount)),
            _ => check_count("it", cells.len(), jugs).map(|()| Self::State(cells)),
        };
        let mut target = target.map_err(bad)?;
        if is_too_large {
            let large = goal::cells(rest).filter(|&cell| read(cell) == Ok(Some(u32::MAX)));
            target = target.spelled(large);
        }
        Ok(target)
    }

    /// The same, with each amount of `u32::MAX` written as the next of these.
    pub(super) fn spelled<'a>(&self, amounts: impl Iterator<Item = &'a str>) -> Self {
        let text = self.to_string();
        let parts = text.split("4294967295").zip(amounts.chain([""]));
        Self::TooLarge(parts.flat_map(|(plain, large)| [plain, large]).collect())
    }

    #[inline]
    pub(super) fn is_met_by(&self, state: State) -> bool {
        let mut amounts = state.amounts();
        match self {
            Self::Equal => amounts.all(|pile| pile == state.get(0)),
            Self::AnyJug(amount) => amounts.any(|held| held == *amount),
            Self::State(cells) => {
                cells.iter().zip(amounts).all(|(cell, held)| cell.is_none_or(|cell| cell == held))
            }
            Self::Total(total) => amounts.sum::<u32>() == *total,
            Self::TooLarge(_) => false,
        }
    }

    /// The library's goal, which this must be if it is for three jugs and no tap.
    pub(super) fn to_goal(&self) -> Goal {
        match self {
            &Self::AnyJug(amount) => Goal::AnyJug(amount),
            Self::State(cells) => Goal::State([cells[0], cells[1], cells[2]]),
            _ => Goal::AnyJug(u32::MAX),
        }
    }
}

const TOTAL: &str = "total";

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Equal => f.write_str("equal piles"),
            Self::AnyJug(amount) => write!(f, "{amount}"),
            Self::State(cells) => goal::write_cells(f, cells),
            Self::Total(total) => write!(f, "{TOTAL} {total}"),
            Self::TooLarge(text) => f.write_str(text),
        }
    }
}

/// Reads an amount for each jug: `0,3,5`, `0 3 5`, `[0, 3, 5]` or `(0,3,5)`.
pub(super) fn read_amounts(text: &str, bound: u32) -> Result<Vec<u32>, BadNumber> {
    goal::cells(text).map(|cell| read_amount(cell, bound)).collect()
}

fn read_amount(cell: &str, bound: u32) -> Result<u32, BadNumber> {
    // Otherwise 1,000 would pass for two jugs.
    if cell == "000" && bound >= 1000 {
        return Err(BadNumber::Thousands(",000".into()));
    }
    number::whole(cell, bound)
}

/// Refuses a part of a puzzle that has not one cell for each jug.
pub(super) fn check_count(part: &str, cells: usize, jugs: usize) -> Result<(), String> {
    if cells == jugs {
        return Ok(());
    }
    Err(format!("{part} has {}, but there are {jugs} jugs", counted(cells, "cell")))
}
