//! What the jugs should hold, and how that is written.

use core::fmt;
use core::str::FromStr;

use crate::error::ParseError;

const FORMS: ParseError =
    ParseError("a goal is a state (0,4,4), one with blanks (2,_,_), or one amount (4)");

/// What the jugs should hold. As text, it is `4`, `0,4,4` or `2,_,_`. A state may be in brackets.
///
/// ```
/// let goal: pourtable::Goal = "2, _, _".parse()?;
/// assert_eq!(goal, pourtable::Goal::State([Some(2), None, None]));
/// assert_eq!(goal.to_string(), "2,_,_");
/// # Ok::<(), pourtable::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// This amount, in any one jug.
    AnyJug(u32),
    /// These amounts in A, B and C. A jug with `None` may hold anything.
    State([Option<u32>; 3]),
}

impl Goal {
    pub(crate) fn is_met_by(self, state: [u32; 3]) -> bool {
        match self {
            Self::AnyJug(amount) => state.contains(&amount),
            Self::State(wanted) => (0..3).all(|jug| wanted[jug].is_none_or(|n| n == state[jug])),
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AnyJug(amount) => write!(f, "{amount}"),
            Self::State(wanted) => write_cells(f, wanted),
        }
    }
}

impl FromStr for Goal {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut cells = cells(text).map(|cell| (cell != "_").then(|| cell.parse()).transpose());
        match [(); 4].map(|()| cells.next()) {
            [Some(Ok(Some(amount))), None, ..] if !is_bracketed(text) => Ok(Self::AnyJug(amount)),
            [Some(Ok(a)), Some(Ok(b)), Some(Ok(c)), None] => Ok(Self::State([a, b, c])),
            _ => Err(FORMS),
        }
    }
}

/// Writes a state of any number of jugs.
pub fn write_cells(f: &mut fmt::Formatter<'_>, cells: &[Option<u32>]) -> fmt::Result {
    cells.iter().enumerate().try_for_each(|(jug, cell)| {
        f.write_str(if jug > 0 { "," } else { "" })?;
        match cell {
            Some(amount) => write!(f, "{amount}"),
            None => f.write_str("_"),
        }
    })
}

/// Brackets make a state of what is in them, even of one amount.
pub fn is_bracketed(text: &str) -> bool {
    matches!(text.trim().as_bytes(), [b'[', .., b']'] | [b'(', .., b')'])
}

/// The cells of a goal or a state: between its commas or, if it has none, its spaces.
pub fn cells(text: &str) -> impl Iterator<Item = &str> {
    let text = text.trim();
    let text = if is_bracketed(text) { &text[1..text.len() - 1] } else { text };
    let has_commas = text.contains(',');
    let cells =
        text.split(move |char: char| if has_commas { char == ',' } else { char.is_whitespace() });
    cells.map(str::trim).filter(move |cell| has_commas || !cell.is_empty())
}
