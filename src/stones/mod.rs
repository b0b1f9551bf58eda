//! Three piles of stones (BOJ 12886).

pub mod rules;
mod solve;
pub mod table;
