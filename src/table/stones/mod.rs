//! Three piles of stones (BOJ 12886). Start at `lookup`.

pub mod lookup;

pub mod batch;
pub mod rules;
pub mod steps;
