//! The set of states that a search has met.
//!
//! A large search spends its time waiting for memory. `HashSet` waits twice for each state, and
//! for one state after another. This waits once, and for many at a time.

use std::hash::BuildHasher;
use std::hint::black_box;
use std::mem;

use rustc_hash::FxBuildHasher;

use super::State;

const VACANT: State = State::IMPOSSIBLE;

/// A hash table of states, with linear probing.
pub struct StateSet {
    /// Their number is a power of two.
    slots: Vec<State>,
    taken: usize,
}

impl StateSet {
    pub fn new() -> Self {
        Self { slots: vec![VACANT; 64], taken: 0 }
    }

    /// Brings the slots of these states into the cache, all at once.
    #[inline]
    pub fn prefetch(&self, states: impl Iterator<Item = State>) {
        black_box(states.fold(0, |bits, state| bits ^ self.slots[self.home(state)].get(0)));
    }

    /// Adds a state, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, state: State) -> bool {
        let slot = self.slot(state);
        let is_new = mem::replace(slot, state) == VACANT;
        self.taken += usize::from(is_new);
        if self.taken > self.slots.len() / 8 * 5 {
            self.grow();
        }
        is_new
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![VACANT; 2 * self.slots.len()];
        let old = mem::replace(&mut self.slots, larger);
        for state in old.into_iter().filter(|&state| state != VACANT) {
            *self.slot(state) = state;
        }
    }

    /// Where a state is, or would go.
    #[inline]
    fn slot(&mut self, state: State) -> &mut State {
        let mut place = self.home(state);
        while self.slots[place] != state && self.slots[place] != VACANT {
            place = (place + 1) & (self.slots.len() - 1);
        }
        &mut self.slots[place]
    }

    #[inline]
    fn home(&self, state: State) -> usize {
        FxBuildHasher.hash_one(state) as usize & (self.slots.len() - 1)
    }
}
