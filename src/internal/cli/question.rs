//! A puzzle with a goal, and the steps that solve it, in the one form that output needs.

use std::fmt::{self, Display};

use crate::internal::rows::Row;
use crate::jugs::tap::TapStep;
use crate::step::Step;

/// A puzzle that has a solution or none. It displays as a heading for people.
#[derive(Clone, Copy)]
pub enum Question<'a> {
    /// Piles.
    Stones(Row),
    /// Capacities, and the goal.
    Jugs(Row, &'a dyn Display),
    /// Two capacities, and the amount.
    Tap([u32; 2], &'a dyn Display),
}

impl Display for Question<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stones([a, b, c]) => write!(f, "stones {a} {b} {c}"),
            Self::Jugs([a, b, c], goal) => write!(f, "jugs {a} {b} {c}, goal {goal}"),
            Self::Tap([a, b], goal) => write!(f, "tap {a} {b}, goal {goal}"),
        }
    }
}

/// A step of any puzzle.
pub trait AnyStep {
    /// The move made. Its text needs no escaping in JSON.
    fn action(&self) -> impl Display;
    /// What each pile or jug holds after it.
    fn state(&self) -> &[u32];
}

impl AnyStep for Step {
    fn action(&self) -> impl Display {
        self.action
    }

    fn state(&self) -> &[u32] {
        &self.state
    }
}

impl AnyStep for TapStep {
    fn action(&self) -> impl Display {
        self.action
    }

    fn state(&self) -> &[u32] {
        &self.state
    }
}
