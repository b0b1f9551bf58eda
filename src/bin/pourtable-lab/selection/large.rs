//! A few cases with jugs past the tables, for the problems whose statements allow those.

use std::iter;

use pourtable::Error;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::goals::{Rated, every_goal};
use crate::answers::Answers;
use crate::problem::Case;
use crate::random::{Random, hash};

/// Which of the goals of some jugs is asked for.
#[derive(Clone, Copy)]
enum Aim {
    Longest,
    /// The last that has no solution. With no common factor, a search visits every state to find that.
    Unsolvable,
    Solvable,
    /// The last of all.
    Largest,
}

/// Two jugs, given the largest that they may be and a random number from half of that up; and their goal.
type Shape = (fn(u32, u32) -> [u32; 2], Aim);

/// The bound has them all, and each smaller size the first few.
const SHAPES: [Shape; 11] = [
    (|size, _| [size - 1, size], Aim::Longest),
    (|size, _| [size - 2, size - 1], Aim::Unsolvable),
    (|size, other| [size, other], Aim::Solvable),
    (|size, other| [other - other % 6, size - size % 6], Aim::Longest),
    (|size, _| [1, size], Aim::Longest),
    (|size, other| [size - size % 4, other - other % 4], Aim::Unsolvable),
    (|size, _| [size, size - 1], Aim::Longest),
    (|size, _| [size, 1], Aim::Largest),
    (|size, other| [other, size], Aim::Solvable),
    (|size, _| [size, size], Aim::Largest),
    (|size, _| [size / 2 - 1, size / 2], Aim::Largest),
];
const SHAPES_BELOW_THE_BOUND: usize = 4;

/// A large case, and what it was made from.
#[derive(Clone, Copy)]
pub struct Large {
    pub case: Case,
    pub size: u32,
    shape: usize,
    seed: u64,
}

impl Large {
    /// The case of the same shape in another size, if the problem has one.
    pub fn resized(self, answers: &Answers<'_>, size: u32) -> Result<Option<Self>, Error> {
        let (jugs, aim) = SHAPES[self.shape];
        let mut random = Random::seed_from_u64(hash((self.seed, self.shape as u64, size)));
        let [a, b] = jugs(size, random.random_range(size / 2..size));
        let mut goals: Vec<Rated> = every_goal(answers, [a, b, a + b])?;
        let rated = match aim {
            Aim::Longest => goals.iter().max_by_key(|(_, moves)| moves),
            Aim::Unsolvable => goals.iter().rfind(|(_, moves)| moves.is_none()),
            Aim::Largest => goals.last(),
            Aim::Solvable => {
                goals.retain(|(_, moves)| moves.is_some());
                goals.choose(&mut random)
            }
        };
        Ok(rated.map(|&(case, _)| Self { case, size, ..self }))
    }
}

/// Up to `count` distinct cases, in rising order. Their sizes double up to the bound, so that a
/// solution whose memory grows too fast is stopped at the first that is too large for it.
pub fn select(answers: &Answers<'_>, count: usize, seed: u64) -> Result<Vec<Large>, Error> {
    let (max, small) = (answers.cases.max, answers.cases.small().max);
    let sizes =
        || iter::successors(Some(max), |size| Some(size / 2)).take_while(|&size| size > small);
    let at_the_bound =
        sizes().take(1).flat_map(|size| (0..SHAPES.len()).map(move |shape| (size, shape)));
    let below = (0..SHAPES_BELOW_THE_BOUND)
        .flat_map(|shape| sizes().skip(1).map(move |size| (size, shape)));
    let mut all: Vec<Large> = Vec::new();
    for (size, shape) in at_the_bound.chain(below) {
        if all.len() == count {
            break;
        }
        let large = Large { case: Case::default(), size, shape, seed }.resized(answers, size)?;
        let is_new = |it: &Large| all.iter().all(|other| other.case != it.case);
        all.extend(large.filter(|it| answers.cases.has_large(&[it.case]) && is_new(it)));
    }
    all.sort_by_key(|Large { case: [a, b, ..], .. }| (*a.max(b), *a.min(b)));
    Ok(all)
}
