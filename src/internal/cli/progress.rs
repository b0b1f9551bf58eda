//! Shows how far a long job has come.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::internal::puzzle::progress::Advance;

/// A bar on standard error, if that is a terminal.
pub fn bar(label: &str, total: u64) -> Advance {
    let style = ProgressStyle::with_template("{msg} [{wide_bar}] {percent}% {elapsed}")
        .expect("the template is valid")
        .progress_chars("=> ");
    let bar = ProgressBar::new(total).with_style(style).with_message(label.to_owned());
    let bar = bar.with_finish(ProgressFinish::AndClear);
    Box::new(move |done| bar.inc(done))
}
