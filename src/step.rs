//! The moves of both puzzles, and the steps of a solution.

use std::fmt;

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
pub const NAMES: [char; 3] = ['A', 'B', 'C'];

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

    /// `state` after `amount` has gone from the source to the target.
    #[inline]
    pub(crate) fn carry(self, amount: u32, mut state: [u32; 3]) -> [u32; 3] {
        state[self.source()] -= amount;
        state[self.target()] += amount;
        state
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}->{}", NAMES[self.source()], NAMES[self.target()])
    }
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
