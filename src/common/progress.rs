//! How a long job tells how far it has come.

use std::io::{self, IsTerminal};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Starts showing a job, given its label and its whole amount of work.
pub type Progress = fn(&str, u64) -> Ticker;

/// Counts some work as done. Dropping it ends the showing.
pub type Ticker = Box<dyn Fn(u64) + Sync>;

pub const NO_PROGRESS: Progress = |_, _| Box::new(|_| {});

/// A bar on standard error, if that is a terminal.
pub fn bar(label: &str, total: u64) -> Ticker {
    ticker(styled(label, total))
}

/// The same for a job that prints as it goes.
pub fn beside_output(label: &str, total: u64) -> Ticker {
    ticker(output_bar(label, total))
}

/// Such a job shows no bar if it prints to a terminal, where the two would be mixed.
pub fn output_bar(label: &str, total: u64) -> ProgressBar {
    if io::stdout().is_terminal() { ProgressBar::hidden() } else { styled(label, total) }
}

fn styled(label: &str, total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{wide_bar}] {percent}% {elapsed}")
        .expect("the template is valid")
        .progress_chars("=> ");
    let bar = ProgressBar::new(total).with_style(style).with_message(label.to_owned());
    bar.with_finish(ProgressFinish::AndClear)
}

fn ticker(bar: ProgressBar) -> Ticker {
    Box::new(move |done| bar.inc(done))
}
