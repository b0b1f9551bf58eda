//! What an attempt earns.

use std::collections::BTreeMap;
use std::fmt;

use pourtable::table::text::{join, pluralize};

/// The `verdict` on an attempt.
#[derive(Clone, Copy)]
pub enum Verdict {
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

impl Verdict {
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }
}

/// How many attempts earned each verdict, and how the share of `optimal` goes with difficulty.
#[derive(Default)]
pub struct Summary {
    by_verdict: [usize; NAMES.len()],
    /// For each kind of puzzle and length of solution, the optimal attempts and all attempts.
    by_kind: BTreeMap<&'static str, BTreeMap<Option<u32>, [usize; 2]>>,
}

impl Summary {
    /// Counts an attempt at a puzzle that needs so many moves.
    pub fn add(&mut self, kind: &'static str, verdict: Verdict, fewest: Option<u32>) {
        self.by_verdict[verdict as usize] += 1;
        let [optimal, all] = self.by_kind.entry(kind).or_default().entry(fewest).or_default();
        *optimal += usize::from(matches!(verdict, Verdict::Optimal));
        *all += 1;
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts =
            self.by_verdict.iter().zip(NAMES).map(|(count, name)| format!("{count} {name}"));
        write!(
            f,
            "{}: {}",
            pluralize(self.by_verdict.iter().sum(), "attempt"),
            join(counts, ", ")
        )?;
        for (kind, by_moves) in &self.by_kind {
            if self.by_kind.len() > 1 {
                write!(f, "\n{kind}")?;
            }
            let unsolvable_last = by_moves.range(Some(0)..).chain(by_moves.get_key_value(&None));
            for (fewest, &[optimal, all]) in unsolvable_last {
                let level =
                    fewest.map_or("unsolvable".into(), |moves| pluralize(moves as usize, "move"));
                let share = 100.0 * optimal as f64 / all as f64;
                write!(f, "\n{level:>12}: {share:5.1}% optimal ({optimal} of {all})")?;
            }
        }
        Ok(())
    }
}
