//! `pourtable-gen build`.

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Instant;

use indicatif::HumanCount;
use pourtable::container::Puzzle;
use pourtable::internal::cli::arguments;
use pourtable::internal::cli::failure::{Failure, say};
use pourtable::internal::generate;
use pourtable::internal::progress::Progress;

use crate::replace::replace;

/// Search every input and write the tables
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-gen build                              both tables, into data/
  pourtable-gen build stones --max 2000 --out big  piles up to 2000")]
pub struct Build {
    /// Build only this puzzle's table
    puzzle: Option<Puzzle>,
    /// The folder for stones.ptb and jugs.ptb [default: data]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Cover inputs up to N: at most 10000 for stones, 1000 for jugs [default: 500 and 200]
    #[arg(long, value_name = "N", requires_all = ["puzzle", "out"], allow_negative_numbers = true)]
    max: Option<String>,
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = arguments::thread_count)]
    threads: Option<NonZeroUsize>,
}

impl Build {
    pub fn run(self) -> Result<(), Failure> {
        let chosen = self.puzzle.map_or(Puzzle::ALL.to_vec(), |puzzle| vec![puzzle]);
        let bounds: Vec<u32> =
            chosen.iter().map(|&puzzle| self.bound(puzzle)).collect::<Result<_, _>>()?;
        let folder = self.out.as_deref().unwrap_or(Path::new("data"));
        fs::create_dir_all(folder).map_err(|error| {
            Failure::in_file(folder, format_args!("cannot make this folder: {error}"))
        })?;
        let mut tables = chosen.into_iter().zip(bounds);
        arguments::thread_pool(self.threads)?
            .install(|| tables.try_for_each(|(puzzle, max)| build(puzzle, max, folder)))
    }

    fn bound(&self, puzzle: Puzzle) -> Result<u32, Failure> {
        let Some(text) = &self.max else {
            // The bounds of the two problem statements.
            return Ok(if puzzle == Puzzle::Stones { 500 } else { 200 });
        };
        let limit = puzzle.limit();
        text.parse().ok().filter(|max| (1..=limit).contains(max)).ok_or_else(|| {
            Failure::Usage(format!("--max {text}: the bound for {puzzle} is from 1 to {limit}"))
        })
    }
}

fn build(puzzle: Puzzle, max: u32, folder: &Path) -> Result<(), Failure> {
    let (path, started) = (folder.join(puzzle.file_name()), Instant::now());
    let unwritten = |cause: String| Failure::in_file(&path, format_args!("not written: {cause}"));
    let built = generate::build(puzzle, max, &Progress::labelled(puzzle.to_string()))
        .map_err(|mismatch| unwritten(mismatch.to_string()))?;
    replace(&path, &built.file).map_err(|error| unwritten(error.to_string()))?;
    say(format_args!(
        "{}: {} inputs, {} searches, {} bytes, {:.2} s",
        path.display(),
        HumanCount(u64::from(max).pow(3)),
        HumanCount(built.searches),
        HumanCount(built.file.len() as u64),
        started.elapsed().as_secs_f64(),
    ));
    Ok(())
}
