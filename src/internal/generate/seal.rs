//! Wraps a table's sections in the container.

use crate::container::{CHECKSUM_BYTES, FRAME_BYTES, Kind, MAGIC, StoredHeader, encoding};

/// Makes a whole file from its sections.
pub fn seal(puzzle: Kind, version: u16, max: u32, sections: [&[u8]; 3]) -> Vec<u8> {
    let length = FRAME_BYTES + sections.iter().map(|section| section.len()).sum::<usize>();
    let header =
        StoredHeader { magic: MAGIC, puzzle: puzzle as u16, version, max, length: length as u64 };
    let mut file = vec![0; length];
    let (covered, checksum) = file.split_at_mut(length - CHECKSUM_BYTES);
    bincode::serde::encode_into_slice((header, sections), covered, encoding())
        .expect("the length is exact");
    checksum.copy_from_slice(&crc32fast::hash(covered).to_le_bytes());
    file
}
