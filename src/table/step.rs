//! A move in any of the puzzles, how it is written, and the steps of a solution.

use core::fmt;
use core::str::FromStr;

use super::text::{letter, parse_letter};
use crate::ParseError;

/// A move. Piles and jugs are numbered from 0, for A. It displays as `A->B`, `fill A` or `empty A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// From the first pile or jug to the second.
    Pour(u8, u8),
    /// Fills a jug from the tap.
    Fill(u8),
    /// Empties a jug down the drain.
    Empty(u8),
}

/// The source and the target of each move among A, B and C, in the order that breaks ties.
pub const POURS: [[u8; 2]; 6] = [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]];

impl Move {
    /// Passes `visit` the move as text. Solutions are long, so this does not allocate.
    #[doc(hidden)]
    #[inline]
    pub fn spell<T>(self, visit: impl FnOnce(&[u8]) -> T) -> T {
        let name = |jug: u8| letter(jug) as u8;
        match self {
            Self::Pour(source, target) => visit(&[name(source), b'-', b'>', name(target)]),
            Self::Fill(jug) => visit(&[b'f', b'i', b'l', b'l', b' ', name(jug)]),
            Self::Empty(jug) => visit(&[b'e', b'm', b'p', b't', b'y', b' ', name(jug)]),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spell(|text| f.pad(str::from_utf8(text).map_err(|_| fmt::Error)?))
    }
}

/// Reads `A->B`, `A → B`, `A to B`, `fill A` or `empty A`, in either case. Whether a puzzle has
/// those jugs is for its rules to say.
///
/// ```
/// assert_eq!("C->A".parse(), Ok(pourtable::Move::Pour(2, 0)));
/// ```
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(text).ok_or_else(|| ParseError("a move is written A->B, fill A or empty A".into()))
    }
}

fn parse(text: &str) -> Option<Move> {
    let pour = |from: &str, to: &str| Some(Move::Pour(parse_letter(from)?, parse_letter(to)?));
    if let Some((from, to)) = text.split_once("->").or_else(|| text.split_once('→')) {
        return pour(from.trim(), to.trim());
    }
    let mut words = text.split_whitespace();
    match [(); 4].map(|()| words.next().unwrap_or_default()) {
        [from, word, to, ""] if word.eq_ignore_ascii_case("to") => pour(from, to),
        [verb, jug, "", _] if verb.eq_ignore_ascii_case("fill") => {
            parse_letter(jug).map(Move::Fill)
        }
        [verb, jug, "", _] if verb.eq_ignore_ascii_case("empty") => {
            parse_letter(jug).map(Move::Empty)
        }
        _ => None,
    }
}

/// One step of a solution. With a tap, the state is `[u32; 2]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step<S = [u32; 3]> {
    /// The move made.
    pub action: Move,
    /// What each pile or jug holds after it.
    pub state: S,
}
