//! `pourtable-lab sample`.

use std::ops::RangeInclusive;

use pourtable::container::Kind;
use pourtable::internal::lab::sample::recipe::Recipe;
use pourtable::internal::text::failure::Failure;
use pourtable::internal::text::output::Output;

use crate::scope::{Scope, count_or_zero_parser};

/// Print distinct puzzles of a chosen difficulty, with their solutions, as JSON lines
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-lab sample stones --moves 9
  pourtable-lab sample jugs --moves 7 --max 12 --count 30 --seed 1
  pourtable-lab sample tap --moves 10..30 --count 100 --unsolvable 100 --varied --prompt")]
pub struct Sample {
    /// The puzzle
    puzzle: Kind,
    /// The length of a shortest solution, or a range of them with both ends included [required, except with --count 0]
    #[arg(long, value_name = "K|K..L", value_parser = move_counts)]
    moves: Option<RangeInclusive<u32>>,
    /// The number of solvable puzzles, spread evenly over the lengths
    #[arg(long, value_name = "N", default_value = "10", value_parser = count_or_zero_parser())]
    count: usize,
    /// Add N puzzles that have no solution, but look like the others
    #[arg(long, value_name = "N", default_value = "0", value_parser = count_or_zero_parser())]
    unsolvable: usize,
    /// No two puzzles have the same list of moves as their solution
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
    pub fn run(self) -> Result<(), Failure> {
        let Self { puzzle, moves, count, unsolvable, varied, prompt, seed, scope } = self;
        if count + unsolvable == 0 {
            return Err(Failure::Usage("--count 0 needs --unsolvable N".to_owned()));
        }
        let Some(moves) = moves.or((count == 0).then_some(0..=0)) else {
            return Err(Failure::Usage(
                "say how hard the puzzles are, as in --moves 7 or --moves 5..9".to_owned(),
            ));
        };
        scope.with(puzzle, |answers| {
            let recipe = Recipe {
                answers,
                moves,
                count,
                unsolvable,
                is_varied: varied,
                has_prompts: prompt,
            };
            Output::to_stdout(|out| recipe.write(out, seed))
        })
    }
}

fn move_counts(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    match (least.parse(), most.parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        (Ok(_), Ok(_)) => Err("the smaller number comes first"),
        _ => Err("expected a whole number (7), or a range (5..9)"),
    }
}
