//! Numbers all the jugs or tap puzzles of each difficulty without holding them: there are millions.

use pourtable::common::progress::beside_output;
use rand::seq::index;
use rayon::prelude::*;

use super::numbers::{Numbers, level};
use super::population::Population;
use crate::random::Random;

/// How many puzzles each pair of capacities has.
pub struct PuzzleIndex<'a> {
    population: &'a Population,
    /// Each pair, and its counts by moves. They include the puzzles with A and B swapped.
    pairs: Vec<([u32; 2], Vec<u32>)>,
}

impl<'a> PuzzleIndex<'a> {
    pub fn new(population: &'a Population) -> Self {
        let pairs = population.pairs();
        let advance = beside_output("counting", pairs.len() as u64);
        let count = |pair: [u32; 2]| {
            advance(1);
            let mut counts: Vec<u32> = Vec::new();
            population.for_each(pair, |puzzle| *level(&mut counts, puzzle.moves) += orders(pair));
            (pair, counts)
        };
        Self { population, pairs: pairs.into_par_iter().map(count).collect() }
    }

    /// The number of puzzles, by moves.
    pub fn available(&self) -> Vec<usize> {
        let mut totals: Vec<usize> = Vec::new();
        for (moves, &count) in self.pairs.iter().flat_map(|(_, counts)| (0..).zip(counts)) {
            *level(&mut totals, moves) += count as usize;
        }
        totals
    }

    /// So many distinct puzzles by moves, each as likely as any other.
    pub fn pick(&self, shares: &[usize], random: &mut Random) -> Vec<Numbers> {
        let mut wanted: Vec<Vec<(usize, usize)>> = vec![Vec::new(); self.pairs.len()];
        for (moves, &share) in shares.iter().enumerate().filter(|&(_, &share)| share > 0) {
            let counts = self.pairs.iter().map(|(_, counts)| *counts.get(moves).unwrap_or(&0));
            let pairs = Numbering::new(counts);
            for number in index::sample(random, pairs.total(), share) {
                let (pair, number) = pairs.locate(number);
                wanted[pair].push((moves, number));
            }
        }
        let advance = beside_output("picking", shares.iter().sum::<usize>() as u64);
        (self.pairs.par_iter().zip(wanted).filter(|(_, wanted)| !wanted.is_empty()))
            .inspect(|(_, wanted)| advance(wanted.len() as u64))
            .flat_map_iter(|(&(pair, _), wanted)| self.find(pair, wanted))
            .collect()
    }

    /// The puzzles of one pair that have these moves and numbers.
    fn find(&self, pair: [u32; 2], wanted: Vec<(usize, usize)>) -> impl Iterator<Item = Numbers> {
        let mut by_moves: Vec<Vec<Numbers>> = Vec::new();
        self.population.for_each(pair, |it| level(&mut by_moves, it.moves).push(it.numbers));
        let orders = orders(pair) as usize;
        wanted.into_iter().map(move |(moves, number)| {
            let mut numbers = by_moves[moves][number / orders];
            numbers[..2].rotate_left(number % orders);
            numbers
        })
    }
}

fn orders([a, b]: [u32; 2]) -> u32 {
    if a == b { 1 } else { 2 }
}

/// Numbers the members of some groups, one group after another.
struct Numbering {
    /// The first number of each group, and then the total.
    firsts: Vec<usize>,
}

impl Numbering {
    fn new(sizes: impl Iterator<Item = u32>) -> Self {
        let mut firsts = vec![0];
        sizes.for_each(|size| firsts.push(firsts[firsts.len() - 1] + size as usize));
        Self { firsts }
    }

    fn total(&self) -> usize {
        self.firsts[self.firsts.len() - 1]
    }

    /// The group that has this number, and the number within that group.
    fn locate(&self, number: usize) -> (usize, usize) {
        let group = self.firsts.partition_point(|&first| first <= number) - 1;
        (group, number - self.firsts[group])
    }
}
