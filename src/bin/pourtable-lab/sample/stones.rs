//! The solvable stones puzzles, which are few enough to list.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use pourtable::common::piles::{self, common_factor};
use pourtable::common::progress::beside_output;
use pourtable::common::question::Row;
use pourtable::{Error, StonesTable};
use rand::seq::SliceRandom;

use super::numbers::{Numbers, level};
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
    let (advance, mut listed) = (beside_output("listing", 3 * u64::from(max)), 0);
    piles::for_each_solvable(table, max, |piles @ [a, b, c], fewest| {
        if a + b + c > listed {
            advance(u64::from(a + b + c - listed));
            listed = a + b + c;
        }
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

/// Played backwards from equal piles, a list of moves fixes the ratio A : B : C. So puzzles share
/// their solutions, but for the letters, exactly when their sorted ratios are the same.
fn varied(puzzles: Vec<Row>, random: &mut Random) -> Vec<Row> {
    let mut ratios: HashSet<Row> = HashSet::new();
    let mut puzzles = shuffled(puzzles, random);
    puzzles.retain(|&piles| {
        let mut ratio = piles.map(|pile| pile / common_factor(piles));
        ratio.sort_unstable();
        ratios.insert(ratio)
    });
    // Otherwise a ratio with many multiples would come early.
    puzzles.shuffle(random);
    puzzles
}
