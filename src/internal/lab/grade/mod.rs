//! Grades attempts at puzzles by playing them.

mod attempt;
mod fields;
pub mod grader;
pub mod rating;
mod task;
