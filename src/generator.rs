//! What the two sweeps, and the two audits, have in common.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::container::Puzzle;
use crate::{Error, jugs, stones};

/// Builds a puzzle's table for inputs from 1 to `max`, on the current rayon pool.
pub fn build(puzzle: Puzzle, max: u32, progress: &Progress) -> Result<Built, Mismatch> {
    assert!((1..=puzzle.limit()).contains(&max), "no {puzzle} table has the bound {max}");
    match puzzle {
        Puzzle::Stones => stones::sweep::build(max, progress),
        Puzzle::Jugs => jugs::sweep::build(max, progress),
    }
}

/// A finished table.
pub struct Built {
    /// The bytes of the file.
    pub file: Vec<u8>,
    /// How many searches settled all the inputs.
    pub searches: u64,
}

/// A table that does not say what a search does.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    /// The entry for this input is wrong.
    #[error("the entry for {} {} {} is wrong", .0[0], .0[1], .0[2])]
    Entry([u32; 3]),
    /// The table cannot be read.
    #[error(transparent)]
    Unreadable(#[from] Error),
}

/// A progress bar, which goes away when it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    /// A bar on standard error, if that is a terminal.
    pub fn labelled(label: String) -> Self {
        let style = ProgressStyle::with_template("{msg} [{wide_bar}] {percent}% {elapsed}")
            .expect("the template is valid")
            .progress_chars("=> ");
        let bar = ProgressBar::no_length().with_style(style).with_message(label);
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    /// No bar.
    pub fn hidden() -> Self {
        Self(ProgressBar::hidden())
    }

    /// Sets the whole amount of work.
    pub fn expect(&self, total: u64) {
        self.0.set_length(total);
    }

    /// Counts some work as done.
    pub fn advance(&self, done: u64) {
        self.0.inc(done);
    }
}
