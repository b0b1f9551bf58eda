//! The JSON lines that all three programs print. Their fields are promised.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::container::Puzzle;
use crate::internal::rows::Row;
use crate::jugs::litres::Amounts;
use crate::jugs::solve::Way;
use crate::step::Step;

/// Writes any value as one line.
pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// What is known about reaching a goal. `None` means that it is out of reach.
#[derive(Clone, Copy)]
pub enum Answer<'a> {
    /// The fewest moves.
    Moves(Option<u32>),
    /// The moves themselves.
    Steps(Option<&'a [Step]>),
}

/// Writes the line for piles or, with a goal, for jugs.
pub fn write_solution(
    out: &mut impl Write,
    [a, b, c]: Row,
    goal: Option<&str>,
    solution: Answer<'_>,
) -> io::Result<()> {
    let puzzle = if goal.is_some() { Puzzle::Jugs } else { Puzzle::Stones }.name();
    let (moves, steps) = match solution {
        Answer::Moves(moves) => (moves, None),
        Answer::Steps(steps) => (steps.map(|all| all.len() as u32), Some(steps.map(Steps))),
    };
    write_line(
        out,
        &SolutionLine { puzzle, a, b, c, goal, solvable: moves.is_some(), moves, steps },
    )
}

/// Writes the line for jugs without a goal. The ways show their steps only if `with_steps`.
pub fn write_amounts(
    out: &mut impl Write,
    [a, b, c]: Row,
    amounts: Amounts,
    ways: Option<&[Way]>,
    with_steps: bool,
) -> io::Result<()> {
    let ways = ways.map(|ways| {
        let fields = ways.iter().map(|way| WayFields {
            amount: way.amount,
            moves: way.steps.len() as u32,
            steps: with_steps.then_some(Steps(&way.steps)),
        });
        fields.collect()
    });
    write_line(out, &AmountsLine { puzzle: Puzzle::Jugs.name(), a, b, c, amounts, ways })
}

#[derive(Serialize)]
struct SolutionLine<'a> {
    puzzle: &'static str,
    a: u32,
    b: u32,
    c: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<&'a str>,
    solvable: bool,
    moves: Option<u32>,
    /// Absent if not asked for, and null if there is no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Option<Steps<'a>>>,
}

#[derive(Serialize)]
struct AmountsLine<'a> {
    puzzle: &'static str,
    a: u32,
    b: u32,
    c: u32,
    #[serde(serialize_with = "list")]
    amounts: Amounts,
    #[serde(skip_serializing_if = "Option::is_none")]
    ways: Option<Vec<WayFields<'a>>>,
}

fn list<S: Serializer>(amounts: &Amounts, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(amounts.clone())
}

#[derive(Serialize)]
struct WayFields<'a> {
    amount: u32,
    moves: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Steps<'a>>,
}

struct Steps<'a>(&'a [Step]);

#[derive(Serialize)]
struct StepFields {
    #[serde(rename = "move")]
    action: String,
    state: [u32; 3],
}

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields =
            |step: &Step| StepFields { action: step.action.to_string(), state: step.state };
        serializer.collect_seq(self.0.iter().map(fields))
    }
}
