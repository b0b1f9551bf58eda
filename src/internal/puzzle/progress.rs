//! How a long job tells how far it has come.

/// Starts showing a job, given its label and its whole amount of work.
pub type Progress = fn(&str, u64) -> Advance;

/// Counts some work as done. Dropping it ends the showing.
pub(crate) type Advance = Box<dyn Fn(u64) + Sync>;

/// Shows nothing.
pub const UNSEEN: Progress = |_, _| Box::new(|_| {});
