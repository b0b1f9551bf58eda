//! Goals and states of any number of jugs, as people write them.

use std::fmt;
use std::str::FromStr;

use crate::internal::rows::number;
use crate::jugs::goal::{Goal, cells};

/// What any number of jugs should hold.
#[derive(Clone)]
pub enum JugGoal {
    /// This amount, in any one jug.
    AnyJug(u32),
    /// An amount for each jug. One with `None` may hold anything.
    State(Vec<Option<u32>>),
}

impl JugGoal {
    /// Whether jugs that hold these amounts are at the goal.
    #[inline]
    pub fn is_met_by(&self, state: &[u32]) -> bool {
        match self {
            Self::AnyJug(amount) => state.contains(amount),
            Self::State(amounts) => {
                amounts.iter().zip(state).all(|(cell, &held)| cell.is_none_or(|cell| cell == held))
            }
        }
    }
}

impl From<Goal> for JugGoal {
    fn from(goal: Goal) -> Self {
        match goal {
            Goal::AnyJug(amount) => Self::AnyJug(amount),
            Goal::State(amounts) => Self::State(amounts.to_vec()),
        }
    }
}

/// A goal as it was given. It displays in a tidy spelling, which needs no escaping.
#[derive(Clone)]
pub struct WrittenGoal {
    /// What it asks for. An amount too large for the type is as far out of reach as `u32::MAX`.
    pub goal: JugGoal,
    text: String,
}

impl FromStr for WrittenGoal {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const FORMS: &str = "a goal is one amount (4), or a cell for each jug (0,4,4 or 2,_,_)";
        let (mut amounts, mut spellings) = (Vec::new(), Vec::new());
        for cell in cells(unbracketed(text)) {
            let amount = (cell != "_").then(|| read_amount(cell)).transpose();
            let amount = amount.map_err(|cause| format!("{cause}; {FORMS}"))?;
            let exact = amount.filter(|&amount| amount < u32::MAX);
            spellings.push(exact.map_or_else(|| cell.to_owned(), |amount| amount.to_string()));
            amounts.push(amount);
        }
        let goal = match amounts[..] {
            [] => return Err(FORMS.to_owned()),
            [Some(amount)] if unbracketed(text) == text.trim() => JugGoal::AnyJug(amount),
            _ => JugGoal::State(amounts),
        };
        Ok(Self { goal, text: spellings.join(",") })
    }
}

impl fmt::Display for WrittenGoal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Reads an amount for each jug: `0,3,5`, `0 3 5`, `[0, 3, 5]` or `(0,3,5)`.
pub fn read_amounts(text: &str) -> Result<Vec<u32>, String> {
    cells(unbracketed(text)).map(read_amount).collect()
}

fn read_amount(cell: &str) -> Result<u32, String> {
    // Otherwise 1,000 would pass for two jugs, and 1.000 for one litre.
    if cell == "000" || cell.ends_with(".000") {
        return Err("thousands are written with no separator, as in 1000".to_owned());
    }
    number::whole(cell).map_err(|cause| cause.to_string())
}

/// The text without one pair of brackets around it.
pub fn unbracketed(text: &str) -> &str {
    let text = text.trim();
    let inside = |[open, close]: [char; 2]| text.strip_prefix(open)?.strip_suffix(close);
    inside(['[', ']']).or(inside(['(', ')'])).unwrap_or(text)
}
