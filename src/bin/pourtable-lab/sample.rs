//! `pourtable-lab sample`.

use pourtable::internal::cli::explain::counted;
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::cli::json;
use pourtable::internal::cli::output::Output;
use pourtable::internal::cli::question::Question;
use pourtable::internal::lab::catalogue::Catalogue;
use pourtable::internal::lab::census;
use pourtable::internal::lab::random::Random;
use pourtable::internal::rows::Row;
use pourtable::internal::table::Table;
use pourtable::{Goal, JugsTable, StonesTable};

use crate::scope::{Scope, count_parser};
use rand::SeedableRng;
use rand::seq::{SliceRandom, index};

/// Print distinct puzzles whose shortest solution has exactly K moves, as JSON lines
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-lab sample stones --moves 9
  pourtable-lab sample jugs --moves 7 --max 12 --count 30 --seed 1")]
pub struct Sample {
    #[command(flatten)]
    scope: Scope,
    /// The length of a shortest solution
    #[arg(long, value_name = "K")]
    moves: u32,
    /// The number of puzzles
    #[arg(long, value_name = "N", default_value = "10", value_parser = count_parser())]
    count: usize,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
}

impl Sample {
    pub fn run(self) -> Result<(), Failure> {
        let answers = self.scope.answers()?;
        let random = &mut Random::seed_from_u64(self.seed);
        match answers.table {
            Table::Stones(table) => self.stones(&table, answers.max, random),
            Table::Jugs(table) => self.jugs(&table, answers.max, random),
        }
    }

    fn stones(
        &self,
        table: &StonesTable<'_>,
        max: u32,
        random: &mut Random,
    ) -> Result<(), Failure> {
        let mut puzzles: Vec<Row> = Vec::new();
        census::for_each_solvable(table, max, |piles, moves| {
            puzzles.extend((moves == self.moves).then_some(piles));
        })?;
        let chosen = self.choose(puzzles.len(), max, random)?;
        Output::to_stdout(|out| {
            chosen.into_iter().try_for_each(|index| {
                puzzles[index].shuffle(random);
                let piles @ [a, b, c] = puzzles[index];
                let steps = table.steps(a, b, c)?;
                Ok(json::write_steps(out, Question::Stones(piles), steps.as_deref())?)
            })
        })
    }

    fn jugs(&self, table: &JugsTable<'_>, max: u32, random: &mut Random) -> Result<(), Failure> {
        let catalogue = Catalogue::new(self.moves, max);
        let chosen = catalogue.get(&self.choose(catalogue.count(), max, random)?);
        Output::to_stdout(|out| {
            chosen.into_iter().try_for_each(|(jugs @ [a, b, c], goal)| {
                let steps = table.steps(a, b, c, Goal::AnyJug(goal))?;
                Ok(json::write_steps(out, Question::Jugs(jugs, &goal), steps.as_deref())?)
            })
        })
    }

    /// Distinct indices below `available`, each as likely as any other.
    fn choose(
        &self,
        available: usize,
        max: u32,
        random: &mut Random,
    ) -> Result<Vec<usize>, Failure> {
        let Self { count, moves, .. } = *self;
        if available < count {
            let (puzzles, need) =
                if available == 1 { ("puzzle", "needs") } else { ("puzzles", "need") };
            return Err(Failure::Usage(format!(
                "{available} {puzzles} with numbers up to {max} {need} exactly {}, \
                 and --count is {count}",
                counted(moves as usize, "move"),
            )));
        }
        Ok(index::sample(random, available, count).into_vec())
    }
}
