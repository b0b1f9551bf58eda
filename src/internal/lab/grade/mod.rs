//! Grades attempts at puzzles by playing them. A reply is read in three steps: `answer`, `split`
//! and `item`.

mod answer;
mod attempt;
mod fields;
mod grader;
mod item;
pub mod lines;
mod rating;
mod split;
mod task;
