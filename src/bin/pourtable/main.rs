//! Answers questions about the puzzles from the embedded tables.

// Loading libgcc_s would be a tenth of a single query's time, so link its unwinder in instead.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
#[allow(unsafe_code, reason = "the block is empty: it only names a library")]
unsafe extern "C" {}

#[path = "../shared/embedded.rs"]
mod embedded;
mod flags;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, ValueEnum};
use pourtable::Jug;
use pourtable::common::error::{self, CliError};
use pourtable::common::question::Place;
use pourtable::common::state::MAX_LITRES;
use pourtable::common::table_file::TableArg;
use pourtable::query::args::QueryArgs;
use pourtable::query::output::buffer::Output;
use pourtable::query::output::printer::Style;
use pourtable::query::run::{InputArgs, Runner};
use pourtable::table::format::Kind;
use pourtable::table::number::parse_whole;

fn main() -> ExitCode {
    error::run(flags::command().try_get_matches(), |matches| {
        let (name, given) = matches.subcommand().expect("a command is required");
        answer(Kind::from_str(name, false).expect("each command is a puzzle"), given)
    })
}

fn answer(kind: Kind, given: &ArgMatches) -> Result<(), CliError> {
    let text = |name: &str| given.try_get_one::<String>(name).ok().flatten().cloned();
    let path = |name: &str| given.get_one::<PathBuf>(name).cloned();
    let [moves, steps, json, csv, keep_going] =
        ["moves", "steps", "json", "csv", "keep-going"].map(|name| given.get_flag(name));
    let input = InputArgs {
        numbers: given.get_many("numbers").unwrap_or_default().cloned().collect(),
        input: path("input"),
        columns: text("columns"),
        style: Style { moves, steps, json, csv, keep_going },
    };
    let max = text("max").as_deref().map(read_max).transpose()?;
    TableArg { table: path("table") }.with(embedded::solver(kind), |solver| {
        let args = QueryArgs {
            kind,
            goal: text("goal"),
            goal_column: text("goal-column"),
            full: text("full").and_then(|jug| Jug::from_str(&jug, true).ok()),
            place: text("in").and_then(|place| Place::from_str(&place, true).ok()),
            max: max.or(Some(solver.max())),
        };
        let report = |failure: &CliError| _ = error::report(failure);
        Output::to_stdout(|out| Runner { input: &input, args: &args, solver, report }.run(out))
    })
}

fn read_max(text: &str) -> Result<u32, CliError> {
    let cause = match parse_whole(text, MAX_LITRES) {
        Ok(max @ 1..=MAX_LITRES) => return Ok(max),
        Ok(max) => format!("{max} is out of range"),
        Err(cause) => cause.to_string(),
    };
    Err(CliError::Usage(format!(
        "in --max, {cause}; expected a whole number from 1 to {MAX_LITRES}"
    )))
}
