//! Arguments that more than one program takes.

use std::num::NonZeroUsize;

use clap::builder::PossibleValue;

use super::error::CliError;
use super::question::Place;
use super::solver::Solver;
use crate::Jug;
use crate::table::format::Kind;

impl clap::ValueEnum for Kind {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl clap::ValueEnum for Jug {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(["a", "b", "c"][*self as usize]))
    }
}

impl clap::ValueEnum for Place {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

/// The table's bound after `--max`, which can only lower it.
pub fn limit_to(solver: &Solver<'_>, max: Option<u32>) -> Result<u32, CliError> {
    let bound = solver.max();
    match max.unwrap_or(bound) {
        max if (1..=bound).contains(&max) => Ok(max),
        max => Err(CliError::Usage(format!(
            "--max {max} is out of range: the table covers 1 to {bound}{}",
            how_to_reach(solver.kind(), bound, max).unwrap_or_default(),
        ))),
    }
}

/// How to get a table that covers a value, if one could be larger than this bound.
pub fn how_to_reach(kind: Kind, bound: u32, value: u32) -> Option<String> {
    let (puzzle, limit) = (kind.table(), kind.limit());
    let build = format!("pourtable-gen build {puzzle} --max {} --out DIR", value.min(limit));
    let beyond = if value > limit { format!(" (none goes above {limit})") } else { String::new() };
    (value > bound && bound < limit).then(|| {
        format!(
            "\nFor a larger table{beyond}, run `{build}`.\n\
             `--table DIR` reads it, and POURTABLE_DATA embeds it when you install."
        )
    })
}

/// Reads the value of `--threads`.
pub fn thread_count(text: &str) -> Result<NonZeroUsize, String> {
    const MAX_THREADS: usize = 1024;
    let count = text.parse().ok().filter(|count: &NonZeroUsize| count.get() <= MAX_THREADS);
    count.ok_or_else(|| format!("expected a whole number from 1 to {MAX_THREADS}"))
}

/// A pool of that many threads, or of one for each core.
pub fn thread_pool(count: Option<NonZeroUsize>) -> Result<rayon::ThreadPool, CliError> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count.map_or(0, NonZeroUsize::get));
    pool.build().map_err(|error| CliError::Failed(format!("cannot start threads: {error}")))
}
