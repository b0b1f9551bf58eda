//! Any puzzle: its piles or jugs, its start and its goal, and which moves it allows.
//!
//! A [`Solver`] answers from a table where one covers the puzzle, and by a search elsewhere.
//! A batch puts one [`Query`] to each of its rows instead of making a puzzle of it.

use std::fmt;

use super::state::{MAX_JUGS, MAX_LITRES, State};
use super::variant::Variant;
use crate::table::format::Kind;
use crate::table::goal::{parse_cells, wrong_count};
use crate::table::jugs::rules::pour;
use crate::table::stones::rules::double;
use crate::table::text::{join, letter};
use crate::{Goal, Move, ParseError, Step};

/// A goal for any number of jugs.
pub type AnyGoal = Goal<Vec<Option<u32>>>;

/// A puzzle whose parts fit together. It displays as a heading for people.
#[derive(Clone, PartialEq, Eq)]
pub struct Puzzle {
    pub kind: Kind,
    /// The capacities, or the piles at the start.
    pub sizes: State,
    pub start: State,
    /// For stones, a third of the sum in each pile.
    pub goal: AnyGoal,
    pub variant: Variant,
}

impl Puzzle {
    /// Reads any jug puzzle. Without a `start`, the first of the largest jugs is full or, with a
    /// tap, all are empty. The error says which part is wrong.
    pub fn read(
        capacities: &str,
        start: Option<&str>,
        has_tap: bool,
        goal: &str,
    ) -> Result<Self, String> {
        let capacities = read_amounts("capacities", capacities)?;
        let (kind, jugs) = (if has_tap { Kind::Tap } else { Kind::Jugs }, capacities.len());
        if !(1..=MAX_JUGS).contains(&jugs) {
            return Err(format!("a puzzle has 1 to {MAX_JUGS} jugs, not {jugs}"));
        }
        if let Some(jug) = capacities.iter().position(|&capacity| capacity > MAX_LITRES) {
            return Err(format!(
                "{} is too large: a jug holds 0 to {MAX_LITRES} litres",
                letter(jug)
            ));
        }
        let sizes = State::new(&capacities);
        let goal = Goal::parse(goal, jugs, has_tap, MAX_LITRES).map_err(|bad| bad.to_string())?;
        let empty = Self { kind, sizes, start: sizes.emptied(), goal, variant: Variant::default() };
        match start {
            Some(start) => empty.with_start(start),
            None if has_tap => Ok(empty),
            None => Ok(empty.with_full(first_largest(sizes))),
        }
    }

    /// The same puzzle, from the start that this text gives.
    pub fn with_start(self, text: &str) -> Result<Self, String> {
        let start = read_amounts("start", text)?;
        if start.len() != self.sizes.count() {
            return Err(wrong_count("the start", start.len(), self.sizes.count()));
        }
        match overflow(start.iter().copied().map(Some), self.sizes) {
            Some(cause) => Err(format!("the start {cause}")),
            None => Ok(Self { start: State::new(&start), ..self }),
        }
    }

    /// The same puzzle, with only this jug full at the start.
    pub fn with_full(self, jug: usize) -> Self {
        Self { start: only_full(self.sizes, jug), ..self }
    }

    /// What a title says of the start, which is nothing for piles, or for empty jugs and a tap.
    pub fn describe_start(&self) -> String {
        let full = (0..self.sizes.count()).find(|&jug| self.start == only_full(self.sizes, jug));
        match (self.kind, full) {
            (Kind::Stones, _) => String::new(),
            (Kind::Tap, _) if self.start == self.sizes.emptied() => String::new(),
            (_, Some(jug)) => format!(", {} full", letter(jug)),
            (_, None) => format!(", start {}", self.start),
        }
    }

    /// The same jugs, none above `bound`, with the goal that this text gives.
    pub fn with_goal(self, text: &str, bound: u32) -> Result<Self, ParseError> {
        let goal = Goal::parse(text, self.sizes.count(), self.kind == Kind::Tap, bound)?;
        Ok(Self { goal, ..self })
    }

    #[inline]
    pub fn is_solved(&self, state: State) -> bool {
        self.goal.is_met_by(state.amounts())
    }

