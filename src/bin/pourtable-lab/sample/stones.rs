//! The solvable stones puzzles, which are few enough to list.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use pourtable::internal::input::Row;
use pourtable::internal::puzzle::stones::{self, common_factor};
use pourtable::{Error, StonesTable};
use rand::seq::SliceRandom;

use super::{Numbers, level};
use crate::random::Random;

/// The puzzles by moves, in the order in which to take them. Reordered piles are one puzzle.
pub fn by_moves(
    table: &StonesTable<'_>,
    max: u32,
    moves: &RangeInclusive<u32>,
    is_varied: bool,
    random: &mut Random,
) -> Result<Vec<Vec<Numbers>>, Error> {
    let mut levels: Vec<Vec<Row>> = Vec::new();
    stones::for_each_solvable(table, max, |piles, fewest| {
        if moves.contains(&fewest) {
            level(&mut levels, fewest).push(piles);
        }
    })?;
    let arrange = if is_varied { varied } else { shuffled };
    let numbers = |puzzles: Vec<Row>| puzzles.into_iter().map(|[a, b, c]| [a, b, c, 0]);
    Ok(levels.into_iter().map(|puzzles| numbers(arrange(puzzles, random)).collect()).collect())
}

fn shuffled(mut puzzles: Vec<Row>, random: &mut Random) -> Vec<Row> {
    puzzles.shuffle(random);
    puzzles.iter_mut().for_each(|piles| piles.shuffle(random));
    puzzles
}

/// Played backwards from equal piles, a list of moves fixes the ratio A : B : C. So solutions
/// differ exactly when the ratios do, and each multiple of a puzzle needs an order of its own.
fn varied(puzzles: Vec<Row>, random: &mut Random) -> Vec<Row> {
    let mut multiples: BTreeMap<Row, Vec<u32>> = BTreeMap::new();
    for piles in puzzles {
        let factor = common_factor(piles);
        multiples.entry(piles.map(|pile| pile / factor)).or_default().push(factor);
    }
    let mut chosen: Vec<(usize, Row)> = Vec::new();
    for ([a, b, c], mut factors) in multiples {
        let mut orders = vec![[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]];
        orders.sort_unstable();
        orders.dedup();
        orders.shuffle(random);
        factors.shuffle(random);
        let scaled = |(order, factor): (Row, u32)| order.map(|pile| pile * factor);
        chosen.extend(orders.into_iter().zip(factors).map(scaled).enumerate());
    }
    chosen.shuffle(random);
    // No puzzle comes a second time, scaled and reordered, before every other has come once.
    chosen.sort_by_key(|&(round, _)| round);
    chosen.into_iter().map(|(_, piles)| piles).collect()
}
