//! Three piles of stones (BOJ 12886).

#[cfg(feature = "cli")]
pub mod audit;
#[cfg(feature = "cli")]
pub mod census;
pub mod rules;
mod solve;
#[cfg(feature = "cli")]
pub mod sweep;
pub mod table;
