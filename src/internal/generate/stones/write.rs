//! Lays out the stones table.

use crate::container::Kind;
use crate::internal::generate::seal::seal;
use crate::stones::table::{Triangle, index};

/// The number of sorted states with a sum that is a multiple of 3.
pub fn triangle_len(sum: u32) -> usize {
    index([sum / 3; 3]) + 1
}

/// Writes a file from the triangles of the sums 3, 6, 9 and so on. Equal ones are stored once.
pub fn write(triangles: &[Triangle<'_>]) -> Vec<u8> {
    let [mut factors, mut offsets, mut distances] = <[Vec<u8>; 3]>::default();
    let mut stored: Vec<(&[u8], u32)> = Vec::new();
    for triangle in triangles {
        let known = stored.iter().find(|(bytes, _)| *bytes == triangle.distances);
        let offset = known.map(|&(_, offset)| offset).unwrap_or_else(|| {
            let offset = distances.len() as u32;
            distances.extend(triangle.distances);
            stored.push((triangle.distances, offset));
            offset
        });
        factors.extend(triangle.factor.to_le_bytes());
        offsets.extend(offset.to_le_bytes());
    }
    seal(Kind::Stones, 1, triangles.len() as u32, [&factors, &offsets, &distances])
}
