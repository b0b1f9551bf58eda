//! The kinds of input that are special to jugs.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use pourtable::common::keys::key_totals;
use pourtable::common::question::Row;
use pourtable::table::jugs::search::Search;
use rayon::prelude::*;

use super::generators::{
    Inputs, PuzzleInputs, alternate_ends, every_order, from_both_ends, random_inputs,
};
use crate::cases::size;
use crate::random::Random;

pub fn inputs(max: u32, random: &mut Random) -> PuzzleInputs {
    let KeySurvey { smallest, mut searches } = (1..max + 1)
        .into_par_iter()
        .map(|high| KeySurvey::of(high, max))
        .reduce(KeySurvey::default, KeySurvey::merge);
    let by_difficulty: Vec<Row> = smallest.into_values().collect();
    searches.sort_unstable_by_key(|&(states, input)| (Reverse(states), input));
    let largest_searches = searches.into_iter().flat_map(|(_, [a, b, c])| [[a, b, c], [b, a, c]]);

    let kinds: Vec<Inputs> = vec![
        every_order(Box::new(
            alternate_ends(by_difficulty.clone()).chain(random_inputs(random, max)),
        )),
        with_common_factor(&by_difficulty, max),
        near_enough_water(random_inputs(random, max.div_ceil(2)), max),
        Box::new(largest_searches),
        above_c(&by_difficulty, max, random),
        with_round_capacity(max, random),
        // Random jugs with the largest as C, which have the most to find.
        Box::new(
            random_inputs(random, max)
                .map(|[a, b, c]| [a.min(c), b.min(a.max(c)), a.max(b).max(c)]),
        ),
    ];
    PuzzleInputs { by_difficulty, thresholds: Vec::new(), kinds }
}

/// What a search of each key shows. No other input is smaller than its key, or any harder.
#[derive(Default)]
struct KeySurvey {
    /// The smallest input for each difficulty: the most pours that any amount needs.
    smallest: BTreeMap<u32, Row>,
    /// For each pair of A and B, the largest number of states and its input.
    searches: Vec<(usize, Row)>,
}

impl KeySurvey {
    /// Surveys the keys whose larger jug of A and B is `high`.
    fn of(high: u32, max: u32) -> Self {
        let mut survey = Self::default();
        for low in 1..=high {
            let sizes = key_totals(low, high, max).map(|c| survey.search([low, high, c]));
            let largest = sizes.max();
            survey.searches.extend(largest);
        }
        survey
    }

    /// One search serves both orders of A and B.
    fn search(&mut self, [a, b, c]: Row) -> (usize, Row) {
        let search = Search::all([a, b, c]);
        for (empty_jug, input) in [[a, b, c], [b, a, c]].into_iter().enumerate() {
            let farthest = search.nodes().iter().rfind(|node| node.state[empty_jug] == 0);
            self.note(farthest.map_or(0, |node| node.moves), input);
        }
        (search.nodes().len(), [a, b, c])
    }

    fn note(&mut self, difficulty: u32, input: Row) {
        let smallest = self.smallest.entry(difficulty).or_insert(input);
        *smallest = std::cmp::min_by_key(*smallest, input, size);
    }

    fn merge(mut self, other: Self) -> Self {
        other.smallest.into_iter().for_each(|(difficulty, input)| self.note(difficulty, input));
        self.searches.extend(other.searches);
        self
    }
}

fn with_common_factor(by_difficulty: &[Row], max: u32) -> Inputs {
    let hardest_multiple = |factor: u32| {
        let multiples = by_difficulty.iter().map(|input| input.map(|litres| litres * factor));
        multiples.rev().find(|input| input.iter().all(|&litres| litres <= max))
    };
    from_both_ends((2..=max).filter_map(hardest_multiple).collect())
}

/// Long searches in which A or B is a power of 10 or 2, where states packed into a key collide.
fn with_round_capacity(max: u32, random: &mut Random) -> Inputs {
    let round = [10, 100, 16, 10, 128, 64].into_iter().filter(move |&litres| litres <= max).cycle();
    let inputs = round.zip(random_inputs(random, max));
    let coprime = inputs.filter(|&(round, [other, ..])| num_integer::gcd(round, other) == 1);
    Box::new(coprime.flat_map(move |(round, [other, _, c])| {
        let c = c.max(round).max(other);
        [[other, round, c], [round, other, c]]
    }))
}

/// C near A + B, where it stops running dry.
fn near_enough_water(pairs: Inputs, max: u32) -> Inputs {
    let inputs = pairs.flat_map(|[a, b, _]| [a + b - 1, a + b, a + b + 1].map(|c| [a, b, c]));
    Box::new(inputs.filter(move |input| input[2] <= max))
}

/// A or B can never be filled.
fn above_c(by_difficulty: &[Row], max: u32, random: &mut Random) -> Inputs {
    let stretched = alternate_ends(by_difficulty.to_vec()).map(move |[a, b, c]| match a < b {
        true => [a, max, c],
        false => [max, b, c],
    });
    let mixed = stretched.zip(random_inputs(random, max)).flat_map(<[Row; 2]>::from);
    Box::new(mixed.filter(|&[a, b, c]| a.max(b) > c))
}
