//! Uses the answers to test solutions, and to set and draw puzzles.

mod draw;
#[path = "../shared/embedded.rs"]
mod embedded;
mod judge;
mod sample;
mod scope;
mod test_files;

use std::process::ExitCode;

use clap::Parser;
use pourtable::internal::cli::failure;

/// Tests solutions to the stone-pile and water-jug puzzles, and sets and draws puzzles.
#[derive(Parser)]
#[command(
    name = "pourtable-lab",
    version,
    after_help = "\
Examples:
  pourtable-lab judge stones -- ./solution
  pourtable-lab tests jugs --out test
  pourtable-lab sample stones --moves 9
  pourtable-lab draw jugs 3 5 8 --goal 0,4,4 > jugs.svg"
)]
enum Command {
    Judge(judge::options::Options),
    Tests(test_files::Tests),
    Sample(sample::Sample),
    Draw(draw::Draw),
}

fn main() -> ExitCode {
    failure::run(|command: Command| match command {
        Command::Judge(options) => judge::run(&options),
        Command::Tests(tests) => tests.run(),
        Command::Sample(sample) => sample.run(),
        Command::Draw(draw) => draw.run(),
    })
}
