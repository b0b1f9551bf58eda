//! The commands of `pourtable-lab` that set puzzles, end to end.

mod draw;
mod sample;
