//! Rules and costs that a jug puzzle may have besides its jugs, start and goal. They combine freely.

use std::fmt;

use crate::Jug;
use crate::table::text::letter;

/// By default, there is none of them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Variant {
    /// The first move fills this one of two jugs, and no move may leave it empty while the other is full.
    pub first: Option<Jug>,
    /// The best solution moves the fewest litres, and only then has the fewest moves.
    pub least_water: bool,
    /// The goal is the largest amount that can be reached, up to the one that is given.
    pub or_less: bool,
}

/// What follows the goal in a title.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.or_less { " or less" } else { "" })?;
        self.first.map_or(Ok(()), |jug| write!(f, ", {} filled first", letter(jug)))?;
        f.write_str(if self.least_water { ", moving the least water" } else { "" })
    }
}
