//! The moves of stones and of three jugs, and the steps of a solution.

use core::fmt;
use core::str::FromStr;

use crate::error::ParseError;

/// A move of stones, or a pour, from one of A, B and C to another. It displays as `A->B`.
///
/// Of several shortest solutions, the one given is the first in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// From A to B.
    AToB,
    /// From A to C.
    AToC,
    /// From B to A.
    BToA,
    /// From B to C.
    BToC,
    /// From C to A.
    CToA,
    /// From C to B.
    CToB,
}

/// The names of the piles or jugs, by index.
const NAMES: [char; 3] = ['A', 'B', 'C'];

impl Move {
    pub(crate) const ALL: [Self; 6] =
        [Self::AToB, Self::AToC, Self::BToA, Self::BToC, Self::CToA, Self::CToB];

    /// The index of the pile or jug that gives: 0 for A, 1 for B, 2 for C.
    #[inline]
    pub const fn source(self) -> usize {
        match self {
            Self::AToB | Self::AToC => 0,
            Self::BToA | Self::BToC => 1,
            Self::CToA | Self::CToB => 2,
        }
    }

    /// The index of the pile or jug that receives.
    #[inline]
    pub const fn target(self) -> usize {
        match self {
            Self::BToA | Self::CToA => 0,
            Self::AToB | Self::CToB => 1,
            Self::AToC | Self::BToC => 2,
        }
    }

    #[inline]
    pub(crate) const fn ends(self) -> [usize; 2] {
        [self.source(), self.target()]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}->{}", NAMES[self.source()], NAMES[self.target()])
    }
}

/// Reads `A->B`, `A → B` or `A to B`, in either case.
///
/// ```
/// assert_eq!("C->A".parse(), Ok(pourtable::Move::CToA));
/// ```
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let ends = read_ends(text);
        (Self::ALL.into_iter().find(|action| ends == Some(action.ends())))
            .ok_or(ParseError("a move names two of A, B and C, as in A->B"))
    }
}

/// The indices of the letters in a move such as `A->B`, however many piles or jugs there are.
pub fn read_ends(text: &str) -> Option<[usize; 2]> {
    let mut chars = text.trim().chars();
    let (source, target) = (chars.next()?, chars.next_back()?);
    let between = chars.as_str();
    let is_word = between.starts_with(char::is_whitespace)
        && between.ends_with(char::is_whitespace)
        && between.trim().eq_ignore_ascii_case("to");
    let index = |letter: char| Some(letter.to_digit(36)?.checked_sub(10)? as usize);
    (is_word || matches!(between.trim(), "->" | "→")).then_some([index(source)?, index(target)?])
}

/// One step of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// The move made.
    pub action: Move,
    /// What A, B and C hold after it.
    pub state: [u32; 3],
}
