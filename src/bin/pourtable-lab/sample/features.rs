//! Rules of thumb by which one might tell that a puzzle has no solution, and how to defeat them.

use std::array;

use pourtable::common::piles::common_factor;

use super::numbers::Numbers;

const SUM_FACTORS: [u32; 13] = [2, 3, 4, 5, 6, 9, 12, 24, 48, 96, 192, 384, 768];
const FACTORS: [u32; 5] = [2, 3, 4, 5, 7];
const QUANTILES: usize = 7;

/// A bit for each rule of thumb that holds.
#[derive(Clone, Copy)]
pub struct Features(u128);

const FEATURES: usize = u128::BITS as usize;

impl Features {
    fn holds(self, rule: usize) -> f64 {
        f64::from((self.0 >> rule) as u8 & 1)
    }
}

/// Keeps each rule of thumb as often true of the unsolvable puzzles as of the solvable ones.
pub struct Balance {
    /// The quantiles of the solvable puzzles' numbers, and of their sums.
    limits: [[u32; QUANTILES]; 5],
    /// For each rule, the share of the solvable puzzles of which it holds.
    shares: [f64; FEATURES],
    /// How many times more often than that it has held so far.
    excess: [f64; FEATURES],
}

impl Balance {
    /// There must be at least one solvable puzzle.
    pub fn new(solvable: &[Numbers]) -> Self {
        let limits = array::from_fn(|place| {
            let mut all: Vec<u32> =
                solvable.iter().map(|&numbers| with_sum(numbers)[place]).collect();
            all.sort_unstable();
            array::from_fn(|quantile| all[all.len() * (quantile + 1) / (QUANTILES + 1)])
        });
        let mut balance = Self { limits, shares: [0.0; FEATURES], excess: [0.0; FEATURES] };
        for &numbers in solvable {
            balance.add(numbers);
        }
        let shares = balance.excess.map(|count| count / solvable.len() as f64);
        Self { limits, shares, excess: [0.0; FEATURES] }
    }

    /// Takes the candidate that leaves the rules least out of balance.
    pub fn take_best(&mut self, candidates: &[Numbers]) -> Option<Numbers> {
        // The eighth power weighs one rule that is far out above many that are a little.
        let cost = |excess: f64| (0..3).fold(excess, |power, _| power * power);
        let costs: [f64; FEATURES] = array::from_fn(|rule| {
            let if_false = self.excess[rule] - self.shares[rule];
            cost(if_false + 1.0) - cost(if_false)
        });
        let priced = candidates.iter().map(|&numbers| {
            let features = self.features(numbers);
            (numbers, (0..FEATURES).map(|rule| costs[rule] * features.holds(rule)).sum::<f64>())
        });
        let (best, _) = priced.min_by(|one, other| one.1.total_cmp(&other.1))?;
        self.add(best);
        Some(best)
    }

    fn add(&mut self, numbers: Numbers) {
        let features = self.features(numbers);
        for (rule, excess) in self.excess.iter_mut().enumerate() {
            *excess += features.holds(rule) - self.shares[rule];
        }
    }

    fn features(&self, numbers: Numbers) -> Features {
        let all @ [a, b, c, goal, sum] = with_sum(numbers);
        let mut bits = 0;
        let mut note =
            |rules: &[bool]| rules.iter().for_each(|&holds| bits = bits << 1 | u128::from(holds));
        note(&SUM_FACTORS.map(|factor| sum % factor == 0));
        for factor in FACTORS {
            let [a, b, c, goal] = numbers.map(|number| number % factor == 0);
            note(&[a, b, c, goal, a && b, a && b && c, a || b || c]);
        }
        note(&[a < b, a < c, b < c, a.max(b) < c, a.min(b) < c, a + b <= c, a == b || b == c]);
        note(&[common_factor([a, b, c]) == 1]);
        note(&[goal < a.min(b), goal < a.max(b), goal < a + b, 2 * goal < c]);
        for (number, limits) in all.into_iter().zip(self.limits) {
            note(&limits.map(|limit| number > limit));
        }
        // Many solvable piles have the very same sum.
        note(&self.limits[4].map(|limit| sum >= limit));
        Features(bits)
    }
}

fn with_sum([a, b, c, goal]: Numbers) -> [u32; 5] {
    [a, b, c, goal, a + b + c]
}
