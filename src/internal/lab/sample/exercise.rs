//! One puzzle of a sample, in a fifth of the room: a sample may have millions.

use crate::container::Kind;
use crate::internal::puzzle::question::{C, Place, Question};
use crate::internal::puzzle::rules::Puzzle;
use crate::internal::puzzle::target::Target;
use crate::internal::rows::Row;

/// The numbers of a puzzle whose kind is known from elsewhere.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Exercise {
    /// The piles or capacities. With a tap, the third is unused.
    pub sizes: Row,
    /// The amount to get in any jug. Stones have no use for it.
    pub goal: u32,
}

impl Exercise {
    pub fn puzzle(self, kind: Kind) -> Puzzle {
        let Self { sizes: sizes @ [a, b, _], goal } = self;
        match kind {
            Kind::Stones => Question::Stones.puzzle(sizes),
            Kind::Jugs => Question::Jugs(C, Target::AnyJug(goal)).puzzle(sizes),
            Kind::Tap => Question::Tap(Place::Either, None).puzzle([a, b, goal]),
        }
    }
}
