//! What an export asks of every input.

use pourtable::Jug;
use pourtable::common::question::Query;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// This, of each row of three numbers.
    Rows(Query),
    /// With this jug full, the fewest pours to each amount in any jug.
    Pours(Jug),
}
