//! The library's own formulas, on the entry that its Euclid's algorithm gives in place of the table's.
//! What the table gains over these is the table's own.

use pourtable::Goal;
use pourtable::table::jugs::euclid::small_entry;
use pourtable::table::jugs::formula::Formula;
use pourtable::table::jugs::rules::{key, key_and_water};
use pourtable::table::jugs::walks::Walks;

use crate::Row;

#[inline(always)]
pub fn entry(jugs: Row) -> Walks {
    small_entry(key(jugs))
}

#[inline(always)]
pub fn fewest(jugs: Row, goal: Goal, has_tap: bool) -> Option<u32> {
    let (key, water) = key_and_water(jugs, has_tap);
    Formula::fewest(&small_entry(key), water, has_tap, Formula::of(goal))
}
