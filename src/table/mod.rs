//! Reads the tables. This is the documented library: `no_std`, with no feature gate.
//!
//! Each puzzle's lookup is at the top of its folder, `stones` or `jugs`. `format` has what all table
//! files share. `docs/format.md` specifies both.

#[cfg_attr(not(tables), path = "not_embedded.rs")]
mod embedded;
pub mod error;
pub mod format;
pub mod goal;
pub mod jugs;
pub mod number;
pub mod simd;
pub mod step;
pub mod stones;
pub mod text;
