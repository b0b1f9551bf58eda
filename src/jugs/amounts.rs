//! The amounts that C can hold while A is empty.

use alloc::vec;
use core::fmt;
use core::iter::FusedIterator;

use super::ladder::Ladder;

/// The amounts that C can hold while A is empty, in ascending order.
#[derive(Clone)]
pub struct Amounts(pub(crate) Source);

#[derive(Clone)]
pub enum Source {
    Walks(Ladder),
    /// From version 1.
    Listed(vec::IntoIter<u32>),
}

impl Amounts {
    /// The first and the last, if every number between them is known to be an amount too.
    #[cfg(feature = "cli")]
    #[inline(always)]
    pub(crate) fn as_range(&self) -> Option<(u32, u32)> {
        match &self.0 {
            Source::Walks(amounts) => amounts.as_range(),
            Source::Listed(_) => None,
        }
    }
}

impl Iterator for Amounts {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        match &mut self.0 {
            Source::Walks(amounts) => amounts.next(),
            Source::Listed(amounts) => amounts.next(),
        }
    }

    #[inline(always)]
    fn fold<T, F: FnMut(T, u32) -> T>(self, all: T, add: F) -> T {
        match self.0 {
            Source::Walks(amounts) => amounts.fold(all, add),
            Source::Listed(amounts) => amounts.fold(all, add),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.clone().count();
        (left, Some(left))
    }
}

impl ExactSizeIterator for Amounts {}

impl FusedIterator for Amounts {}

impl fmt::Debug for Amounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
