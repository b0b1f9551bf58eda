//! The layout of the stones table: its lookup, and its writer.

use std::fmt;

use super::rules;
use crate::container::{self, Container, Damage, Puzzle};
use crate::error::{Error, check_range};

/// The distance of a state that cannot be solved.
pub(super) const UNSOLVABLE: u8 = u8::MAX;

/// The answers to the stones puzzle, borrowed from the bytes of a table file.
#[derive(Clone, Copy)]
pub struct StonesTable<'a> {
    max: u32,
    factors: &'a [u8],
    offsets: &'a [u8],
    distances: &'a [u8],
}

impl<'a> StonesTable<'a> {
    /// Opens a table file, after checking its header and checksum. Nothing is copied.
    ///
    /// # Errors
    ///
    /// [`Error::BadTable`] unless `bytes` is one whole stones table.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, Error> {
        let container = Container::open(bytes)?;
        container.header.require(Puzzle::Stones)?;
        Ok(Self::from_container(container))
    }

    pub(crate) fn from_container(container: Container<'a>) -> Self {
        let Container { header, sections: [factors, offsets, distances], .. } = container;
        Self { max: header.max, factors, offsets, distances }
    }

    /// The largest pile that this table covers. The smallest is 1.
    pub fn max(&self) -> u32 {
        self.max
    }

    /// The fewest moves that make the piles equal, or `None` if no moves do.
    ///
    /// This is O(1), and does not allocate.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`], or [`Error::BadTable`] if the entry is impossible.
    #[inline]
    pub fn moves(&self, a: u32, b: u32, c: u32) -> Result<Option<u32>, Error> {
        check_range([a, b, c], self.max)?;
        Ok(self.distance([a, b, c])?)
    }

    /// Like `moves`, for any piles whose sum is at most three times the bound.
    #[inline]
    pub(super) fn distance(&self, piles: [u32; 3]) -> Result<Option<u32>, Damage> {
        self.triangle(piles.iter().sum::<u32>() / 3).ok_or(Damage::Entry)?.distance(piles)
    }

    /// The entries for the sum `3 * third`. They may run on into those of other sums.
    #[inline]
    pub(super) fn triangle(&self, third: u32) -> Option<Triangle<'a>> {
        let index = third as usize - 1;
        let factor = container::word(self.factors, index)?;
        let offset = container::word(self.offsets, index)?;
        Some(Triangle { factor, distances: self.distances.get(offset as usize..)? })
    }
}

impl fmt::Debug for StonesTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StonesTable").field("max", &self.max).finish_non_exhaustive()
    }
}

/// The entries of one sum: a distance for each sorted state whose piles `factor` divides.
#[derive(Clone, Copy)]
pub(super) struct Triangle<'a> {
    pub factor: u32,
    pub distances: &'a [u8],
}

impl Triangle<'_> {
    #[inline]
    pub fn distance(&self, [a, b, c]: [u32; 3]) -> Result<Option<u32>, Damage> {
        let (sum, factor) = (a + b + c, self.factor);
        if factor == 0 {
            return Err(Damage::Entry);
        }
        // One branch for both tests: it is rarely passed, so it is easy to predict.
        if (sum % 3) | (a % factor) != 0 || b % factor != 0 || c % factor != 0 {
            return Ok(None);
        }
        let index = index(rules::sorted([a, b, c].map(|pile| pile / factor)));
        match *self.distances.get(index).ok_or(Damage::Entry)? {
            UNSOLVABLE => Ok(None),
            distance => Ok(Some(distance.into())),
        }
    }
}

/// The place of a sorted state among all those with its sum, in ascending order.
#[inline]
pub(super) fn index([x, y, z]: [u32; 3]) -> usize {
    let sum = x + y + z;
    let rows_before = (sum - 1).pow(2) / 4 - (sum - x).pow(2) / 4 + (x - 1) - x * (x - 1) / 2;
    (rows_before + y - x) as usize
}

/// The number of sorted states with a sum that is a multiple of 3.
#[cfg(feature = "cli")]
pub(super) fn triangle_len(sum: u32) -> usize {
    index([sum / 3; 3]) + 1
}

/// Writes a file from the triangles of the sums 3, 6, 9 and so on. Equal ones are stored once.
#[cfg(feature = "cli")]
pub(super) fn write(triangles: &[Triangle<'_>]) -> Vec<u8> {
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
    container::seal(Puzzle::Stones, triangles.len() as u32, [&factors, &offsets, &distances])
}
