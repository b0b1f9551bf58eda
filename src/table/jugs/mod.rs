//! Three water jugs (BOJ 2251), and two with a tap. Start at `lookup`.
//!
//! A lookup has two halves, as in `docs/format.md`. First `entry` decodes how far the two walks of
//! the jugs get. Then the formulas in `walks` give any count of pours from that, and `amounts` lists
//! what C can hold. Both halves work on a `block`, which has one lane for a single lookup, and 64
//! for a `batch`. Where there is no entry to decode, `euclid` works one out.

pub mod lookup;

pub mod amounts;
pub mod batch;
pub mod block;
pub mod cycle;
pub mod entry;
pub mod euclid;
pub mod formula;
mod marks;
pub mod pour_counts;
pub mod rules;
pub mod search;
pub mod steps;
pub mod walks;
