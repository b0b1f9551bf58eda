//! The tables that `build.rs` checked.

use super::format::Container;
use crate::{JugsTable, StonesTable};

static STONES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/stones.ptb"));
static JUGS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/jugs.ptb"));

fn open(bytes: &'static [u8]) -> Container<'static> {
    Container::open_trusted(bytes).unwrap_or_else(|_| unreachable!("build.rs opened these bytes"))
}

impl StonesTable<'static> {
    /// The table compiled into the program, by default for piles up to 500.
    ///
    /// Its checksum was verified at build time, so this only decodes a header.
    pub fn embedded() -> Self {
        Self::from_container(open(STONES))
    }
}

impl JugsTable<'static> {
    /// The table compiled into the program, by default for capacities up to 200.
    ///
    /// Its checksum was verified at build time, so this only decodes a header.
    pub fn embedded() -> Self {
        Self::from_container(open(JUGS))
    }
}
