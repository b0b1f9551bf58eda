//! Three water jugs (BOJ 2251), and two with a tap.
//!
//! A lookup goes from `table` to one of the two layouts. `pours`, version 2, gives the `walks` from
//! which the `amounts`, their `pour_counts` and the count to any goal follow. `v1` gives only the
//! amounts. `solve` answers goals one by one and `batch` side by side, both with the formulas that
//! `block` chooses.

pub mod amounts;
pub(crate) mod batch;
#[doc(hidden)]
pub mod block;
mod marks;
pub mod pour_counts;
pub mod pours;
pub mod rules;
pub mod search;
pub mod solve;
pub mod table;
mod v1;
#[doc(hidden)]
pub mod walks;
