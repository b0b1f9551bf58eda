//! Rules and costs that a jug puzzle may have besides its jugs, start and goal. They combine freely.

use std::fmt;

use super::puzzle::Puzzle;
use super::state::State;
use crate::table::format::Kind;
use crate::table::text::letter;
use crate::{Goal, Jug, Move};

/// By default, there is none of them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Variant {
    /// The first move fills this one of two jugs, and no move may leave it empty while the other is full.
    pub first: Option<Jug>,
    /// The best solution moves the fewest litres, and only then has the fewest moves.
    pub least_water: bool,
    /// The goal is the largest amount that can be reached, up to the one that is given.
    pub or_less: bool,
}

impl Puzzle {
    /// The same puzzle with this variant, or why that makes no sense. `setting` gives what the user
    /// writes for a rule.
    pub fn with_variant(
        self,
        variant: Variant,
        setting: impl Fn(&str) -> String,
    ) -> Result<Self, String> {
        let has_first = variant.first.is_some();
        let (rule, need) = if has_first && (self.kind, self.sizes.count()) != (Kind::Tap, 2) {
            ("first", "two jugs and a tap")
        } else if has_first && self.start != self.sizes.emptied() {
            ("first", "both jugs to start empty")
        } else if has_first && self.sizes.amounts().any(|size| size == 0) {
            ("first", "two jugs that hold at least 1 litre")
        } else if variant.or_less && !matches!(self.goal, Goal::AnyJug(_)) {
            ("or_less", "a goal that is one amount in any jug")
        } else {
            return Ok(Self { variant, ..self });
        };
        Err(format!("{} needs {need}", setting(rule)))
    }

    /// Whether a first fill forbids this state. From empty jugs, that leaves only the first fill.
    #[inline(always)]
    pub(super) fn is_forbidden(&self, state: &State) -> bool {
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
        before.zip(solution).map(|(state, &action)| u64::from(self.moved(state, action))).sum()
    }
}

/// What follows the goal in a title.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.or_less { " or less" } else { "" })?;
        self.first.map_or(Ok(()), |jug| write!(f, ", {} filled first", letter(jug)))?;
        f.write_str(if self.least_water { ", moving the least water" } else { "" })
    }
}
