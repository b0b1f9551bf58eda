//! A puzzle: its piles or jugs, its start and its goal, and which moves it allows.

use std::fmt;

use super::action::{Action, letter};
use super::state::{MOST_JUGS, MOST_LITRES, State};
use super::target::{Target, check_count, read_amounts};
use crate::container::Kind;
use crate::internal::words::phrase::joined;
use crate::{jugs, stones};

/// A puzzle whose parts fit together. It displays as a heading for people.
#[derive(Clone)]
pub struct Puzzle {
    pub(crate) kind: Kind,
    /// The capacities, or the piles at the start.
    pub(crate) sizes: State,
    pub(crate) start: State,
    pub(crate) target: Target,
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
        let read = |part: &str, text: &str| {
            read_amounts(text, MOST_LITRES).map_err(|cause| format!("in the {part}, {cause}"))
        };
        let capacities = read("capacities", capacities)?;
        let (kind, jugs) = (if has_tap { Kind::Tap } else { Kind::Jugs }, capacities.len());
        if !(2..=MOST_JUGS).contains(&jugs) {
            return Err(format!("a puzzle has 2 to {MOST_JUGS} jugs, not {jugs}"));
        }
        if let Some(jug) = capacities.iter().position(|&capacity| capacity > MOST_LITRES) {
            return Err(format!(
                "{} is too large: a jug holds 0 to {MOST_LITRES} litres",
                letter(jug)
            ));
        }
        let sizes = State::new(&capacities);
        let start = match start {
            Some(start) => fitted(&read("start", start)?, sizes)?,
            None if has_tap => sizes.emptied(),
            None => only_full(sizes, first_largest(sizes)),
        };
        let target = Target::read(goal, kind, jugs, MOST_LITRES).map_err(|bad| bad.to_string())?;
        Ok(Self { kind, sizes, start, target })
    }

    #[inline]
    pub(crate) fn is_solved(&self, state: State) -> bool {
        self.target.is_met_by(state)
    }

    /// Every move, in the order that breaks ties in the tables too.
    pub(super) fn actions(&self) -> Vec<Action> {
        let jugs = || 0..self.sizes.count() as u8;
        let from = |source| {
            jugs().map(move |target| Action::Pour(source, target)).chain([Action::Empty(source)])
        };
        let all = jugs().flat_map(from).chain(jugs().map(Action::Fill));
        all.filter(|&action| self.allows(action)).collect()
    }

    /// The state after a move, or `None` if it is not allowed or moves nothing.
    #[inline(always)]
    pub(crate) fn after(&self, state: State, action: Action) -> Option<State> {
        let next = match action {
            _ if !self.allows(action) => return None,
            Action::Pour(source, target) => {
                let [source, target] = [source, target].map(usize::from);
                let held = [state.get(source), state.get(target)];
                let [left, received] = match self.kind {
                    Kind::Stones => stones::rules::double(held)?,
                    _ => jugs::rules::pour([held[0], self.sizes.get(target)], held, [0, 1]),
                };
                state.with(source, left).with(target, received)
            }
            Action::Fill(jug) => state.with(jug.into(), self.sizes.get(jug.into())),
            Action::Empty(jug) => state.with(jug.into(), 0),
        };
        (next != state).then_some(next)
    }

    /// Each move of a solution, and the state after it.
    pub fn play(&self, solution: &[Action]) -> impl Iterator<Item = (Action, State)> {
        solution.iter().scan(self.start, |state, &action| {
            *state = self.after(*state, action)?;
            Some((action, *state))
        })
    }

    #[inline]
    fn allows(&self, action: Action) -> bool {
        let exists = |jug: u8| usize::from(jug) < self.sizes.count();
        match action {
            Action::Pour(source, target) => source != target && exists(source) && exists(target),
            Action::Fill(jug) | Action::Empty(jug) => self.kind == Kind::Tap && exists(jug),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sizes, goal) = (joined(self.sizes.amounts(), " "), &self.target);
        match self.kind {
            Kind::Stones => write!(f, "stones {sizes}"),
            Kind::Jugs => write!(f, "jugs {sizes}, goal {goal}"),
            Kind::Tap => write!(f, "jugs {sizes} and a tap, goal {goal}"),
        }
    }
}

/// The state in which this jug is full, and the others are empty.
pub(super) fn only_full(capacities: State, jug: usize) -> State {
    capacities.emptied().with(jug, capacities.get(jug))
}

pub(super) fn first_largest(capacities: State) -> usize {
    (0..capacities.count()).rev().max_by_key(|&jug| capacities.get(jug)).unwrap_or(0)
}

fn fitted(start: &[u32], capacities: State) -> Result<State, String> {
    check_count("the start", start.len(), capacities.count())?;
    match overflow(start.iter().copied().map(Some), capacities) {
        Some(cause) => Err(format!("the start {cause}")),
        None => Ok(State::new(start)),
    }
}

/// What to say of some amounts, if one is more than its jug holds.
pub(super) fn overflow(
    cells: impl Iterator<Item = Option<u32>>,
    capacities: State,
) -> Option<String> {
    let jug = cells.zip(capacities.amounts()).position(|(cell, full)| cell > Some(full))?;
    Some(format!("does not fit, as {} holds at most {}", letter(jug), capacities.get(jug)))
}
