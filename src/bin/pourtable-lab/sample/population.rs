//! Goes through the solvable jugs or tap puzzles, with one search for each key.

use std::ops::RangeInclusive;

use pourtable::Move;
use pourtable::common::keys::key_totals;
use pourtable::common::progress::beside_output;
use pourtable::common::question::Row;
use pourtable::table::format::Kind;
use pourtable::table::jugs::search::{Node, Search};
use rand::RngExt;
use rand::seq::SliceRandom;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::numbers::{Numbers, level};
use crate::random::{Random, hash};

/// A puzzle that has a solution.
#[derive(Clone, Copy)]
pub struct Solvable {
    pub numbers: Numbers,
    /// The length of the solution.
    pub moves: u32,
    /// A hash of its list of moves, which is the same if A and B are swapped.
    pub solution: u64,
}

/// The puzzles with capacities up to `max` whose shortest solution has so many `moves`. No jug is
/// larger than C, as it would then be in doubt which is full.
pub struct Population {
    pub has_tap: bool,
    pub max: u32,
    pub moves: RangeInclusive<u32>,
}

impl Population {
    /// Each pair of capacities for A and B, the smaller first.
    pub fn pairs(&self) -> Vec<[u32; 2]> {
        (1..=self.max).flat_map(|high| (1..=high).map(move |low| [low, high])).collect()
    }

    /// Visits those with this A and B.
    pub fn for_each(&self, [a, b]: [u32; 2], mut visit: impl FnMut(Solvable)) {
        let Self { has_tap, max, .. } = *self;
        let (least, most) = (*self.moves.start(), *self.moves.end());
        let totals = if has_tap { a + b..a + b + 1 } else { key_totals(a, b, max) };
        let mut solutions: Vec<[u64; 2]> = Vec::new();
        for c in totals {
            let search = Search::until([a, b, c], [0, 0, c], |node| node.moves >= most);
            let nodes = search.nodes();
            let nodes = &nodes[..nodes.partition_point(|node| node.moves <= most)];
            if nodes.last().is_none_or(|node| node.moves < least) {
                continue;
            }
            hash_solutions(nodes, &mut solutions);
            // Water beyond A + B changes no pour, but it does change what C holds.
            let most_spare = if c == a + b && !has_tap { max - c } else { 0 };
            for water in c..=c + most_spare {
                self.for_each_goal([a, b, water], nodes.iter().zip(&solutions), &mut visit);
            }
        }
    }

    /// Visits a puzzle for each amount, at the first of these states that holds it.
    fn for_each_goal<'a>(
        &self,
        [a, b, c]: Row,
        states: impl Iterator<Item = (&'a Node, &'a [u64; 2])>,
        visit: &mut impl FnMut(Solvable),
    ) {
        let (jugs, least) = (if self.has_tap { 2 } else { 3 }, *self.moves.start());
        let mut seen = BitSet::default();
        for (&Node { state: [x, y, _], moves, .. }, &[written, swapped]) in states {
            let solution = written.min(swapped);
            for &goal in &[x, y, c - x - y][..jugs] {
                if seen.insert(goal) && moves >= least {
                    visit(Solvable { numbers: [a, b, c, goal], moves, solution });
                }
            }
        }
    }
}

/// Each way has a hash as it is written, and another with A and B swapped. The lesser is that of both.
fn hash_solutions(nodes: &[Node], hashes: &mut Vec<[u64; 2]>) {
    let swapped = |action: Move| match action {
        Move::Pour(source, target) => {
            Move::Pour([1, 0, 2][source as usize], [1, 0, 2][target as usize])
        }
        other => other,
    };
    hashes.clear();
    for node in nodes {
        hashes.push(node.came_from.map_or([0; 2], |(before, action)| {
            let [written, other] = hashes[before as usize];
            [hash((written, action)), hash((other, swapped(action)))]
        }));
    }
}

/// For each solution, the puzzle with the lowest priority. That is a hash of the seed and the
/// puzzle, so the threads change nothing.
type Chosen = FxHashMap<u64, (u64, Solvable)>;

/// One puzzle for each list of moves that solves any, by moves and in a random order.
pub fn varied(population: &Population, random: &mut Random) -> Vec<Vec<Numbers>> {
    let seed: u64 = random.random();
    let priority = |numbers: Numbers| hash((seed, numbers));
    // A tie between solutions goes by the jugs' names, so each order needs a search of its own.
    let pairs = population.pairs();
    let advance = beside_output("searching", pairs.len() as u64);
    let pairs = pairs.into_par_iter().inspect(|_| advance(1));
    let pairs = pairs.flat_map_iter(|[a, b]| [[a, b], [b, a]]);
    let chosen = pairs
        .fold(Chosen::default, |mut chosen, pair| {
            population
                .for_each(pair, |puzzle| offer(&mut chosen, (priority(puzzle.numbers), puzzle)));
            chosen
        })
        .reduce(Chosen::default, |mut chosen, others| {
            others.into_values().for_each(|entry| offer(&mut chosen, entry));
            chosen
        });

    let mut levels: Vec<Vec<Numbers>> = Vec::new();
    for (_, puzzle) in chosen.into_values() {
        level(&mut levels, puzzle.moves).push(puzzle.numbers);
    }
    for puzzles in &mut levels {
        puzzles.sort_unstable();
        puzzles.shuffle(random);
    }
    levels
}

fn offer(chosen: &mut Chosen, entry @ (priority, puzzle): (u64, Solvable)) {
    let best = chosen.entry(puzzle.solution).or_insert(entry);
    if priority < best.0 {
        *best = entry;
    }
}

const WORDS: usize = (Kind::Jugs.limit() as usize + 1).div_ceil(64);

/// A set of amounts, none above the largest bound of a table.
#[derive(Default)]
struct BitSet([u64; WORDS]);

impl BitSet {
    /// Adds an amount, and tells whether it is new.
    fn insert(&mut self, amount: u32) -> bool {
        // The remainder changes no valid amount, and spares a bounds check.
        let (word, bit) = (&mut self.0[amount as usize / 64 % WORDS], 1 << (amount % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}
