//! What more than one of the programs needs.

pub mod args;
pub mod census;
pub mod error;
pub mod every_goal;
pub mod keys;
pub mod large_piles;
pub mod piles;
pub mod progress;
pub mod puzzle;
pub mod question;
pub mod rule;
pub mod solver;
pub mod source;
pub mod state;
pub mod table_file;
pub mod unsolvable;
pub mod variant;
