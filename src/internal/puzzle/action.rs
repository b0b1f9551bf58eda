//! A move in any of the puzzles, and how it is written.

use std::fmt;

use crate::container::Kind;
use crate::step::{Step, read_ends};

/// A move. Piles and jugs are numbered from 0, for A.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// From one pile or jug to another.
    Pour(u8, u8),
    /// From the tap.
    Fill(u8),
    /// Down the drain.
    Empty(u8),
}

impl Action {
    /// Reads `A->B`, `A → B`, `A to B`, `fill A` or `empty A`, in either case.
    pub fn read(text: &str) -> Option<Self> {
        if let Some([source, target]) = read_ends(text) {
            return Some(Self::Pour(source as u8, target as u8));
        }
        let (verb, name) = text.trim().split_once(char::is_whitespace)?;
        let jug = jug_named(name.trim_start())?;
        let verbs = [("fill", Self::Fill(jug)), ("empty", Self::Empty(jug))];
        verbs
            .into_iter()
            .find_map(|(word, action)| verb.eq_ignore_ascii_case(word).then_some(action))
    }

    /// The moves of a solution that the reader gave. To that, a tap and a drain are jug C.
    pub(crate) fn of_steps(steps: &[Step], kind: Kind) -> Vec<Self> {
        let action = |step: &Step| match step.action.ends().map(|jug| jug as u8) {
            [2, target] if kind == Kind::Tap => Self::Fill(target),
            [source, 2] if kind == Kind::Tap => Self::Empty(source),
            [source, target] => Self::Pour(source, target),
        };
        steps.iter().map(action).collect()
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Pour(source, target) => write!(f, "{}->{}", letter(source), letter(target)),
            Self::Fill(jug) => write!(f, "fill {}", letter(jug)),
            Self::Empty(jug) => write!(f, "empty {}", letter(jug)),
        }
    }
}

/// The name of a pile or jug.
pub(crate) fn letter(index: impl Into<usize>) -> char {
    char::from(b'A' + index.into() as u8)
}

/// The pile or jug with this name, in either case.
pub(crate) fn jug_named(name: &str) -> Option<u8> {
    match name.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_uppercase() - b'A'),
        _ => None,
    }
}
