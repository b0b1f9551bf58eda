//! The puzzles that a table answers, as a query that is put to any row of three numbers.
//!
//! A batch asks this way, as making a whole puzzle of each row would slow its lookup.

use super::puzzle::{Puzzle, only_full};
use super::state::State;
use super::variant::Variant;
use crate::table::format::Kind;
use crate::{Goal, Jug, TapGoal};

/// The three numbers of a puzzle.
pub type Row = [u32; 3];

/// What is asked of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Query {
    /// The row is three piles.
    Stones,
    /// The row is three capacities. Which amounts can C hold while A is empty?
    Amounts,
    /// The row is three capacities, and this jug starts full.
    Jugs(Jug, Goal),
    /// The row is two capacities and an amount.
    Tap(Place),
}

/// What is asked of some rows.
#[derive(Clone, Copy)]
pub enum Queries<'a> {
    Same(Query),
    /// A query for each row, all of them for jugs or all for the tap.
    Each(&'a [Query]),
}

impl Queries<'_> {
    #[inline]
    pub fn get(self, row: usize) -> Query {
        match self {
            Self::Same(query) => query,
            Self::Each(queries) => queries[row],
        }
    }
}

/// Refuses jugs with a goal that do not say which is full, if that is in doubt: books fill the
/// largest, and BOJ 2251 fills C. Between equals, only a state can tell. `setting` words the way to
/// name a jug.
#[inline(always)]
pub fn require_full_jug<S>(
    [a, b, c]: [u32; 3],
    goal: &Goal<S>,
    setting: impl Fn(char) -> String,
) -> Result<(), String> {
    if a.max(b) < c || a.max(b) == c && !matches!(goal, Goal::State(_)) {
        return Ok(());
    }
    let [book, judge] = [if a >= b { 'a' } else { 'b' }, 'c'].map(setting);
    Err(format!(
        "say which jug starts full: {book} for the largest, as in books, or {judge} as in BOJ 2251"
    ))
}

/// Where the amount of a tap puzzle is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Either,
    A,
    B,
    Total,
}

impl Place {
    pub const ALL: [Self; 4] = [Self::Either, Self::A, Self::B, Self::Total];

    /// What `--in` calls it.
    pub const fn name(self) -> &'static str {
        ["either", "a", "b", "total"][self as usize]
    }

    #[inline]
    pub fn goal(self, amount: u32) -> TapGoal {
        match self {
            Self::Either => Goal::AnyJug(amount),
            Self::A => Goal::State([Some(amount), None]),
            Self::B => Goal::State([None, Some(amount)]),
            Self::Total => Goal::Total(amount),
        }
    }
}

impl Query {
    /// What `Amounts` comes to as a puzzle with one goal.
    pub const EMPTY_A: Self = Self::Jugs(Jug::C, Goal::State([Some(0), None, None]));

    /// The piles or the capacities of a row. For the tap, they leave out the goal.
    #[inline]
    pub fn sizes(self, row: &Row) -> &[u32] {
        &row[..if let Self::Tap(_) = self { 2 } else { 3 }]
    }

    /// The puzzle of a row whose sizes a jug may have.
    pub fn puzzle(self, row @ [a, b, c]: [u32; 3]) -> Puzzle {
        let sizes = State::new(self.sizes(&row));
        let (kind, start, goal) = match self {
            Self::Stones => {
                (Kind::Stones, sizes, Some(Goal::State(vec![Some((a + b + c) / 3); 3])))
            }
            Self::Amounts => return Self::EMPTY_A.puzzle(row),
            Self::Jugs(full, goal) => (Kind::Jugs, only_full(sizes, full as usize), goal.convert()),
            Self::Tap(place) => (Kind::Tap, sizes.emptied(), place.goal(c).convert()),
        };
        let goal = goal.expect("a vector takes any number of cells");
        Puzzle { kind, sizes, start, goal, variant: Variant::default() }
    }
}
