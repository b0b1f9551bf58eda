//! Lists the amounts that C can hold while A is empty, each with its fewest pours.

use alloc::vec::{self, Vec};
use core::fmt;
use core::iter::FusedIterator;

use super::amounts::AmountIter;
use super::search::Search;
use super::walks::Walks;
use crate::table::simd::{self, Instructions};

/// Each amount that C can hold while A is empty, in ascending order, and its fewest pours.
#[derive(Clone)]
pub struct PourCounts(Counts);

#[derive(Clone)]
enum Counts {
    Stored { amounts: AmountIter, walks: Walks, water: u32, instruction_limit: Instructions },
    Searched(vec::IntoIter<(u32, u32)>),
}

impl PourCounts {
    /// From the walks of some jugs or, without them, from a search.
    #[inline(always)]
    #[doc(hidden)]
    pub fn new(jugs: [u32; 3], walks: Option<&Walks>, instruction_limit: Instructions) -> Self {
        let (Some(&walks), [.., water]) = (walks, jugs) else { return Self::searched(jugs) };
        Self(Counts::Stored {
            amounts: AmountIter::new(&walks, water),
            walks,
            water,
            instruction_limit,
        })
    }

    #[cold]
    fn searched(capacities: [u32; 3]) -> Self {
        let search = Search::all(capacities);
        let counts = search.answers().into_iter().map(|node| (node.state[2], node.moves));
        Self(Counts::Searched(counts.collect::<Vec<(u32, u32)>>().into_iter()))
    }
}

impl Iterator for PourCounts {
    type Item = (u32, u32);

    #[inline(always)]
    fn next(&mut self) -> Option<(u32, u32)> {
        match &mut self.0 {
            Counts::Stored { amounts, walks, water, .. } => {
                let amount = amounts.next()?;
                Some((amount, walks.in_b_alone(*water - amount)))
            }
            Counts::Searched(counts) => counts.next(),
        }
    }

    /// Counts the pours of a group of amounts at a time.
    #[inline(always)]
    fn fold<T, F: FnMut(T, (u32, u32)) -> T>(self, mut all: T, mut add: F) -> T {
        let (mut amounts, walks, water, instruction_limit) = match self.0 {
            Counts::Stored { amounts, walks, water, instruction_limit } => {
                (amounts, walks, water, instruction_limit)
            }
            Counts::Searched(counts) => return counts.fold(all, add),
        };
        loop {
            let mut group = [0; GROUP];
            let count = group.iter_mut().zip(&mut amounts).map(|(to, from)| *to = from).count();
            let pours = pours_to(&group, &walks, water, instruction_limit);
            all = group.into_iter().zip(pours).take(count).fold(all, &mut add);
            if count < GROUP {
                return all;
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        match &self.0 {
            Counts::Stored { amounts, .. } => amounts.size_hint(),
            Counts::Searched(counts) => counts.size_hint(),
        }
    }
}

/// The amounts whose pours are counted side by side.
const GROUP: usize = 16;

#[inline(never)]
fn pours_to(
    amounts: &[u32; GROUP],
    walks: &Walks,
    water: u32,
    limit: Instructions,
) -> [u32; GROUP] {
    // AVX-512 would add code, and gain nothing on so few lanes.
    simd::run(
        limit.min(Instructions::Avx2),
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
