//! The kinds of input that all puzzles have, and ways to make others.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use pourtable::common::question::Row;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::problem::Case;
use crate::random::Random;

/// The inputs of one kind, extremes first. It must end.
pub type Inputs<T = Row> = Box<dyn Iterator<Item = T>>;

/// What one puzzle adds to the samples and the smallest inputs.
pub struct PuzzleInputs<T = Row> {
    /// The smallest input of each difficulty, easiest first.
    pub by_difficulty: Vec<T>,
    /// Other inputs that ask more of a solution than any smaller one does.
    pub thresholds: Vec<T>,
    pub kinds: Vec<Inputs<T>>,
}

impl PuzzleInputs {
    /// These inputs of three numbers, between those at the bounds and random ones.
    pub fn into_cases(self, max: u32, random: &mut Random) -> PuzzleInputs<Case> {
        let case = |[a, b, c]: Row| [a, b, c, 0];
        let kinds = [bounds(max)].into_iter().chain(self.kinds).chain([random_inputs(random, max)]);
        PuzzleInputs {
            by_difficulty: self.by_difficulty.into_iter().map(case).collect(),
            thresholds: self.thresholds.into_iter().map(case).collect(),
            kinds: kinds.map(|kind| Box::new(kind.map(case)) as _).collect(),
        }
    }
}

/// The values up to `max` that leave a part of `total` which the `others` can make up.
pub fn choices(total: u32, others: u32, max: u32) -> RangeInclusive<u32> {
    total.saturating_sub(others * max).max(1)..=(total - others).min(max)
}

/// Every mix of the largest and smallest numbers, and then of their neighbours too.
pub fn bounds(max: u32) -> Inputs {
    let mixes = |values: Vec<u32>| -> Vec<Row> {
        let n = values.len();
        (0..n.pow(3)).map(|mix| [mix / n / n, mix / n % n, mix % n].map(|i| values[i])).collect()
    };
    let near = vec![max, (max - 1).max(1), 1, max.min(2)];
    Box::new(mixes(vec![max, 1]).into_iter().chain(mixes(near)))
}

/// The last item, then the first, and so on inwards.
pub fn alternate_ends<T>(ascending: Vec<T>) -> impl Iterator<Item = T> {
    let mut items = VecDeque::from(ascending);
    let turns = [true, false].into_iter().cycle();
    turns.map_while(move |is_back| if is_back { items.pop_back() } else { items.pop_front() })
}

/// Inputs in the order of [`alternate_ends`].
pub fn from_both_ends(ascending: Vec<Row>) -> Inputs {
    Box::new(alternate_ends(ascending))
}

/// Each input in all six orders.
pub fn every_order(inputs: Inputs) -> Inputs {
    let distinct = inputs.filter(|&[a, b, c]| a != b && b != c && a != c);
    Box::new(
        distinct.flat_map(|[a, b, c]| {
            [[c, b, a], [b, a, c], [a, c, b], [b, c, a], [c, a, b], [a, b, c]]
        }),
    )
}

/// Each input in one random order.
pub fn any_order(random: &mut Random, inputs: Inputs) -> Inputs {
    let mut random = Random::from_rng(random);
    Box::new(inputs.map(move |mut input| {
        input.shuffle(&mut random);
        input
    }))
}

pub fn random_inputs(random: &mut Random, max: u32) -> Inputs {
    const DRAWS: usize = 100_000;
    let mut random = Random::from_rng(random);
    Box::new((0..DRAWS).map(move |_| [(); 3].map(|()| random.random_range(1..=max))))
}
