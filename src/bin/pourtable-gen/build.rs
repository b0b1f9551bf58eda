//! `pourtable-gen build`.

use std::fmt::Display;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Instant;

use indicatif::HumanCount;
use pourtable::common::args;
use pourtable::common::error::{CliError, escape_path, print_error};
use pourtable::common::progress;
use pourtable::generate;
use pourtable::table::format::Kind;

use crate::destination;

/// Search every input and write the tables
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-gen build                              every table, into data/
  pourtable-gen build stones --max 2000 --out big  piles up to 2000")]
pub struct Build {
    /// Build only this puzzle's table. The jugs table answers the tap too
    #[arg(value_name = "PUZZLE")]
    kind: Option<Kind>,
    /// The folder for stones.ptb and pours.ptb [default: data]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Cover inputs up to N: at most 10000 for stones, 1000 for jugs [default: 500 and 200]
    #[arg(long, value_name = "N", requires_all = ["kind", "out"], allow_negative_numbers = true)]
    max: Option<String>,
    /// The number of threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = args::thread_count)]
    threads: Option<NonZeroUsize>,
}

impl Build {
    pub fn run(self) -> Result<(), CliError> {
        let chosen = self.kind.map_or(Kind::TABLES.to_vec(), |kind| vec![kind.table()]);
        let bounds: Vec<u32> =
            chosen.iter().map(|&kind| self.bound(kind)).collect::<Result<_, _>>()?;
        let folder = self.out.as_deref().unwrap_or(Path::new("data"));
        fs::create_dir_all(folder).map_err(|error| {
            CliError::in_file(folder, format_args!("cannot make this folder: {error}"))
        })?;
        let path = |kind: Kind| folder.join(kind.file_names()[0]);
        // Before any sweep, which may take minutes.
        for path in chosen.iter().copied().map(path) {
            destination::check(&path).map_err(|error| unwritten(&path, error))?;
        }
        let mut tables = chosen.into_iter().zip(bounds);
        args::thread_pool(self.threads)?
            .install(|| tables.try_for_each(|(kind, max)| build(kind, max, &path(kind))))
    }

    fn bound(&self, kind: Kind) -> Result<u32, CliError> {
        let Some(text) = &self.max else {
            return Ok(kind.default_max());
        };
        let limit = kind.limit();
        text.parse().ok().filter(|max| (1..=limit).contains(max)).ok_or_else(|| {
            CliError::Usage(format!(
                "--max {}: the bound for {kind} is from 1 to {limit}",
                text.escape_debug()
            ))
        })
    }
}

fn build(kind: Kind, max: u32, path: &Path) -> Result<(), CliError> {
    let started = Instant::now();
    let built = generate::build(kind, max, progress::bar).map_err(|it| unwritten(path, it))?;
    destination::replace(path, &built.file).map_err(|error| unwritten(path, error))?;
    print_error(format_args!(
        "{}: {} inputs, {} searches, {} bytes, {:.2} s",
        escape_path(path),
        HumanCount(u64::from(max).pow(3)),
        HumanCount(built.searches),
        HumanCount(built.file.len() as u64),
        started.elapsed().as_secs_f64(),
    ));
    Ok(())
}

fn unwritten(path: &Path, cause: impl Display) -> CliError {
    CliError::in_file(path, format_args!("not written: {cause}"))
}
