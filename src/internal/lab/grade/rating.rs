//! What an attempt earns.

use std::fmt;

use crate::internal::words::phrase::counted;

/// The `verdict` on an attempt.
#[derive(Clone, Copy)]
pub enum Rating {
    /// It ends at the goal in the fewest moves, or rightly claims that there is no solution.
    Optimal,
    /// It ends at the goal in more.
    Solved,
    /// It ends elsewhere.
    Unfinished,
    /// A move breaks the rules or moves nothing.
    Illegal,
    /// An item is no move.
    Unreadable,
    /// It claims that there is no solution, but there is one.
    GaveUp,
}

const NAMES: [&str; 6] = ["optimal", "solved", "unfinished", "illegal", "unreadable", "gave-up"];

impl Rating {
    /// Its name in the output.
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }
}

/// How many attempts earned each rating. It displays as a summary.
#[derive(Default)]
pub struct RatingCounts([usize; NAMES.len()]);

impl RatingCounts {
    /// Counts one more.
    pub fn add(&mut self, rating: Rating) {
        self.0[rating as usize] += 1;
    }
}

impl fmt::Display for RatingCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = self.0.iter().zip(NAMES).map(|(count, name)| format!("{count} {name}"));
        let counts = counts.collect::<Vec<String>>().join(", ");
        write!(f, "{}: {counts}", counted(self.0.iter().sum(), "attempt"))
    }
}
