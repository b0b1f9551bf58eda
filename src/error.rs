//! The library's errors.

use crate::container::Damage;

/// Why a table could not be opened, or a question could not be answered.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A number is 0, or above the table's bound.
    #[error("{value} is out of range: the table covers 1 to {max}")]
    #[non_exhaustive]
    OutOfRange {
        /// The first such number.
        value: u32,
        /// The table's bound.
        max: u32,
    },
    /// The bytes are damaged, or are not a table of this puzzle that this release can read.
    #[error(transparent)]
    BadTable(TableError),
}

/// What is wrong with a table's bytes. Its `Display` names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct TableError(Damage);

#[doc(hidden)]
impl From<Damage> for Error {
    fn from(damage: Damage) -> Self {
        Self::BadTable(TableError(damage))
    }
}

#[inline]
pub(crate) fn check_range(numbers: [u32; 3], max: u32) -> Result<(), Error> {
    match numbers.into_iter().find(|value| value.wrapping_sub(1) >= max) {
        Some(value) => Err(Error::OutOfRange { value, max }),
        None => Ok(()),
    }
}
