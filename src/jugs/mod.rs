//! Three water jugs (BOJ 2251), and two with a tap.
//!
//! A lookup goes from `table` to one of the two layouts. `pours`, version 2, gives the `walks`
//! from which every pour count follows. `v1` gives only the `run` that stands for the amounts.

mod divisor;
pub mod goal;
pub mod litres;
pub mod pours;
pub mod rules;
pub mod run;
pub mod search;
pub mod solve;
pub mod table;
pub mod tap;
pub mod v1;
pub mod walks;
