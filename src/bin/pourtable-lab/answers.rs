//! The arguments that choose a problem, and the right answers to its inputs.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use pourtable::Error;
use pourtable::common::args::limit_to;
use pourtable::common::error::CliError;
use pourtable::common::question::Place;
use pourtable::common::solver::Solver;

use crate::cases::{Cases, push_line};
use crate::problem::{Case, Output, PROBLEMS, Problem, Question};
use crate::scope::Scope;

// The arguments that choose a problem and its inputs.
#[derive(clap::Args)]
pub struct ProblemArgs {
    /// The problem. pours asks for an amount in any of three jugs, and pour1 is SPOJ's POUR1
    #[arg(value_parser = problem_parser())]
    pub problem: Problem,
    /// For stones, tap and leetcode365: ask for the fewest moves, or -1, in place of 1 or 0
    #[arg(long)]
    moves: bool,
    /// For tap: where the amount is wanted [default: either]
    #[arg(long = "in", value_name = "PLACE", ignore_case = true)]
    place: Option<Place>,
    #[command(flatten)]
    scope: Scope,
}

fn problem_parser() -> impl TypedValueParser<Value = Problem> {
    let find = |name: String| PROBLEMS.into_iter().find(|it| it.name == name).ok_or("unknown");
    PossibleValuesParser::new(PROBLEMS.map(|problem| problem.name)).try_map(find)
}

impl ProblemArgs {
    /// With `takes_all`, `work` goes through every input, and not a selection.
    pub fn with(
        &self,
        takes_all: bool,
        work: impl FnOnce(Answers<'_>) -> Result<(), CliError>,
    ) -> Result<(), CliError> {
        let (mut problem, refuse) =
            (self.problem, |cause: &str| Err(CliError::Usage(cause.into())));
        if self.place.is_some() && problem.name != "tap" {
            return refuse("--in is for tap");
        }
        match (self.moves, problem.output) {
            (true, Output::Amounts) => return refuse("--moves needs a goal: use pours, not jugs"),
            (true, _) => problem.output = Output::Moves,
            _ => {}
        }
        self.scope.with_solver(problem.kind, |solver| {
            let max = self.max(&solver, takes_all)?;
            let cases = Cases { problem, max };
            if !cases.contains(&cases.largest()) {
                return refuse(&format!("{} has no input up to {max}: raise --max", problem.name));
            }
            work(Answers { cases, solver, place: self.place.unwrap_or(Place::Either) })
        })
    }

    /// `--max`, or its default.
    fn max(&self, solver: &Solver<'_>, takes_all: bool) -> Result<u32, CliError> {
        let Problem { name, kind, bound, .. } = self.problem;
        let Some(bound) = bound else { return limit_to(solver, self.scope.max) };
        let (default, most, taker) = match takes_all {
            true => (solver.max(), kind.limit(), "--all"),
            false => (bound, bound, name),
        };
        match self.scope.max.unwrap_or(default) {
            max if (1..=most).contains(&max) => Ok(max),
            max => Err(CliError::Usage(format!(
                "--max {max} is out of range: {taker} takes 1 to {most}"
            ))),
        }
    }
}

/// A problem's inputs, and what answers them.
#[derive(Clone, Copy)]
pub struct Answers<'a> {
    pub cases: Cases,
    pub solver: Solver<'a>,
    pub place: Place,
}

impl Answers<'_> {
    pub fn question(&self, case: Case) -> Question {
        (self.cases.problem.question)(case, self.place)
    }

    pub fn fewest(&self, case: Case) -> Result<Option<u32>, Error> {
        self.question(case).fewest(&self.solver)
    }

    /// What the online judges expect: a line for each case.
    pub fn output(&self, input: &[Case]) -> Result<Vec<u8>, Error> {
        let mut text: Vec<u8> = Vec::new();
        input.iter().try_for_each(|&case| self.push_line(case, &mut text)).map(|()| text)
    }

    /// Adds one of those lines to `text`.
    pub fn push_line(&self, case @ [a, b, c, _]: Case, text: &mut Vec<u8>) -> Result<(), Error> {
        match self.cases.problem.output {
            Output::Amounts => push_line(self.solver.jugs()?.amounts(a, b, c)?, text),
            Output::Solvable => push_line([self.fewest(case)?.is_some().into()], text),
            Output::Moves => match self.fewest(case)? {
                Some(moves) => push_line([moves], text),
                None => text.extend(b"-1\n"),
            },
        }
        Ok(())
    }
}
