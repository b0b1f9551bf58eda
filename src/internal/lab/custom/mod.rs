//! Any jug puzzle: 2 to 6 jugs, any start, and a tap or none.

pub mod goal;
pub mod obstacle;
pub mod puzzle;
pub mod search;
mod seen;
pub mod water;
