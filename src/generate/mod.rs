//! Builds and verifies tables. Each puzzle's module has its sweep, and a `verify` that checks a
//! file by another method.

mod jugs;
mod stones;

use crate::common::progress::Progress;
use crate::table::format::{
    CHECKSUM_BYTES, Container, FRAME_BYTES, FormatError, Kind, MAGIC, StoredHeader, encoding,
};
use crate::{Error, JugsTable, StonesTable};

/// Builds a puzzle's table for inputs from 1 to `max`, on the current rayon pool.
pub fn build(kind: Kind, max: u32, progress: Progress) -> Result<Built, Mismatch> {
    assert!((1..=kind.limit()).contains(&max), "no {kind} table has the bound {max}");
    match kind {
        Kind::Stones => stones::sweep::build(max, progress),
        Kind::Jugs | Kind::Tap => jugs::sweep::build(max, progress),
    }
}

/// Checks a table by another method than its sweep, and returns the number of its entries.
pub fn verify(table: Container<'_>, progress: Progress) -> Result<u64, Mismatch> {
    match table.header.kind {
        Kind::Stones => stones::verify::verify(&StonesTable::from_container(table), progress),
        Kind::Jugs | Kind::Tap => jugs::verify::verify(&JugsTable::from_container(table), progress),
    }
}

pub struct Built {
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
    #[error(transparent)]
    Unreadable(#[from] Error),
}

impl Mismatch {
    /// Blames the entry for this input, unless it is right.
    #[inline]
    fn unless(is_right: bool, input: [u32; 3]) -> Result<(), Self> {
        if is_right { Ok(()) } else { Err(Self::Entry(input)) }
    }
}

impl From<FormatError> for Mismatch {
    fn from(damage: FormatError) -> Self {
        Self::Unreadable(damage.into())
    }
}

/// Makes a whole file from its sections.
pub fn encode(kind: Kind, version: u16, max: u32, sections: [&[u8]; 3]) -> Vec<u8> {
    let length = FRAME_BYTES + sections.iter().map(|section| section.len()).sum::<usize>();
    let header =
        StoredHeader { magic: MAGIC, kind: kind as u16, version, max, length: length as u64 };
    let mut file = vec![0; length];
    let (covered, checksum) = file.split_at_mut(length - CHECKSUM_BYTES);
    bincode::serde::encode_into_slice((header, sections), covered, encoding())
        .expect("the length is exact");
    checksum.copy_from_slice(&crc32fast::hash(covered).to_le_bytes());
    file
}
