//! Three piles of stones (BOJ 12886).

pub mod rules;
pub mod table;
