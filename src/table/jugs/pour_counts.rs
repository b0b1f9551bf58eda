//! Lists the amounts that C can hold while A is empty, each with its fewest pours.

use core::fmt;
use core::iter::FusedIterator;

use super::amounts::Amounts;
use super::cycle::ExactCycle;
use super::walks::Walks;
use crate::table::simd::{self, Instructions};

/// Each amount that C can hold while A is empty, in ascending order, and its fewest pours.
#[derive(Clone)]
pub struct PourCounts {
    pub(crate) amounts: Amounts,
    entry: Entry,
    water: u32,
}

#[derive(Clone, Copy)]
enum Entry {
    /// Its pours are counted side by side, with no better instructions than these.
    Small(Walks, Instructions),
    Large(Walks<ExactCycle>),
}

#[doc(hidden)]
impl PourCounts {
    /// From an entry of a table, for a C that starts with `water`.
    #[inline(always)]
    pub fn new(walks: &Walks, water: u32, limit: Instructions) -> Self {
        Self { amounts: Amounts::new(walks, water), entry: Entry::Small(*walks, limit), water }
    }

    /// The same for jugs of any size.
    pub fn exact(walks: &Walks<ExactCycle>, water: u32) -> Self {
        Self { amounts: Amounts::new(walks, water), entry: Entry::Large(*walks), water }
    }
}

impl Entry {
    #[inline(always)]
    fn in_b_alone(&self, amount: u32) -> u32 {
        #[inline(never)]
        fn exact(walks: &Walks<ExactCycle>, amount: u32) -> u32 {
            walks.in_b_alone(amount)
        }
        match self {
            Self::Small(walks, _) => walks.in_b_alone(amount),
            Self::Large(walks) => exact(walks, amount),
        }
    }
}

impl Iterator for PourCounts {
    type Item = (u32, u32);

    #[inline(always)]
    fn next(&mut self) -> Option<(u32, u32)> {
        let amount = self.amounts.next()?;
        Some((amount, self.entry.in_b_alone(self.water - amount)))
    }

    /// Counts the pours of a group of amounts at a time.
    #[inline(always)]
    fn fold<T, F: FnMut(T, (u32, u32)) -> T>(self, mut all: T, mut add: F) -> T {
        let Self { mut amounts, entry, water } = self;
        loop {
            let mut group = [0; GROUP];
            let count = group.iter_mut().zip(&mut amounts).map(|(to, from)| *to = from).count();
            let pours = pours_to(&group, &entry, water);
            all = group.into_iter().zip(pours).take(count).fold(all, &mut add);
            if count < GROUP {
                return all;
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.amounts.size_hint()
    }
}

/// The amounts whose pours are counted side by side.
const GROUP: usize = 16;

#[inline(never)]
fn pours_to(amounts: &[u32; GROUP], entry: &Entry, water: u32) -> [u32; GROUP] {
    let Entry::Small(walks, limit) = entry else {
        return amounts.map(|amount| entry.in_b_alone(water - amount));
    };
    // AVX-512 would add code, and gain nothing on so few lanes.
    simd::run(
        (*limit).min(Instructions::Avx2),
        #[inline(always)]
        || {
            let mut pours = [0; GROUP];
            for lane in 0..GROUP {
                pours[lane] = walks.in_b_alone(water - amounts[lane]);
            }
            pours
        },
    )
}

impl ExactSizeIterator for PourCounts {}

impl FusedIterator for PourCounts {}

impl fmt::Debug for PourCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
