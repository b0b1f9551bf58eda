//! Puts a table's sections into a whole file.

use crate::table::format::{CHECKSUM_BYTES, FRAME_BYTES, Kind, MAGIC, StoredHeader, encoding};

pub struct Built {
    pub file: Vec<u8>,
    /// How many searches settled all the inputs.
    pub searches: u64,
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
