//! Answers to three pouring puzzles, from lookup tables.
//!
//! - **Stones** (BOJ 12886). A move takes two piles X < Y to X + X and Y - X.
//!   Can three piles be made equal? [`StonesTable`] gives the fewest moves.
//! - **Jugs** (BOJ 2251). Of three jugs, only C starts full. A pour ends when its source is empty
//!   or its target full. [`JugsTable`] gives the amounts that C can hold while A is empty,
//!   and the fewest pours to any goal.
//! - **Tap**. Two empty jugs may be filled, emptied and poured into each other.
//!   [`JugsTable::tap_moves`] gives the fewest moves until either holds an amount.
//!
//! # Example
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
//!
//! assert_eq!(jugs.tap_moves(3, 5, 4)?, Some(6));
//! # Ok::<(), pourtable::Error>(())
//! ```
//!
//! `from_bytes` opens any other table file.
//!
//! # Batches
//!
//! [`StonesTable::moves_batch`], [`JugsTable::moves_batch`] and [`JugsTable::tap_moves_batch`] answer
//! many rows at once. With AVX2 or AVX-512, the two for jugs are at least three times as fast as single
//! lookups. A single lookup of stones is so short that a batch gains less.
//!
//! # Errors
//!
//! A number outside the table's bound, or a damaged table, gives an [`Error`] and never a panic.
//! A puzzle with no solution is no error: its answer is `None`.
//!
//! # Features
//!
//! The default feature, `cli`, builds the three programs. Without it, the library is `no_std`
//! with `alloc`, and needs neither rayon nor clap. Single lookups do not allocate.

#![cfg_attr(not(feature = "cli"), no_std)]

extern crate alloc;

// Tables are generated, read and queried. Only the names below the modules are promised: the rest
// serves this package's programs and tests, and may change in any release.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod common;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod generate;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod query;
#[doc(hidden)]
pub mod table;

pub use table::error::{Error, ParseError, TableError, TableErrorKind};
pub use table::goal::{Goal, TapGoal};
pub use table::jugs::amounts::Amounts;
pub use table::jugs::lookup::JugsTable;
pub use table::jugs::pour_counts::PourCounts;
pub use table::jugs::rules::Jug;
pub use table::jugs::steps::Way;
pub use table::step::{Move, Step};
pub use table::stones::lookup::StonesTable;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
