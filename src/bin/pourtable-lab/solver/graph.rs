//! The states that a search has met, and the way to each.
//!
//! A large search spends its time waiting for memory. A `HashSet` waits for one state after another.
//! This table waits for all of a state's neighbours at once, and is several times as fast.

use std::hint::{black_box, select_unpredictable};
use std::{iter, mem};

use pourtable::Move;

use super::packed::Packed;

/// A state and its hash, which is never 0.
#[derive(Clone, Copy)]
pub struct Key<const WORDS: usize> {
    words: [u64; WORDS],
    hash: u32,
}

impl<const WORDS: usize> Key<WORDS> {
    #[inline(always)]
    pub fn of(Packed(words): Packed<WORDS>) -> Self {
        // Amounts differ by small multiples of the capacities, so each word needs a thorough mix.
        let mix = |hash: u64, word: &u64| {
            let product = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        Self { words, hash: (mix(words.iter().fold(0, mix), &0) as u32).max(1) }
    }
}

pub struct Graph<const WORDS: usize> {
    /// In the order in which they were met.
    states: Vec<[u64; WORDS]>,
    /// For each: the index of the state before it, and the move from there.
    pub links: Vec<(u32, Move)>,
    /// A hash and the index of its state, with linear probing. Their number is a power of two.
    slots: Vec<(u32, u32)>,
}

impl<const WORDS: usize> Graph<WORDS> {
    pub fn new() -> Self {
        Self { states: Vec::new(), links: Vec::new(), slots: vec![(0, 0); 64] }
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    #[inline(always)]
    pub fn state(&self, index: u32) -> Packed<WORDS> {
        Packed(self.states[index as usize])
    }

    /// Brings the slots of these keys, and the states that those point to, into the cache.
    #[inline(always)]
    pub fn prefetch<'a>(&self, keys: impl Iterator<Item = &'a Key<WORDS>>) {
        let slots = keys.map(|key| (self.slots[self.home(key.hash)], key.hash));
        let indices =
            slots.map(|((other, index), hash)| select_unpredictable(other == hash, index, 0));
        black_box(indices.fold(0, |bits, index| bits ^ self.states[index as usize][0]));
    }

    /// Returns the state's index, and whether it is new. Only then is `link` kept.
    #[inline(always)]
    pub fn add(&mut self, Key { words, hash }: Key<WORDS>, link: (u32, Move)) -> (u32, bool) {
        let place = self.place(hash, |index| self.states[index as usize] == words);
        if let (1.., index) = self.slots[place] {
            return (index, false);
        }
        let index = self.len() as u32;
        self.slots[place] = (hash, index);
        self.states.push(words);
        self.links.push(link);
        if self.len() > self.slots.len() / 8 * 5 {
            self.grow();
        }
        (index, true)
    }

    pub fn way_to(&self, end: u32) -> Vec<Move> {
        let indices = iter::successors(Some(end), |&index| Some(self.links[index as usize].0));
        let links = indices.take_while(|&index| index > 0).map(|index| self.links[index as usize]);
        let mut actions: Vec<Move> = links.map(|(_, action)| action).collect();
        actions.reverse();
        actions
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![(0, 0); 2 * self.slots.len()];
        for slot @ (hash, _) in mem::replace(&mut self.slots, larger) {
            if hash != 0 {
                let place = self.place(hash, |_| false);
                self.slots[place] = slot;
            }
        }
    }

    /// Where the state with this hash is, or would go.
    #[inline(always)]
    fn place(&self, hash: u32, is_same: impl Fn(u32) -> bool) -> usize {
        let mut place = self.home(hash);
        while let (other @ 1.., index) = self.slots[place]
            && !(other == hash && is_same(index))
        {
            place = (place + 1) & (self.slots.len() - 1);
        }
        place
    }

    #[inline(always)]
    fn home(&self, hash: u32) -> usize {
        hash as usize & (self.slots.len() - 1)
    }
}
