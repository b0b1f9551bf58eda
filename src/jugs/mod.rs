//! Three water jugs (BOJ 2251), and two with a tap.
//!
//! A lookup goes from `table` to one of the two layouts. `pours`, version 2, gives the `walks`
//! from which every pour count follows, and the `ladder` of amounts. `v1` gives only the amounts.

pub mod amounts;
pub mod bit_set;
pub mod cycle;
pub mod goal;
pub mod ladder;
pub mod pours;
pub mod rules;
pub mod search;
pub mod solve;
pub mod table;
pub mod tap;
pub mod v1;
pub mod walks;
