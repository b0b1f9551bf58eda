//! `pourtable-lab sample`: picks puzzles at random, by the length of their shortest solution.
//!
//! Every list here that is "by moves" holds the puzzles of K moves at index K.

mod features;
mod index;
mod numbers;
mod population;
mod stones;
mod unsolvable;

use std::ops::RangeInclusive;

use pourtable::common::census::Census;
use pourtable::common::error::CliError;
use pourtable::common::progress::beside_output;
use pourtable::query::output::buffer::Output;
use pourtable::query::output::json;
use pourtable::table::format::Kind;
use pourtable::table::text::pluralize;
use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::prompt::prompt;
use crate::random::Random;
use crate::scope::{Bounded, Scope, count_or_zero_parser};
use index::PuzzleIndex;
use numbers::{Numbers, query};
use population::Population;

/// Print distinct puzzles of a chosen difficulty, with their solutions, as JSON lines
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-lab sample stones --moves 9
  pourtable-lab sample jugs --moves 7 --max 12 --count 30 --seed 1
  pourtable-lab sample tap --moves 10..30 --count 100 --unsolvable 100 --varied --prompt")]
pub struct Sample {
    /// The puzzle
    #[arg(value_name = "PUZZLE")]
    kind: Kind,
    /// The length of a shortest solution, or a range of them with both ends included [required, except with --count 0]
    #[arg(long, value_name = "K|K..L", value_parser = move_counts)]
    moves: Option<RangeInclusive<u32>>,
    /// The number of solvable puzzles, spread evenly over the lengths
    #[arg(long, value_name = "N", default_value = "10", value_parser = count_or_zero_parser())]
    count: usize,
    /// Add N puzzles that have no solution, but look like the others
    #[arg(long, value_name = "N", default_value = "0", value_parser = count_or_zero_parser())]
    unsolvable: usize,
    /// No two puzzles have the same solution, not even under other letters
    #[arg(long)]
    varied: bool,
    /// Add a field "prompt": the rules, the puzzle and how to answer, for a solver to read
    #[arg(long)]
    prompt: bool,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    #[command(flatten)]
    scope: Scope,
}

impl Sample {
    pub fn run(self) -> Result<(), CliError> {
        if self.count + self.unsolvable == 0 {
            return Err(CliError::Usage("--count 0 needs --unsolvable N".to_owned()));
        }
        self.scope.with(self.kind, |table| {
            let puzzles = self.pick(&table)?;
            let advance = beside_output("solving", puzzles.len() as u64);
            Output::to_stdout(|out| {
                puzzles
                    .into_iter()
                    .inspect(|_| advance(1))
                    .try_for_each(|it| self.write(out, &table, it))
            })
        })
    }

    fn write(
        &self,
        out: &mut Output,
        table: &Bounded<'_>,
        numbers: Numbers,
    ) -> Result<(), CliError> {
        let (query, row) = query(self.kind, numbers);
        let (puzzle, solution) = (query.puzzle(row), table.solver.solve_row(query, row)?);
        json::open(out, &puzzle)?;
        if self.prompt {
            json::write_text(out, "prompt", &prompt(&puzzle))?;
        }
        json::write_solution(out, &puzzle, solution.as_deref())?;
        Ok(json::close(out)?)
    }

    /// If there are too few puzzles, the error says how many there are.
    fn pick(&self, table: &Bounded<'_>) -> Result<Vec<Numbers>, CliError> {
        let random = &mut Random::seed_from_u64(self.seed);
        let mut puzzles = if self.count > 0 { self.solvable(table, random)? } else { Vec::new() };
        let unsolvable = unsolvable::pick(table, &puzzles, self.unsolvable, random)?;
        if unsolvable.len() < self.unsolvable {
            return Err(CliError::Usage(format!(
                "{} unsolvable but not plainly so, and --unsolvable is {}",
                found(unsolvable.len(), table.max, ["is", "are"]),
                self.unsolvable,
            )));
        }
        puzzles.extend(unsolvable);
        puzzles.shuffle(random);
        Ok(puzzles)
    }

    fn solvable(&self, table: &Bounded<'_>, random: &mut Random) -> Result<Vec<Numbers>, CliError> {
        let Bounded { kind, solver, max } = *table;
        let Some(moves) = &self.moves else {
            let remedy = "say how hard the puzzles are, as in --moves 7 or --moves 5..9";
            return Err(CliError::Usage(remedy.to_owned()));
        };
        let population = Population { has_tap: kind == Kind::Tap, max, moves: moves.clone() };
        let by_moves = match kind {
            Kind::Stones => stones::by_moves(solver.stones()?, max, moves, self.varied, random)?,
            _ if self.varied => population::varied(&population, random),
            _ => {
                let index = PuzzleIndex::new(&population);
                return Ok(
                    index.pick(&self.shares(table, &population, &index.available())?, random)
                );
            }
        };
        let available: Vec<usize> = by_moves.iter().map(Vec::len).collect();
        let shares = self.shares(table, &population, &available)?;
        Ok(by_moves.iter().zip(shares).flat_map(|(all, share)| &all[..share]).copied().collect())
    }

    fn shares(
        &self,
        table: &Bounded<'_>,
        population: &Population,
        available: &[usize],
    ) -> Result<Vec<usize>, CliError> {
        let total: usize = available.iter().sum();
        if total >= self.count {
            return Ok(spread(self.count, available));
        }
        let (least, most) = population.moves.clone().into_inner();
        let from = if least == most { "exactly".to_owned() } else { format!("{least} to") };
        let mut longest = String::new();
        if total == 0 {
            let moves = Census::take(&table.solver, table.kind, table.max, beside_output)?
                .levels
                .len()
                .saturating_sub(1);
            longest = format!(". The longest solution has {}", pluralize(moves, "move"));
        }
        Err(CliError::Usage(format!(
            "{} {from} {}{}, and --count is {}{longest}",
            found(total, population.max, ["needs", "need"]),
            pluralize(most as usize, "move"),
            if self.varied { " with no solution repeated" } else { "" },
            self.count,
        )))
    }
}

fn found(count: usize, max: u32, [singular, plural]: [&str; 2]) -> String {
    let verb = if count == 1 { singular } else { plural };
    format!("{} with numbers up to {max} {verb}", pluralize(count, "puzzle"))
}

fn move_counts(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    match (least.parse(), most.parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        (Ok(_), Ok(_)) => Err("the smaller number comes first"),
        _ => Err("expected a whole number (7), or a range (5..9)"),
    }
}

/// Shares of `count` that are as even as `available` allows. It must add up to at least `count`.
fn spread(count: usize, available: &[usize]) -> Vec<usize> {
    let mut shares = available.to_vec();
    let mut open: Vec<usize> = (0..available.len()).collect();
    let mut rest = count;
    // A level with no more than an even share gives all it has, which raises that share.
    while let Some(place) = open.iter().position(|&level| available[level] <= rest / open.len()) {
        rest -= available[open.remove(place)];
    }
    // Rounding the running total spaces the odd ones out, so that they favour neither end.
    let given =
        |levels: usize| (rest as u64 * levels as u64 + open.len() as u64 / 2) / open.len() as u64;
    for (place, &level) in open.iter().enumerate() {
        shares[level] = (given(place + 1) - given(place)) as usize;
    }
    shares
}
