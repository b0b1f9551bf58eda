//! Puzzles that have no solution, though no simple test of their numbers shows that.

use std::collections::{HashSet, VecDeque};

use pourtable::Error;
use pourtable::common::progress::{Ticker, beside_output};
use pourtable::table::format::Kind;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::features::Balance;
use super::numbers::{Numbers, query};
use crate::random::{Random, scrambled};
use crate::scope::Bounded;

/// How many puzzles near a solvable one are tried as its look-alike.
const TRIES: usize = 48;

/// `count` distinct ones, or all if there are fewer. They look like `solvable` as far as they can.
pub fn pick(
    table: &Bounded<'_>,
    solvable: &[Numbers],
    count: usize,
    random: &mut Random,
) -> Result<Vec<Numbers>, Error> {
    let advance = beside_output("picking unsolvable ones", count as u64);
    let mut picked = Picked { table, in_order: Vec::new(), seen: HashSet::new(), advance };
    if count > 0 && !solvable.is_empty() {
        picked.add_lookalikes(solvable, count, random)?;
    }
    picked.add_any(count, random)?;
    if table.kind == Kind::Stones {
        picked.in_order.iter_mut().for_each(|numbers| numbers[..3].shuffle(random));
    }
    Ok(picked.in_order)
}

struct Picked<'a> {
    table: &'a Bounded<'a>,
    in_order: Vec<Numbers>,
    seen: HashSet<Numbers>,
    advance: Ticker,
}

impl Picked<'_> {
    /// Goes round the solvable puzzles, less those whose look-alikes have run out.
    fn add_lookalikes(
        &mut self,
        solvable: &[Numbers],
        count: usize,
        random: &mut Random,
    ) -> Result<(), Error> {
        let kind = self.table.kind;
        let mut models: Vec<Numbers> = solvable.iter().map(|&it| normalize(kind, it)).collect();
        models.shuffle(random);
        let mut balance = Balance::new(&models);
        let mut models = VecDeque::from(models);
        while self.in_order.len() < count
            && let Some(model) = models.pop_front()
        {
            let mut candidates: Vec<Numbers> = Vec::new();
            for _ in 0..TRIES {
                let numbers = normalize(kind, near(kind, model, random));
                candidates.extend(self.admits(numbers)?.then_some(numbers));
            }
            if let Some(best) = balance.take_best(&candidates) {
                self.add(best);
                models.push_back(model);
            }
        }
        Ok(())
    }

    fn add_any(&mut self, count: usize, random: &mut Random) -> Result<(), Error> {
        let Bounded { kind, max, .. } = *self.table;
        let base = u64::from(max);
        for mut code in scrambled(base.pow(if kind == Kind::Jugs { 4 } else { 3 }), random) {
            if self.in_order.len() == count {
                break;
            }
            let [a, b, c, d] = [(); 4].map(|()| {
                let digit = (code % base) as u32 + 1;
                code /= base;
                digit
            });
            let numbers = match kind {
                Kind::Stones => [a, b, c, 0],
                Kind::Jugs => [a, b, c, d],
                Kind::Tap => [a, b, 0, c],
            };
            if self.admits(numbers)? {
                self.add(numbers);
            }
        }
        Ok(())
    }

    /// Whether the puzzle is new, in range, and unsolvable but not plainly so.
    fn admits(&self, numbers @ [a, b, c, goal]: Numbers) -> Result<bool, Error> {
        let Bounded { kind, solver, max } = self.table;
        let (query, row) = query(*kind, numbers);
        let is_plausible = match kind {
            Kind::Stones => a <= b && b <= c && (a + b + c).is_multiple_of(3),
            Kind::Jugs => a.max(b) <= c && (1..=c).contains(&goal),
            Kind::Tap => goal <= a.max(b),
        };
        Ok(is_plausible
            && a.min(b) > 0
            && a.max(b).max(c) <= *max
            && solver.fewest(query, row)?.is_none()
            && !self.seen.contains(&numbers))
    }

    fn add(&mut self, numbers: Numbers) {
        self.seen.insert(numbers);
        self.in_order.push(numbers);
        (self.advance)(1);
    }
}

/// Numbers close to these. Some get a common factor, as that is what puts most goals out of reach.
fn near(kind: Kind, model @ [a, b, c, goal]: Numbers, random: &mut Random) -> Numbers {
    let largest_factor = [1, 3, 20][random.random_range(0..3)];
    let factor: u32 = random.random_range(1..=largest_factor);
    if kind == Kind::Stones {
        // These steps keep most factors of the sum.
        let sum = a + b + c;
        let step = if random.random() { sum / 4 } else { 24 };
        let new_sum = shifted(sum, step, 2, random);
        let [a, b] =
            [a, b].map(|pile| shifted(pile * new_sum / sum / factor, 1, 8, random) * factor);
        return [a, b, new_sum.saturating_sub(a + b), 0];
    }
    let [a, b, c, _] = model.map(|size| shifted(size / factor, 1, 1 + 6 / factor, random) * factor);
    [a, b, c, shifted(goal, 1, 8, random)]
}

/// The number, moved up or down by at most so many steps.
fn shifted(number: u32, step: u32, steps: u32, random: &mut Random) -> u32 {
    (number + step * random.random_range(0..=2 * steps)).saturating_sub(step * steps)
}

/// The one way to write a puzzle: piles in ascending order, and no C beside a tap.
fn normalize(kind: Kind, mut numbers: Numbers) -> Numbers {
    match kind {
        Kind::Stones => numbers[..3].sort_unstable(),
        Kind::Jugs => {}
        Kind::Tap => numbers[2] = 0,
    }
    numbers
}
