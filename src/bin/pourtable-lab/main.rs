//! Uses the answers to test solutions, and to solve, set, grade and draw puzzles.

mod answers;
mod cases;
mod custom;
mod draw;
#[path = "../shared/embedded.rs"]
mod embedded;
mod grade;
mod judge;
mod page;
mod problem;
mod prompt;
mod random;
mod sample;
mod scope;
mod selection;
mod solve;
mod solver;
mod test_files;

use std::process::ExitCode;

use clap::Parser;
use pourtable::common::error;

/// Solves, sets, grades and draws stone-pile and water-jug puzzles, and tests solutions to them.
#[derive(Parser)]
#[command(
    name = "pourtable-lab",
    version,
    after_help = "\
Examples:
  pourtable-lab judge stones -- ./solution
  pourtable-lab tests jugs --out test
  pourtable-lab solve 12 8 5 --goal 6,6,0
  pourtable-lab sample stones --moves 9
  pourtable-lab grade --input attempts.jsonl
  pourtable-lab draw jugs 3 5 8 --goal 0,4,4 > jugs.svg
  pourtable-lab page > pourtable.html"
)]
enum Command {
    Judge(judge::args::Judge),
    Tests(test_files::Tests),
    Solve(solve::Solve),
    Sample(sample::Sample),
    Grade(grade::Grade),
    Draw(draw::Draw),
    Page(page::Page),
}

fn main() -> ExitCode {
    error::run(Command::try_parse(), |command| match command {
        Command::Judge(judge) => judge.run(),
        Command::Tests(tests) => tests.run(),
        Command::Solve(solve) => solve.run(),
        Command::Sample(sample) => sample.run(),
        Command::Grade(grade) => grade.run(),
        Command::Draw(draw) => draw.run(),
        Command::Page(page) => page.run(),
    })
}
