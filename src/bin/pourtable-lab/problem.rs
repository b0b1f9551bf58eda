//! The problems that `judge` and `tests` know. Each is one value, and all else is shared.

use std::ops::RangeInclusive;

use pourtable::common::puzzle::Puzzle;
use pourtable::common::question::{Place, Query, Row};
use pourtable::common::solver::Solver;
use pourtable::table::format::Kind;
use pourtable::{Error, Goal, Jug};

/// The numbers of one puzzle: the piles or capacities, and then any goal. Those left over are 0.
pub type Case = [u32; 4];

/// The values that a number may have, given the bound and the numbers before it. Its end must not
/// fall as those grow.
type Constraint = fn(u32, Case) -> RangeInclusive<u32>;

#[derive(Clone, Copy)]
pub struct Problem {
    pub name: &'static str,
    pub kind: Kind,
    pub numbers: &'static [Constraint],
    pub text: Text,
    /// The cases in its statement.
    pub samples: &'static [Case],
    pub question: fn(Case, Place) -> Question,
    pub output: Output,
    /// The largest jug that its statement allows, if that is past the default table.
    pub bound: Option<u32>,
}

/// How an input is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Text {
    /// One case.
    OneLine,
    /// A count of up to [`MAX_CASES`], and then that many cases. Each number has a line of its own.
    Counted,
}

/// What a solution prints.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    /// 1 or 0.
    Solvable,
    /// The fewest moves, or -1.
    Moves,
    Amounts,
}

pub const MAX_CASES: usize = 100;
const POUR1_BOUND: u32 = 40_000;
const LEETCODE_BOUND: u32 = 1_000;

const SIZE: Constraint = |max, _| 1..=max;

const STONES: Problem = Problem {
    name: "stones",
    kind: Kind::Stones,
    numbers: &[SIZE; 3],
    text: Text::OneLine,
    samples: &[[10, 15, 35, 0], [1, 1, 2, 0]],
    question: |[a, b, c, _], _| Question::Row(Query::Stones, [a, b, c]),
    output: Output::Solvable,
    bound: None,
};

const JUGS: Problem = Problem {
    name: "jugs",
    kind: Kind::Jugs,
    // Those of BOJ 2251 and of USACO's milk3.
    samples: &[[8, 9, 10, 0], [2, 5, 10, 0]],
    question: |[a, b, c, _], _| Question::Row(Query::Amounts, [a, b, c]),
    output: Output::Amounts,
    ..STONES
};

const TAP: Problem = Problem {
    name: "tap",
    kind: Kind::Tap,
    numbers: &[SIZE, SIZE, |_, [a, b, ..]| 0..=a + b + 1],
    samples: &[[3, 5, 4, 0]],
    question: |[a, b, goal, _], place| Question::Row(Query::Tap(place), [a, b, goal]),
    ..STONES
};

const POURS: Problem = Problem {
    name: "pours",
    numbers: &[SIZE, SIZE, SIZE, |_, [_, _, c, _]| 0..=c + 1],
    samples: &[[3, 5, 8, 4]],
    question: |[a, b, c, goal], _| {
        Question::Row(Query::Jugs(Jug::C, Goal::AnyJug(goal)), [a, b, c])
    },
    output: Output::Moves,
    ..JUGS
};

const POUR1: Problem = Problem {
    name: "pour1",
    numbers: &[SIZE, SIZE, |_, [a, b, ..]| 1..=POUR1_BOUND.min(a + b + 1)],
    text: Text::Counted,
    samples: &[[5, 2, 3, 0], [2, 3, 4, 0]],
    output: Output::Moves,
    bound: Some(POUR1_BOUND),
    ..TAP
};

const BOJ_14867: Problem = Problem {
    name: "boj14867",
    numbers: &[
        |max, _| 1..=max - 1,
        |max, [a, ..]| a + 1..=max,
        |_, [a, ..]| 0..=a,
        |_, [_, b, ..]| 0..=b,
    ],
    text: Text::OneLine,
    samples: &[[3, 7, 3, 2], [2, 5, 0, 1], [3, 5, 2, 4]],
    question: |[a, b, x, y], _| Question::TapState([a, b], [x, y]),
    bound: Some(100_000),
    ..POUR1
};

const LEETCODE_365: Problem = Problem {
    name: "leetcode365",
    numbers: &[SIZE, SIZE, |_, [a, b, ..]| 1..=LEETCODE_BOUND.min(a + b + 1)],
    samples: &[[3, 5, 4, 0], [2, 6, 5, 0], [1, 2, 3, 0]],
    question: |[a, b, goal, _], _| Question::Row(Query::Tap(Place::Total), [a, b, goal]),
    bound: Some(LEETCODE_BOUND),
    ..TAP
};

pub const PROBLEMS: [Problem; 7] = [STONES, JUGS, TAP, POURS, POUR1, BOJ_14867, LEETCODE_365];

impl Problem {
    /// How many of its numbers are piles or capacities.
    pub fn sizes(&self) -> usize {
        if self.kind == Kind::Tap { 2 } else { 3 }
    }
}

/// What a case asks.
#[derive(Clone, Copy)]
pub enum Question {
    Row(Query, Row),
    /// Two capacities and a tap, and what each jug is to hold.
    TapState([u32; 2], [u32; 2]),
}

impl Question {
    pub fn fewest(self, solver: &Solver<'_>) -> Result<Option<u32>, Error> {
        match self {
            Self::Row(query, row) => solver.fewest(query, row),
            // A tap and a drain are a jug C that holds A + B.
            Self::TapState([a, b], [x, y]) => solver
                .fewest(Query::Jugs(Jug::C, Goal::State([Some(x), Some(y), None])), [a, b, a + b]),
        }
    }

    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Row(query, row) => query.puzzle(row),
            Self::TapState([a, b], [x, y]) => Puzzle {
                goal: Goal::State(vec![Some(x), Some(y)]),
                ..Query::Tap(Place::Either).puzzle([a, b, 0])
            },
        }
    }
}
