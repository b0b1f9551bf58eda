//! The jugs, their start and their goal, and which moves they allow.

use super::goal::JugGoal;
use super::water::{MOST_JUGS, MOST_LITRES, Water};
use crate::internal::cli::explain::counted;
use crate::internal::lab::action::{Action, letter};
use crate::jugs::goal::Goal;
use crate::jugs::rules;

/// A jug puzzle whose parts fit together.
pub struct JugPuzzle {
    capacities: Vec<u32>,
    start: Water,
    has_tap: bool,
    goal: JugGoal,
}

impl JugPuzzle {
    /// Without a `start`, the first of the largest jugs is full or, with a tap, all are empty.
    /// The error says which part does not fit.
    pub fn new(
        capacities: &[u32],
        start: Option<&[u32]>,
        has_tap: bool,
        goal: JugGoal,
    ) -> Result<Self, String> {
        let jugs = capacities.len();
        if !(2..=MOST_JUGS).contains(&jugs) {
            return Err(format!("a puzzle has 2 to {MOST_JUGS} jugs, not {jugs}"));
        }
        if let Some(jug) = capacities.iter().position(|&capacity| capacity > MOST_LITRES) {
            let name = letter(jug as u8);
            return Err(format!("{name} is too large: a jug holds 0 to {MOST_LITRES} litres"));
        }
        if let JugGoal::State(cells) = &goal {
            check_cells("goal", cells.len(), jugs)?;
        }
        let start = match start {
            Some(start) => check_start(capacities, start).map(|()| Water::new(start))?,
            None if has_tap => Water::default(),
            None => largest_full(capacities),
        };
        Ok(Self { capacities: capacities.into(), start, has_tap, goal })
    }

    /// The jugs table's puzzle, in which C starts full.
    pub fn three_jugs(capacities: [u32; 3], goal: Goal) -> Self {
        let start = Water::new(&rules::start(capacities));
        Self { capacities: capacities.into(), start, has_tap: false, goal: goal.into() }
    }

    /// The table's other puzzle: two empty jugs and a tap.
    pub fn two_and_tap(capacities: [u32; 2], goal: u32) -> Self {
        let goal = JugGoal::AnyJug(goal);
        Self { capacities: capacities.into(), start: Water::default(), has_tap: true, goal }
    }

    /// The capacity of each jug.
    pub fn capacities(&self) -> &[u32] {
        &self.capacities
    }

    /// The state before any move.
    pub fn start(&self) -> Water {
        self.start
    }

    /// Whether jugs may be filled and emptied.
    pub fn has_tap(&self) -> bool {
        self.has_tap
    }

    /// The goal.
    pub fn goal(&self) -> &JugGoal {
        &self.goal
    }

    /// The amount in each of this puzzle's jugs.
    pub fn amounts(&self, state: Water) -> Vec<u32> {
        state.amounts()[..self.capacities.len()].into()
    }

    /// Whether a state is at the goal.
    #[inline]
    pub fn is_solved(&self, state: Water) -> bool {
        self.goal.is_met_by(&state.amounts()[..self.capacities.len()])
    }

    /// Every move, in the order that breaks ties in the tables too.
    pub fn actions(&self) -> Vec<Action> {
        let jugs = || 0..self.capacities.len() as u8;
        let from = |source| {
            jugs().map(move |target| Action::Pour(source, target)).chain([Action::Empty(source)])
        };
        let all = jugs().flat_map(from).chain(jugs().map(Action::Fill));
        all.filter(|&action| self.allows(action)).collect()
    }

    /// The state after a move, or `None` if it is not allowed or moves nothing.
    #[inline(always)]
    pub fn after(&self, state: Water, action: Action) -> Option<Water> {
        // The tap and the drain are each one more jug, which is large enough for any move.
        const TAP: (u32, u32) = (MOST_LITRES, MOST_LITRES);
        const DRAIN: (u32, u32) = (MOST_LITRES, 0);
        let jug = |index: u8| (self.capacities[usize::from(index)], state.get(index));
        let pour = |(from, source), (to, target)| rules::pour([from, to], [source, target], [0, 1]);
        let next = match action {
            _ if !self.allows(action) => return None,
            Action::Pour(source, target) => {
                let [in_source, in_target] = pour(jug(source), jug(target));
                state.with(source, in_source).with(target, in_target)
            }
            Action::Fill(target) => state.with(target, pour(TAP, jug(target))[1]),
            Action::Empty(source) => state.with(source, pour(jug(source), DRAIN)[0]),
        };
        (next != state).then_some(next)
    }

    #[inline]
    fn allows(&self, action: Action) -> bool {
        let exists = |jug: u8| usize::from(jug) < self.capacities.len();
        match action {
            Action::Pour(source, target) => source != target && exists(source) && exists(target),
            Action::Fill(jug) | Action::Empty(jug) => self.has_tap && exists(jug),
        }
    }
}

fn largest_full(capacities: &[u32]) -> Water {
    let largest = (0..capacities.len()).rev().max_by_key(|&jug| capacities[jug]).unwrap_or(0);
    Water::default().with(largest as u8, capacities[largest])
}

fn check_start(capacities: &[u32], start: &[u32]) -> Result<(), String> {
    check_cells("start", start.len(), capacities.len())?;
    let Some(jug) = (0..start.len()).find(|&jug| start[jug] > capacities[jug]) else {
        return Ok(());
    };
    let (name, capacity) = (letter(jug as u8), capacities[jug]);
    Err(format!("the start does not fit, as {name} holds at most {capacity}"))
}

fn check_cells(part: &str, cells: usize, jugs: usize) -> Result<(), String> {
    if cells == jugs {
        return Ok(());
    }
    Err(format!("the {part} has {}, but there are {jugs} jugs", counted(cells, "cell")))
}