    /// Every move, in the order that breaks ties in the tables too.
    pub fn actions(&self) -> Vec<Move> {
        let jugs = || 0..self.sizes.count() as u8;
        let from = |source| {
            jugs().map(move |target| Move::Pour(source, target)).chain([Move::Empty(source)])
        };
        let all = jugs().flat_map(from).chain(jugs().map(Move::Fill));
        all.filter(|&action| self.allows(action)).collect()
    }

    /// The state after a move, or `None` if it is not allowed or moves nothing.
    pub fn after(&self, state: State, action: Move) -> Option<State> {
        let amount = self.allows(action).then(|| self.moved(state, action))?;
        let next = state.plus(amount, &State::change(action));
        (amount > 0 && !self.is_forbidden(&next)).then_some(next)
    }

    /// The stones or litres that one of the puzzle's moves takes along from this state.
    pub fn moved(&self, state: State, action: Move) -> u32 {
        self.amount_moved(action, |jug| state.get(jug), |jug| self.sizes.get(jug))
    }

    /// The same, given what each jug holds and can hold.
    #[inline(always)]
    pub fn amount_moved(
        &self,
        action: Move,
        held: impl Fn(usize) -> u32,
        size: impl Fn(usize) -> u32,
    ) -> u32 {
        let (held, size) = (|jug: u8| held(jug.into()), |jug: u8| size(jug.into()));
        match action {
            Move::Pour(source, target) => {
                let before = [held(source), held(target)];
                let [left, _] = match self.kind {
                    Kind::Stones => double(before).unwrap_or(before),
                    _ => pour([before[0], size(target)], before, [0, 1]),
                };
                before[0] - left
            }
            Move::Fill(jug) => size(jug) - held(jug),
            Move::Empty(jug) => held(jug),
        }
    }

    /// The state that some moves end in.
    pub fn end(&self, moves: &[Move]) -> State {
        self.play(moves).last().map_or(self.start, |step| step.state)
    }

    /// The steps of a solution.
    pub fn play(&self, solution: &[Move]) -> impl Iterator<Item = Step<State>> {
        solution.iter().scan(self.start, |state, &action| {
            *state = self.after(*state, action)?;
            Some(Step { action, state: *state })
        })
    }

    #[inline]
    fn allows(&self, action: Move) -> bool {
        let exists = |jug: u8| usize::from(jug) < self.sizes.count();
        match action {
            Move::Pour(source, target) => source != target && exists(source) && exists(target),
            Move::Fill(jug) | Move::Empty(jug) => self.kind == Kind::Tap && exists(jug),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sizes, start, goal) =
            (join(self.sizes.amounts(), " "), self.describe_start(), &self.goal);
        match self.kind {
            Kind::Stones => write!(f, "stones {sizes}"),
            Kind::Jugs => write!(f, "jugs {sizes}{start}, goal {goal}{}", self.variant),
            Kind::Tap => write!(f, "jugs {sizes} and a tap{start}, goal {goal}{}", self.variant),
        }
    }
}

/// The state in which this jug is full, and the others are empty.
pub fn only_full(capacities: State, jug: usize) -> State {
    capacities.emptied().with(jug, capacities.get(jug))
}

fn first_largest(capacities: State) -> usize {
    (0..capacities.count()).rev().max_by_key(|&jug| capacities.get(jug)).unwrap_or(0)
}

fn read_amounts(part: &str, text: &str) -> Result<Vec<u32>, String> {
    let cells = parse_cells(text, MAX_LITRES).map_err(|cause| format!("in the {part}, {cause}"))?;
    let amounts: Option<Vec<u32>> = cells.into_iter().collect();
    amounts.ok_or_else(|| format!("in the {part}, '_' is not a number"))
}

/// What to say of some amounts, if one is more than its jug holds.
pub fn overflow(cells: impl Iterator<Item = Option<u32>>, capacities: State) -> Option<String> {
    let jug = cells.zip(capacities.amounts()).position(|(cell, full)| cell > Some(full))?;
    Some(format!("does not fit, as {} holds at most {}", letter(jug), capacities.get(jug)))
}
