//! Lists the amounts that C can hold while A is empty, in ascending order, with no sorting.
//!
//! Number the totals of both walks by their turns, from the end of the walk through B. Then the
//! next larger total is always one of two steps away, and each step is a gap that stops a walk
//! (the three-gap theorem). The totals of the mirror image are the same ones, shifted by less than
//! a gap. By that symmetry, the amounts are just the totals from C - B up.
//!
//! For `7 10 12` the totals 3, 10, 0, 7 have the places 0 to 3. A step of 3 places on adds 4, and
//! one of 2 back adds 3. With the shift of 2, the totals 0, 3, 7, 10 give 2 3 5 7 9 10 12.

use core::fmt;
use core::hint::select_unpredictable;
use core::iter::FusedIterator;

use super::cycle::Turns;
use super::walks::Walks;

/// The amounts that C can hold while A is empty, in ascending order.
#[derive(Clone)]
pub struct Amounts {
    next: u32,
    last: u32,
    /// That of the latest total: the format's `k`.
    place: u32,
    lengths: [u32; 2],
    gaps: [u32; 2],
    shift: u32,
    /// The shift, while `next` is a total whose shifted twin is still to come.
    pending: u32,
}

impl Amounts {
    /// For a C that starts with `water`.
    #[inline(always)]
    #[doc(hidden)]
    pub fn new(walks: &Walks<impl Turns>, water: u32) -> Self {
        let Walks { key: [ka, kb, kc], lengths, gaps, cycle } = *walks;
        // The format has `place - below`, which is this, as `e + f` is `low - below` and `lack` is
        // `low - place`. If no walk stops, it has `kc mod g`, and `kc` is `lack` short of a multiple.
        let shift = match ka + kb - kc {
            lack if lack > cycle.gcd() => gaps[0] + gaps[1] - lack,
            lack => select_unpredictable(lack == 0, 0, cycle.gcd() - lack),
        };
        // The total there is `kc - kb - shift`, which gives the smallest amount.
        let place = lengths[0] + 1;
        Self { next: water - kb, last: water, place, lengths, gaps, shift, pending: 0 }
    }

    /// The first and the last amount, if every number between them is one too.
    #[inline(always)]
    #[doc(hidden)]
    pub fn as_range(&self) -> Option<(u32, u32)> {
        (self.gaps == [1; 2] && self.next <= self.last).then_some((self.next, self.last))
    }

    /// Goes to the next larger total, and returns how much larger it is.
    #[inline(always)]
    fn climb(&mut self) -> u32 {
        let [through_a, through_b] = self.lengths;
        let (on, back) = (self.place + through_b + 1, self.place.wrapping_sub(through_a + 1));
        let has_room = self.place < through_a;
        self.place = select_unpredictable(has_room, on, back);
        select_unpredictable(has_room, self.gaps[1], self.gaps[0])
    }
}

impl Iterator for Amounts {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        let amount = Some(self.next).filter(|&next| next <= self.last)?;
        (self.next, self.pending) = match self.pending {
            0 => (amount + self.climb() - self.shift, self.shift),
            shift => (amount + shift, 0),
        };
        Some(amount)
    }

    /// Takes a total and its twin at a time.
    #[inline(always)]
    fn fold<T, F: FnMut(T, u32) -> T>(mut self, mut all: T, mut add: F) -> T {
        if self.next > self.last {
            return all;
        }
        if self.pending > 0 {
            all = add(all, self.next);
            self.next += self.pending;
        }
        let is_even = self.gaps[0] == self.gaps[1] && self.shift == 0;
        while is_even && self.next < self.last {
            all = add(all, self.next);
            self.next += self.gaps[0];
        }
        while self.next < self.last {
            all = add(all, self.next);
            self.next += self.climb();
            if self.shift > 0 {
                all = add(all, self.next - self.shift);
            }
        }
        add(all, self.last)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = match self.as_range() {
            Some((first, last)) => (last + 1 - first) as usize,
            None => self.clone().count(),
        };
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
