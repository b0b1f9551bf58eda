//! Three water jugs (BOJ 2251).

pub mod goal;
pub mod litres;
pub mod rules;
pub mod run;
pub mod search;
pub mod solve;
pub mod table;
