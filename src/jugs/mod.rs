//! Three water jugs (BOJ 2251).

#[cfg(feature = "cli")]
pub mod audit;
mod litres;
pub mod rules;
mod run;
pub mod search;
pub mod solve;
#[cfg(feature = "cli")]
pub mod sweep;
pub mod table;

pub use litres::{Amounts, Litres};
