//! Counts a table's puzzles by their fewest moves, and finds the smallest of each.

use rayon::prelude::*;

use super::every_goal::count_each_amount;
use super::piles;
use super::progress::Progress;
use super::solver::Solver;
use crate::Error;
use crate::table::format::Kind;

/// The puzzles that need one number of moves.
#[derive(Clone, Default)]
pub struct Level {
    pub count: u64,
    /// The numbers of the one with the least sum of piles or capacities, and then the first in order.
    pub smallest: Option<Vec<u32>>,
}

/// How the puzzles up to a bound spread over the move counts. Those of jugs have a goal from 1 to C
/// in any jug, and those of the tap one from 1 to the larger jug.
#[derive(Default)]
pub struct Census {
    /// For 0, 1, 2 and more moves, up to the most that any puzzle needs.
    pub levels: Vec<Level>,
    pub unsolvable: u64,
}

impl Census {
    pub fn take(
        solver: &Solver<'_>,
        kind: Kind,
        max: u32,
        progress: Progress,
    ) -> Result<Self, Error> {
        if kind == Kind::Stones {
            return Self::of_stones(solver, max);
        }
        let sums = if kind == Kind::Tap { 2..2 * max + 1 } else { 3..3 * max + 1 };
        let advance = progress("counting", sums.len() as u64);
        let of_sum = |sum: u32| {
            let census = Self::of_sum(solver, kind, sum, max);
            advance(1);
            census
        };
        let parts: Vec<Self> = sums.into_par_iter().map(of_sum).collect::<Result<_, Error>>()?;
        Ok(parts.into_iter().fold(Self::default(), Self::followed_by))
    }

    /// Few piles are solvable, and the table lists those.
    fn of_stones(solver: &Solver<'_>, max: u32) -> Result<Self, Error> {
        let counts = piles::histogram(solver.stones()?, max)?;
        let unsolvable = u64::from(max).pow(3) - counts.iter().sum::<u64>();
        let mut levels: Vec<Level> =
            counts.into_iter().map(|count| Level { count, smallest: None }).collect();
        piles::for_each_solvable(solver.stones()?, max, |row, moves| {
            levels[moves as usize].smallest.get_or_insert_with(|| row.into());
        })?;
        Ok(Self { levels, unsolvable })
    }

    /// Looks up the jugs with this sum, in order, that have A no larger than B, and B no larger than
    /// C. They also stand for those with A and B swapped, and a jug as large as C stands for any larger.
    fn of_sum(solver: &Solver<'_>, kind: Kind, sum: u32, max: u32) -> Result<Self, Error> {
        let (table, has_tap) = (solver.jugs()?, kind == Kind::Tap);
        let (mut census, mut counts) = (Self::default(), vec![None; max as usize + 1]);
        for a in 1..=sum / 2 {
            let sizes_of_b = match has_tap {
                true => sum - a..=(sum - a).min(max),
                false => a.max(sum.saturating_sub(a + max))..=(sum - a) / 2,
            };
            for (b, c) in sizes_of_b.map(|b| (b, sum - a - b)) {
                let sizes = |jug: u32| u64::from(if jug == c { max - c + 1 } else { 1 });
                let inputs = if a == b { 1 } else { 2 } * sizes(a) * sizes(b);
                let (block, counts) =
                    (table.block_of_one([a, b, c], has_tap)?, &mut counts[..=b.max(c) as usize]);
                count_each_amount((block.walks(0), block.water[0]), has_tap, counts, |count| count);
                for (goal, count) in (1..).zip(&counts[1..]) {
                    let numbers =
                        || Some(if has_tap { vec![a, b, goal] } else { vec![a, b, c, goal] });
                    match *count {
                        Some(moves) => census.add(moves as usize, inputs, numbers),
                        None => census.unsolvable += inputs,
                    }
                }
            }
        }
        Ok(census)
    }

    /// Adds some puzzles, which come after all that it has.
    #[inline]
    fn add(&mut self, moves: usize, count: u64, numbers: impl FnOnce() -> Option<Vec<u32>>) {
        if self.levels.len() <= moves {
            self.levels.resize(moves + 1, Level::default());
        }
        let level = &mut self.levels[moves];
        if level.count == 0 {
            level.smallest = numbers();
        }
        level.count += count;
    }

    fn followed_by(mut self, later: Self) -> Self {
        for (moves, Level { count, smallest }) in later.levels.into_iter().enumerate() {
            self.add(moves, count, || smallest);
        }
        Self { unsolvable: self.unsolvable + later.unsolvable, ..self }
    }
}
