//! What comes of a sweep or an audit.

use crate::container::Damage;
use crate::error::Error;

/// A finished table.
pub struct Built {
    /// The bytes of its file.
    pub file: Vec<u8>,
    /// How many searches settled all the inputs.
    pub searches: u64,
}

/// A table that does not say what a search does.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Mismatch {
    /// The entry for this input is wrong.
    #[error("the entry for {} {} {} is wrong", .0[0], .0[1], .0[2])]
    Entry([u32; 3]),
    /// The table cannot be read.
    #[error(transparent)]
    Unreadable(#[from] Error),
}

impl Mismatch {
    /// Blames the entry for this input, unless it is right.
    #[inline]
    pub(super) fn unless(is_right: bool, input: [u32; 3]) -> Result<(), Self> {
        if is_right { Ok(()) } else { Err(Self::Entry(input)) }
    }
}

impl From<Damage> for Mismatch {
    fn from(damage: Damage) -> Self {
        Self::Unreadable(damage.into())
    }
}
