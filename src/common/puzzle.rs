//! Any puzzle: its piles or jugs, its start and its goal, and which moves it allows.

use std::fmt;

use super::state::State;
use super::variant::Variant;
use crate::table::format::Kind;
use crate::table::jugs::rules::pour;
use crate::table::stones::rules::double;
use crate::table::text::{join, letter};
use crate::{Goal, Move, Step};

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

    /// The command that prints the solution of jugs with no variant.
    pub fn solve_command(&self) -> String {
        let (sizes, goal) = (join(self.sizes.amounts(), " "), &self.goal);
        let rules = if self.kind == Kind::Tap {
            "--tap".to_owned()
        } else {
            format!("--start {}", self.start)
        };
        let goal = match goal {
            Goal::Total(_) => format!("\"{goal}\""),
            // Without brackets, `solve` could not tell this from an amount with a mark for thousands.
            Goal::State(cells) if matches!(cells[..], [Some(_), Some(100..)]) => {
                format!("\"[{goal}]\"")
            }
            _ => goal.to_string(),
        };
        format!("pourtable-lab solve {sizes} {rules} --goal {goal}")
    }

    #[inline]
    pub fn is_solved(&self, state: State) -> bool {
        self.goal.is_met_by(state.amounts())
    }

    /// The state after a move, or `None` if it is not allowed or moves nothing.
    pub fn after(&self, state: State, action: Move) -> Option<State> {
        let amount = self.allows(action).then(|| self.moved(&state, action))?;
        let next = state.after(action, amount);
        (amount > 0 && !self.is_forbidden(&next)).then_some(next)
    }

    /// The stones or litres that one of the puzzle's moves takes along from this state.
    #[inline(always)]
    pub fn moved(&self, state: &State, action: Move) -> u32 {
        let (held, size) = (|jug: u8| state.get(jug.into()), |jug: u8| self.sizes.get(jug.into()));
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

    /// Whether a first fill forbids this state. From empty jugs, that leaves only the first fill.
    #[inline(always)]
    pub fn is_forbidden(&self, state: &State) -> bool {
        let is_reversed =
            |jug: usize| state.get(jug) == 0 && state.get(1 - jug) == self.sizes.get(1 - jug);
        self.variant.first.is_some_and(|jug| is_reversed(jug.into()))
    }

    /// The largest amount in any jug that is no more than the goal, if that is an amount.
    #[inline]
    pub fn nearest(&self, state: State) -> Option<u32> {
        let Goal::AnyJug(goal) = self.goal else { return None };
        state.amounts().filter(|&amount| amount <= goal).max()
    }

    /// That amount at the end of a solution.
    pub fn reached(&self, solution: &[Move]) -> Option<u32> {
        self.nearest(self.end(solution))
    }

    /// The litres that a solution moves.
    pub fn water(&self, solution: &[Move]) -> u64 {
        let before = [self.start].into_iter().chain(self.play(solution).map(|step| step.state));
        before.zip(solution).map(|(state, &action)| u64::from(self.moved(&state, action))).sum()
    }

    #[inline]
    pub fn allows(&self, action: Move) -> bool {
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

/// What to say of some amounts, if one is more than its jug holds.
pub fn overflow(cells: impl Iterator<Item = Option<u32>>, capacities: State) -> Option<String> {
    let jug = cells.zip(capacities.amounts()).position(|(cell, full)| cell > Some(full))?;
    Some(format!("does not fit, as {} holds at most {}", letter(jug), capacities.get(jug)))
}
