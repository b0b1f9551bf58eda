//! A table that fails its check.

use crate::Error;
use crate::table::format::FormatError;

/// A table that does not say what a search does.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    /// The entry for this input is wrong.
    #[error("the entry for {} {} {} is wrong", .0[0], .0[1], .0[2])]
    Entry([u32; 3]),
    #[error(transparent)]
    Unreadable(#[from] Error),
}

impl Mismatch {
    /// Blames the entry for this input, unless it is right.
    #[inline]
    pub fn unless(is_right: bool, input: [u32; 3]) -> Result<(), Self> {
        if is_right { Ok(()) } else { Err(Self::Entry(input)) }
    }
}

impl From<FormatError> for Mismatch {
    fn from(damage: FormatError) -> Self {
        Self::Unreadable(damage.into())
    }
}
