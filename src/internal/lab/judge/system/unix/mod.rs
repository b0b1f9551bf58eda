//! What the judge needs from a Unix system.

pub mod job;
pub mod signals;
pub mod stack;
pub mod supervisor;

mod process_list;
