//! The kinds of input that both puzzles have, and ways to make others.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use pourtable::internal::input::Row;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::random::Random;

/// The inputs of one kind, extremes first. It must end.
pub type Inputs = Box<dyn Iterator<Item = Row>>;

/// What one puzzle adds to the kinds that both have.
pub struct PuzzleInputs {
    /// The inputs in the problem's statement.
    pub samples: [Row; 2],
    /// The smallest input of each difficulty, easiest first.
    pub by_difficulty: Vec<Row>,
    /// Other inputs that ask more of a solution than any smaller one does.
    pub thresholds: Vec<Row>,
    pub kinds: Vec<Inputs>,
}

/// What makes one input smaller than another. Only the sum counts, and the rest settles ties.
pub fn size(input: &Row) -> (u32, Row) {
    (input.iter().sum(), *input)
}

/// Every input up to `max`, in the order of [`size`].
pub fn smallest_first(max: u32) -> impl Iterator<Item = Row> + Send {
    (3..3 * max + 1).flat_map(move |sum| {
        choices(sum, 2, max)
            .flat_map(move |a| choices(sum - a, 1, max).map(move |b| [a, b, sum - a - b]))
    })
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
