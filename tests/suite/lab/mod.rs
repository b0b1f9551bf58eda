//! The commands of `pourtable-lab` that solve, set, grade and draw puzzles, end to end.

pub mod any_jugs;
mod draw;
mod endings;
mod grade;
mod sample;
mod solve;
#[allow(dead_code, reason = "the program uses the rest")]
#[path = "../../../src/bin/pourtable-lab/solver/mod.rs"]
mod solver;
mod variants;
