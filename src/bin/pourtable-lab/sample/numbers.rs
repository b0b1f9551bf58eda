//! A sampled puzzle as its numbers, and lists of those by their moves.

use pourtable::common::question::{Place, Query, Row};
use pourtable::table::format::Kind;
use pourtable::{Goal, Jug};

/// A, B, C and the amount to get in any jug. Stones have no amount, and the tap has no C.
pub type Numbers = [u32; 4];

pub fn query(kind: Kind, [a, b, c, goal]: Numbers) -> (Query, Row) {
    match kind {
        Kind::Stones => (Query::Stones, [a, b, c]),
        Kind::Jugs => (Query::Jugs(Jug::C, Goal::AnyJug(goal)), [a, b, c]),
        Kind::Tap => (Query::Tap(Place::Either), [a, b, goal]),
    }
}

/// The entry for puzzles of this many moves. The list grows to have it.
pub fn level<T: Default>(by_moves: &mut Vec<T>, moves: u32) -> &mut T {
    if by_moves.len() <= moves as usize {
        by_moves.resize_with(moves as usize + 1, T::default);
    }
    &mut by_moves[moves as usize]
}
