//! The kinds of input that are special to stones.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use pourtable::common::piles::common_factor;
use pourtable::common::question::Row;
use pourtable::table::stones::rules::is_solved;
use pourtable::{Error, StonesTable};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::generators::{
    Inputs, PuzzleInputs, alternate_ends, any_order, choices, every_order, from_both_ends,
};
use super::stones_survey::{Survey, exhaustive_search_size, forced_peak};
use crate::cases::size;
use crate::random::Random;

pub fn inputs(
    table: &StonesTable<'_>,
    max: u32,
    random: &mut Random,
) -> Result<PuzzleInputs, Error> {
    let Survey { by_difficulty, solvable, hardest, highest, one_first_move } =
        Survey::of(table, max, random)?;
    let unsolvable = unsolvable_inputs(table, max, random);
    let search_size = |piles: Row| exhaustive_search_size(piles.iter().sum());
    // With the largest sum / gcd, a search has most to visit before it finds the goal.
    let breadth = |piles: Row| piles.iter().sum::<u32>() / common_factor(piles);
    let thresholds = [records(&highest, forced_peak), records(&unsolvable, search_size)].concat();

    let mut shuffled = solvable.clone();
    shuffled.shuffle(random);
    // Long solutions, where one lost state is most likely to matter.
    let mut hard = solvable[solvable.len() - solvable.len() / 20..].to_vec();
    hard.shuffle(random);

    let ends = |keep: &dyn Fn(&Row) -> bool| {
        from_both_ends(solvable.iter().copied().filter(keep).collect())
    };
    let sorted_kinds: [Inputs; 10] = [
        hardest_of_each_factor(&solvable),
        sum_off_by_one(&solvable, max),
        near_misses(random, max, |sum| sum >> sum.trailing_zeros() > 3),
        near_misses(random, max, u32::is_power_of_two),
        ends(&|piles| piles[2] == max),
        greatest_first(unsolvable, search_size),
        greatest_first(hardest, breadth),
        greatest_first([highest, one_first_move].concat(), forced_peak),
        Box::new(hard.into_iter()),
        Box::new(shuffled.into_iter()),
    ];
    let mut kinds: Vec<Inputs> = vec![every_order(ends(&|&[a, b, c]| a < b && b < c))];
    kinds.extend(sorted_kinds.map(|kind| any_order(random, kind)));
    Ok(PuzzleInputs { by_difficulty, thresholds, kinds })
}

fn hardest_of_each_factor(easiest_first: &[Row]) -> Inputs {
    let unequal = easiest_first.iter().filter(|&&piles| !is_solved(piles));
    let mut hardest: BTreeMap<u32, Row> = BTreeMap::new();
    unequal.for_each(|&piles| _ = hardest.insert(common_factor(piles), piles));
    hardest.remove(&1);
    from_both_ends(hardest.into_values().collect())
}

/// A stone more or less than a solvable input, so the sum is no multiple of 3.
fn sum_off_by_one(solvable: &[Row], max: u32) -> Inputs {
    let mut by_sum = solvable.to_vec();
    by_sum.sort_unstable_by_key(size);
    let inputs = alternate_ends(by_sum).flat_map(|[a, b, c]| [[a, b, c + 1], [a - 1, b, c]]);
    Box::new(inputs.filter(move |&[a, _, c]| a >= 1 && c <= max))
}

/// Inputs whose sum is a multiple of 3, and whose sum / gcd passes `is_wanted`.
fn near_misses(random: &mut Random, max: u32, is_wanted: fn(u32) -> bool) -> Inputs {
    const ROUNDS: u32 = 20;
    let mut random = Random::from_rng(random);
    let sums: Vec<u32> = (4..=3 * max).filter(|&sum| is_wanted(sum)).collect();
    let tries = (0..ROUNDS).flat_map(move |round| {
        alternate_ends(sums.clone()).map(move |reduced_sum| (round, reduced_sum))
    });
    Box::new(tries.filter_map(move |(round, reduced_sum)| {
        let least_factor = if reduced_sum.is_multiple_of(3) { 1 } else { 3 };
        let piles = coprime_piles(&mut random, reduced_sum, max / least_factor)?;
        let most = max / least_factor / piles.into_iter().max()?;
        let factor = least_factor * if round == 0 { 1 } else { random.random_range(1..=most) };
        Some(piles.map(|pile| pile * factor))
    }))
}

/// Random piles up to `max` with this sum and no common factor, if a few draws find some.
fn coprime_piles(random: &mut Random, sum: u32, max: u32) -> Option<Row> {
    let mut pile = |total: u32, others: u32| -> Option<u32> {
        let range = choices(total, others, max);
        (!range.is_empty()).then(|| random.random_range(range))
    };
    (0..8).find_map(|_| {
        let a = pile(sum, 2)?;
        let b = pile(sum - a, 1)?;
        Some([a, b, sum - a - b]).filter(|&piles| common_factor(piles) == 1)
    })
}

/// An unsolvable input of each sum, in ascending order. To say no, a search must visit all that
/// it can reach.
fn unsolvable_inputs(table: &StonesTable<'_>, max: u32, random: &mut Random) -> Vec<Row> {
    let inputs = (1..=max).filter_map(|third| coprime_piles(random, 3 * third, max));
    inputs.filter(|&[a, b, c]| table.moves(a, b, c) == Ok(None)).collect()
}

fn greatest_first<T: Ord>(mut inputs: Vec<Row>, measure: impl Fn(Row) -> T) -> Inputs {
    inputs.sort_by_cached_key(|&piles| Reverse(measure(piles)));
    Box::new(inputs.into_iter())
}

/// The inputs that measure more than all before them.
fn records<T: Ord>(inputs: &[Row], measure: impl Fn(Row) -> T) -> Vec<Row> {
    let mut records = inputs.to_vec();
    records.dedup_by(|&mut next, &mut record| measure(next) <= measure(record));
    records
}
