//! `pourtable-lab tests`.

use std::path::PathBuf;

use pourtable::container::Kind;
use pourtable::internal::cli::arguments;
use pourtable::internal::cli::exit::say;
use pourtable::internal::lab::test_files::{self, ANSWER_EXTENSIONS};
use pourtable::internal::text::failure::Failure;
use pourtable::internal::words::escape::shown;
use pourtable::internal::words::phrase::counted;

use crate::scope::{Scope, count_parser};

/// Write the inputs that tell most, and their answers, as numbered pairs of files
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-lab tests stones --out test
  pourtable-lab tests jugs --out secret --count 30 --max 20 --answer-ext ans")]
pub struct Tests {
    /// The puzzle
    #[arg(value_parser = arguments::table_kind())]
    puzzle: Kind,
    #[command(flatten)]
    scope: Scope,
    /// The folder to write to. It must hold no set of tests yet
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The number of pairs
    #[arg(long, value_name = "N", default_value = "100", value_parser = count_parser())]
    count: usize,
    /// The same seed gives the same files
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// The extension of the answers
    #[arg(long, value_name = "EXT", default_value = "out", value_parser = ANSWER_EXTENSIONS)]
    answer_ext: String,
}

impl Tests {
    pub fn run(self) -> Result<(), Failure> {
        let Self { puzzle, scope, out, count, seed, answer_ext } = self;
        scope
            .with(puzzle, |answers| test_files::write(&answers, &out, count, seed, &answer_ext))?;
        say(format_args!("{}: {}", shown(&out), counted(count, "test")));
        Ok(())
    }
}
