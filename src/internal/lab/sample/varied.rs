//! One jugs or tap puzzle for each list of moves that is some puzzle's solution.

use std::collections::HashMap;

use rand::RngExt;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::exercise::Exercise;
use super::families::{Families, Family};
use super::shares::level;
use crate::internal::lab::random::Random;
use crate::internal::puzzle::hashing::{Mixed, mix};

/// For each solution, the family that drew the lowest lot. Lots depend only on the seed and the
/// family, so the threads change nothing.
type Winners = HashMap<u64, (u64, Family), Mixed>;

/// The puzzles by moves, in a random order.
pub fn by_moves(families: &Families, random: &mut Random) -> Vec<Vec<Exercise>> {
    let seed: u64 = random.random();
    let lot = |Exercise { sizes: [a, b, c], goal }: Exercise| {
        [a, b, c, goal].into_iter().map(u64::from).fold(seed, mix)
    };
    // A tie between solutions goes by the jugs' names, so each order needs a search of its own.
    let pairs = families.pairs().into_par_iter().flat_map_iter(|[a, b]| [[a, b], [b, a]]);
    let winners = pairs
        .fold(Winners::default, |mut winners, pair| {
            families.for_each(pair, |family| enter(&mut winners, (lot(family.smallest), family)));
            winners
        })
        .reduce(Winners::default, |mut winners, others| {
            others.into_values().for_each(|entry| enter(&mut winners, entry));
            winners
        });

    let mut levels: Vec<Vec<Exercise>> = Vec::new();
    for (lot, family) in winners.into_values() {
        level(&mut levels, family.moves).push(family.member(lot as u32 % family.size()));
    }
    for exercises in &mut levels {
        exercises.sort_unstable();
        exercises.shuffle(random);
    }
    levels
}

fn enter(winners: &mut Winners, entry @ (lot, family): (u64, Family)) {
    let winner = winners.entry(family.solution).or_insert(entry);
    if lot < winner.0 {
        *winner = entry;
    }
}
