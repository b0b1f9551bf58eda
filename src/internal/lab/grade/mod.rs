//! Grades attempts at puzzles by playing them.

mod attempt;
mod fields;
mod grader;
pub mod lines;
mod rating;
mod task;
