//! What a sample is to hold, and how it is put together.

use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::catalogue::Catalogue;
use super::exercise::Exercise;
use super::families::Families;
use super::prompt::prompt;
use super::{piles, shares, unsolvable, varied};
use crate::container::Kind;
use crate::internal::lab::answers::Answers;
use crate::internal::lab::random::Random;
use crate::internal::text::failure::Failure;
use crate::internal::text::json;
use crate::internal::text::output::Output;
use crate::internal::words::phrase::counted;

/// The make-up of a sample.
pub struct Recipe<'a> {
    /// The kind of puzzle, and the largest pile or capacity.
    pub answers: Answers<'a>,
    /// The lengths of the shortest solutions.
    pub moves: RangeInclusive<u32>,
    /// The number of puzzles that have a solution.
    pub count: usize,
    /// The number that have none.
    pub unsolvable: usize,
    /// Whether no two may have the same list of moves as their solution.
    pub is_varied: bool,
    /// Whether each line has its puzzle in words too.
    pub has_prompts: bool,
}

impl Recipe<'_> {
    /// Writes the puzzles as JSON lines. If there are too few, the failure says how many there are.
    pub fn write(&self, out: &mut Output, seed: u64) -> Result<(), Failure> {
        for exercise in self.sample(seed)? {
            let puzzle = exercise.puzzle(self.answers.kind);
            let solution = self.answers.solver.solve(&puzzle)?;
            json::open(out, &puzzle)?;
            if self.has_prompts {
                json::write_text(out, "prompt", &prompt(self.answers.kind, exercise))?;
            }
            json::write_solution(out, &puzzle, solution.as_deref())?;
            json::close(out)?;
        }
        Ok(())
    }

    fn sample(&self, seed: u64) -> Result<Vec<Exercise>, Failure> {
        let random = &mut Random::seed_from_u64(seed);
        let mut exercises = if self.count > 0 { self.solvable(random)? } else { Vec::new() };
        let stuck = unsolvable::pick(&self.answers, &exercises, self.unsolvable, random)?;
        if stuck.len() < self.unsolvable {
            return Err(Failure::Usage(format!(
                "{} unsolvable but not plainly so, and --unsolvable is {}",
                self.found(stuck.len(), ["is", "are"]),
                self.unsolvable,
            )));
        }
        exercises.extend(stuck);
        exercises.shuffle(random);
        Ok(exercises)
    }

    fn solvable(&self, random: &mut Random) -> Result<Vec<Exercise>, Failure> {
        let Self { answers: Answers { kind, solver, max }, is_varied, .. } = *self;
        let families = Families { has_tap: kind == Kind::Tap, max, moves: self.moves.clone() };
        let by_moves = match kind {
            Kind::Stones => piles::by_moves(&solver.stones, max, &self.moves, is_varied, random)?,
            _ if is_varied => varied::by_moves(&families, random),
            _ => {
                let catalogue = Catalogue::new(&families);
                return Ok(catalogue.pick(&self.shares(&catalogue.available())?, random));
            }
        };
        let shares = self.shares(&by_moves.iter().map(Vec::len).collect::<Vec<usize>>())?;
        Ok(by_moves.iter().zip(shares).flat_map(|(all, share)| &all[..share]).copied().collect())
    }

    fn shares(&self, available: &[usize]) -> Result<Vec<usize>, Failure> {
        let total: usize = available.iter().sum();
        if total >= self.count {
            return Ok(shares::spread(self.count, available));
        }
        let (least, most) = (*self.moves.start(), *self.moves.end());
        let from = if least == most { "exactly".to_owned() } else { format!("{least} to") };
        Err(Failure::Usage(format!(
            "{} {from} {}{}, and --count is {}",
            self.found(total, ["needs", "need"]),
            counted(most as usize, "move"),
            if self.is_varied { " with no solution repeated" } else { "" },
            self.count,
        )))
    }

    fn found(&self, count: usize, [singular, plural]: [&str; 2]) -> String {
        let verb = if count == 1 { singular } else { plural };
        format!("{} with numbers up to {} {verb}", counted(count, "puzzle"), self.answers.max)
    }
}
