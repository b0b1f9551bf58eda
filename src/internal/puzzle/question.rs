//! The puzzles that a table answers, as a question that is put to any row of three numbers.
//!
//! A batch asks this way, as making a whole puzzle of each row would slow its lookup.

use super::rules::{Puzzle, only_full};
use super::state::State;
use super::target::Target;
use crate::container::Kind;

/// The index of the jug that starts full, unless another is chosen.
pub(crate) const C: usize = 2;

/// What makes a puzzle of a row.
#[derive(Clone)]
pub enum Question {
    /// The row is the piles.
    Stones,
    /// The row is the capacities. The jug of this index starts full.
    Jugs(usize, Target),
    /// The row is two capacities and an amount. One too large for the row is here, as it was typed.
    Tap(Place, Option<String>),
}

/// Where the amount of a tap puzzle is wanted.
#[derive(Clone, Copy)]
pub enum Place {
    /// In A or in B.
    Either,
    /// In A.
    A,
    /// In B.
    B,
    /// In both together.
    Total,
}

impl Question {
    /// The question and the row that make this puzzle, if any do.
    pub(crate) fn of(puzzle: &Puzzle) -> Option<(Self, [u32; 3])> {
        let &Puzzle { kind, sizes, start, ref target } = puzzle;
        let row @ [a, b, _] = sizes.first_three();
        match (kind, sizes.count()) {
            (Kind::Stones, _) => Some((Self::Stones, row)),
            (Kind::Jugs, 3) => {
                let full = (0..3).find(|&jug| start == only_full(sizes, jug))?;
                Some((Self::Jugs(full, target.clone()), row))
            }
            (Kind::Tap, 2) if start == sizes.emptied() => {
                let (place, amount) = match target {
                    &Target::AnyJug(amount) => (Place::Either, amount),
                    &Target::Total(amount) => (Place::Total, amount),
                    Target::State(cells) if cells[1].is_none() => (Place::A, cells[0]?),
                    Target::State(cells) if cells[0].is_none() => (Place::B, cells[1]?),
                    _ => return None,
                };
                Some((Self::Tap(place, None), [a, b, amount]))
            }
            _ => None,
        }
    }

    /// The puzzle of a row whose sizes a table covers.
    pub fn puzzle(&self, row: [u32; 3]) -> Puzzle {
        let sizes = State::new(&row[..if let Self::Tap(..) = self { 2 } else { 3 }]);
        let (kind, start, target) = match self {
            Self::Stones => (Kind::Stones, sizes, Target::Equal),
            Self::Jugs(full, target) => (Kind::Jugs, only_full(sizes, *full), target.clone()),
            Self::Tap(place, typed) => {
                let target = match place {
                    Place::Either => Target::AnyJug(row[2]),
                    Place::A => Target::State(vec![Some(row[2]), None]),
                    Place::B => Target::State(vec![None, Some(row[2])]),
                    Place::Total => Target::Total(row[2]),
                };
                let spelled = typed.as_deref().map(|typed| target.spelled([typed].into_iter()));
                (Kind::Tap, sizes.emptied(), spelled.unwrap_or(target))
            }
        };
        Puzzle { kind, sizes, start, target }
    }
}

/// The puzzle of jugs that are asked for their amounts: it is solved whenever A is empty.
pub(crate) fn with_a_empty(capacities: [u32; 3]) -> Puzzle {
    Question::Jugs(C, Target::State(vec![Some(0), None, None])).puzzle(capacities)
}
