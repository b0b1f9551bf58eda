//! Answers to two pouring puzzles, from lookup tables.
//!
//! - **Stones** (BOJ 12886). A move takes two piles X < Y to X + X and Y - X.
//!   Can three piles be made equal? [`StonesTable`] gives the fewest moves.
//! - **Jugs** (BOJ 2251). Of three jugs, only C starts full. A pour ends when its source is empty
//!   or its target full. [`JugsTable`] gives the amounts that C can hold while A is empty.
//!
//! ```
//! use pourtable::{Goal, JugsTable, StonesTable};
//!
//! let stones = StonesTable::embedded();
//! assert_eq!(stones.moves(10, 15, 35)?, Some(2));
//! assert_eq!(stones.moves(1, 1, 2)?, None);
//! assert!(stones.moves(1, 1, 0).is_err());
//!
//! let jugs = JugsTable::embedded();
//! assert!(jugs.amounts(8, 9, 10)?.eq([1, 2, 8, 9, 10]));
//!
//! let steps = jugs.steps(3, 5, 8, Goal::AnyJug(2))?.expect("2 litres can be measured");
//! assert_eq!(steps[0].action.to_string(), "C->B");
//! assert_eq!(steps[1].state, [3, 2, 3]);
//! # Ok::<(), pourtable::Error>(())
//! ```
//!
//! `from_bytes` opens any other table file. The default feature, `cli`, builds the three
//! programs: turn it off to have the library without rayon and clap.

#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "only `info` shows some fields"))]
mod container;
#[cfg(tables)]
mod embedded;
mod error;
mod jugs;
mod step;
mod stones;

pub use error::{Error, TableError};
pub use jugs::Amounts;
pub use jugs::solve::{Goal, Way};
pub use jugs::table::JugsTable;
pub use step::{Move, Step};
pub use stones::table::StonesTable;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod escape;
#[cfg(feature = "cli")]
mod generator;
#[cfg(feature = "cli")]
mod rows;

/// What only this package's programs and tests need. It may change in any release.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod internal {
    pub use crate::cli::*;
    pub use crate::container::{Container, Puzzle, seal};
    pub use crate::escape::escaped;
    pub use crate::generator::{Mismatch, Progress, build};
    pub use crate::jugs::{audit::audit as audit_jugs, rules as jug_rules, search, table::Entry};
    pub use crate::rows::{Row, Rows};
    pub use crate::step::NAMES;
    pub use crate::stones::{audit::audit as audit_stones, census, rules as stone_rules};
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
