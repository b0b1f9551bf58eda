//! Numbers all the jug puzzles of one difficulty, without holding them: there can be millions.

use crate::internal::keys::key_totals;
use crate::internal::rows::Row;
use crate::jugs::search::{Node, Search};
use rayon::prelude::*;

/// Capacities, and an amount to get in any jug.
pub type JugsWithGoal = (Row, u32);

/// The puzzles whose shortest solution has exactly `moves` pours.
pub struct Catalogue {
    moves: u32,
    max: u32,
    /// Each pair of usable capacities, the smaller first, and the number of its first puzzle.
    pairs: Vec<([u32; 2], usize)>,
    len: usize,
}

impl Catalogue {
    /// Counts them, for capacities up to `max`.
    pub fn new(moves: u32, max: u32) -> Self {
        let mut pairs: Vec<([u32; 2], usize)> =
            (1..=max).flat_map(|high| (1..=high).map(move |low| ([low, high], 0))).collect();
        pairs.par_iter_mut().for_each(|(pair, count)| {
            *count = families(*pair, moves, max).iter().map(Family::len).sum();
        });
        let mut len: usize = 0;
        for (_, count) in &mut pairs {
            len += std::mem::replace(count, len);
        }
        Self { moves, max, pairs, len }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.len
    }

    /// The puzzles with these numbers, in the same order.
    pub fn get(&self, numbers: &[usize]) -> Vec<JugsWithGoal> {
        let pair_of = |number: usize| self.pairs.partition_point(|&(_, first)| first <= number) - 1;
        let mut wanted: Vec<(usize, usize)> = numbers.iter().copied().zip(0..).collect();
        wanted.sort_unstable();
        let mut found: Vec<(usize, Option<JugsWithGoal>)> = wanted
            .par_chunk_by(|one, other| pair_of(one.0) == pair_of(other.0))
            .flat_map_iter(|same_pair| {
                let (pair, first) = self.pairs[pair_of(same_pair[0].0)];
                let families = families(pair, self.moves, self.max);
                same_pair
                    .iter()
                    .map(move |&(number, place)| (place, nth(&families, number - first)))
            })
            .collect();
        found.sort_unstable();
        found.into_iter().map(|(_, puzzle)| puzzle.expect("the number is below `count`")).collect()
    }
}

fn nth(families: &[Family], mut number: usize) -> Option<JugsWithGoal> {
    families.iter().find_map(|family| match number.checked_sub(family.len()) {
        Some(rest) => {
            number = rest;
            None
        }
        None => Some(family.nth(number as u32)),
    })
}

/// Puzzles that share their search: A and B may swap, and one as large as C may be any larger.
struct Family {
    smallest: JugsWithGoal,
    /// The number of capacities that A may have, and B.
    choices: [u32; 2],
}

impl Family {
    fn len(&self) -> usize {
        let [a, b, _] = self.smallest.0;
        (self.choices[0] * self.choices[1] * if a == b { 1 } else { 2 }) as usize
    }

    fn nth(&self, number: u32) -> JugsWithGoal {
        let (([a, b, c], goal), [for_a, for_b]) = (self.smallest, self.choices);
        let (a, b) = (a + number % for_a, b + number / for_a % for_b);
        (if number < for_a * for_b { [a, b, c] } else { [b, a, c] }, goal)
    }
}

fn families([a, b]: [u32; 2], moves: u32, max: u32) -> Vec<Family> {
    let mut families: Vec<Family> = Vec::new();
    for c in key_totals(a, b, max) {
        let search = Search::until([a, b, c], |node| node.moves >= moves);
        let nodes = search.nodes();
        let nodes = &nodes[..nodes.partition_point(|node| node.moves <= moves)];
        let (nearer, last) = nodes.split_at(nodes.partition_point(|node| node.moves < moves));
        if last.is_empty() {
            continue;
        }
        // Water beyond A + B changes no pour, but it does change what C holds.
        let most_spare = if c == a + b { max - c } else { 0 };
        for spare in 0..=most_spare {
            let water = c + spare;
            let choices = [a, b].map(|jug| if jug == water { max - water + 1 } else { 1 });
            let goals = new_amounts(nearer, last, spare).into_iter();
            families.extend(goals.map(|goal| Family { smallest: ([a, b, water], goal), choices }));
        }
    }
    families
}

/// The amounts in some jug of the `last` states, and in none of the `nearer` ones.
fn new_amounts(nearer: &[Node], last: &[Node], spare: u32) -> Vec<u32> {
    let amounts = |&Node { state: [a, b, c], .. }: &Node| [a, b, c + spare];
    let mut new: Vec<u32> = last.iter().flat_map(amounts).collect();
    new.sort_unstable();
    new.dedup();
    // Most amounts that are not new were seen a pour or two ago.
    new.retain(|amount| !nearer.iter().rev().any(|node| amounts(node).contains(amount)));
    new
}
