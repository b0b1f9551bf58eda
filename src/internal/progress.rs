//! Shows how far a long job has come.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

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
