//! One pass over the solvable piles, which keeps few of them: there can be a hundred million.

use pourtable::common::piles;
use pourtable::common::question::Row;
use pourtable::table::stones::rules::is_solved;
use pourtable::{Error, StonesTable};
use rand::RngExt;

use crate::random::Random;

/// The size of the random sample of each difficulty.
const SAMPLE: usize = 2000;

/// Every input here is solvable and sorted.
pub struct Survey {
    /// The smallest input of each difficulty, easiest first.
    pub by_difficulty: Vec<Row>,
    /// A sample of each difficulty, easiest first, with some that have a pile at the bound.
    pub solvable: Vec<Row>,
    /// For each sum, in ascending order, the input that needs most moves.
    pub hardest: Vec<Row>,
    /// For each sum where solving must make a larger pile, the input that must make the largest.
    pub highest: Vec<Row>,
    /// The same among those whose two larger piles are equal, which leaves one first move.
    pub one_first_move: Vec<Row>,
}

impl Survey {
    pub fn of(table: &StonesTable<'_>, max: u32, random: &mut Random) -> Result<Self, Error> {
        let mut levels: Vec<Level> = Vec::new();
        let [mut hardest, mut highest, mut one_first_move] =
            [(); 3].map(|()| BestOfEachSum::new(max));
        piles::for_each_solvable(table, max, |piles, moves| {
            if levels.len() <= moves as usize {
                levels.resize_with(moves as usize + 1, Level::default);
            }
            levels[moves as usize].note(piles, max, random);
            hardest.note(piles, moves);
            if forced_peak(piles) > piles[2] {
                highest.note(piles, forced_peak(piles));
                if piles[1] == piles[2] {
                    one_first_move.note(piles, forced_peak(piles));
                }
            }
        })?;
        let by_difficulty = levels.iter().filter_map(|level| level.smallest).collect();
        let solvable =
            levels.into_iter().flat_map(|level| level.sample.into_iter().chain(level.at_bound));
        Ok(Self {
            by_difficulty,
            solvable: solvable.collect(),
            hardest: hardest.inputs(),
            highest: highest.inputs(),
            one_first_move: one_first_move.inputs(),
        })
    }
}

/// What is kept of the inputs of one difficulty.
#[derive(Default)]
struct Level {
    smallest: Option<Row>,
    /// The largest with a pile at the bound.
    at_bound: Option<Row>,
    /// Each of those seen is as likely to be here as any other.
    sample: Vec<Row>,
    seen: usize,
}

impl Level {
    fn note(&mut self, piles: Row, max: u32, random: &mut Random) {
        self.smallest.get_or_insert(piles);
        if piles[2] == max {
            self.at_bound = Some(piles);
        }
        self.seen += 1;
        if self.sample.len() < SAMPLE {
            self.sample.push(piles);
        } else if let Some(kept) = self.sample.get_mut(random.random_range(0..self.seen)) {
            *kept = piles;
        }
    }
}

/// The first input with the top score above 0, by the third of its sum.
struct BestOfEachSum(Vec<(u32, Row)>);

impl BestOfEachSum {
    fn new(max: u32) -> Self {
        Self(vec![(0, Row::default()); max as usize + 1])
    }

    fn note(&mut self, piles @ [a, b, c]: Row, score: u32) {
        let best = &mut self.0[((a + b + c) / 3) as usize];
        if score > best.0 {
            *best = (score, piles);
        }
    }

    fn inputs(self) -> Vec<Row> {
        self.0.into_iter().filter_map(|(score, piles)| (score > 0).then_some(piles)).collect()
    }
}

/// About how many sorted states a search visits to say no to piles with this sum and no common
/// factor. It reaches nearly all those that no odd number divides.
pub fn exhaustive_search_size(sum: u32) -> u64 {
    let mut states = u64::from(sum).pow(2) / 12;
    let mut rest = sum >> sum.trailing_zeros();
    for prime in (3..).step_by(2) {
        if rest == 1 {
            break;
        }
        // With no smaller divisor left, the rest is a prime itself.
        let prime = if prime * prime > rest { rest } else { prime };
        if rest.is_multiple_of(prime) {
            states -= states / u64::from(prime).pow(2);
        }
        while rest.is_multiple_of(prime) {
            rest /= prime;
        }
    }
    // No move leaves three odd piles.
    if sum.is_multiple_of(2) { states } else { states * 3 / 4 }
}

/// A size that some pile reaches in every solution of these sorted piles, as the first move
/// doubles one. Within a sum, the highest peaks are of this kind.
pub fn forced_peak(piles @ [smallest, _, largest]: Row) -> u32 {
    if is_solved(piles) { largest } else { largest.max(2 * smallest) }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use pourtable::table::stones::rules::{sorted, steps_from};

    use super::*;

    #[test]
    fn the_size_of_a_futile_search_is_right_to_a_fiftieth() {
        for sum in [441, 450, 471, 474, 480, 495] {
            let (mut seen, mut stack) = (HashSet::new(), vec![[1, 2, sum - 3]]);
            while let Some(piles) = stack.pop() {
                let next = steps_from(piles).map(|step| sorted(step.state));
                stack.extend(next.filter(|&state| seen.insert(state)));
            }
            let found = seen.len() as u64;
            assert!(exhaustive_search_size(sum).abs_diff(found) < found / 50, "{sum}: {found}");
        }
    }
}
