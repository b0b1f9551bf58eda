//! Stands in for `embedded.rs` while a table is missing or damaged.
//!
//! The generator must still build then, so the error is left to the code that calls `embedded`.
//! The bound that such a call fails is the trait below, whose message is the remedy.

use crate::{JugsTable, StonesTable};

include!(concat!(env!("OUT_DIR"), "/whole_tables.rs"));

impl StonesTable<'static> {
    /// Cannot be called until the tables are regenerated.
    pub const fn embedded() -> Self
    where
        for<'a> &'a Self: WholeTables,
    {
        panic!("nothing implements the trait")
    }
}

impl JugsTable<'static> {
    /// Cannot be called until the tables are regenerated.
    pub const fn embedded() -> Self
    where
        for<'a> &'a Self: WholeTables,
    {
        panic!("nothing implements the trait")
    }
}
