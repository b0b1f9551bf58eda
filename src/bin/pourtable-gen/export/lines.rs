//! An export as CSV or JSON lines, which are those of the query program.

use pourtable::Goal;
use pourtable::common::error::CliError;
use pourtable::common::piles;
use pourtable::common::progress::output_bar;
use pourtable::common::question::{Place, Queries, Query, Row};
use pourtable::common::solver::Solver;
use pourtable::query::input::Header;
use pourtable::query::output::buffer::Output;
use pourtable::query::output::csv::Echo;
use pourtable::query::output::printer::{Printer, Style};

use super::question::Question;

const BLOCK_ROWS: usize = 512;

/// Writes the inputs up to `max`, with the first number slowest and the last fastest.
pub fn write(
    out: &mut Output,
    solver: Solver<'_>,
    question: Question,
    max: u32,
    style: Style,
    only_solvable: bool,
) -> Result<(), CliError> {
    let names: &[&str] = match question {
        Question::Rows(Query::Tap(_)) => &["a", "b", "goal"],
        Question::Rows(_) => &["a", "b", "c"],
        Question::Pours(_) => &["a", "b", "c", "goal"],
    };
    let header = Header::implied(&names.iter().map(ToString::to_string).collect::<Vec<String>>());
    let are_lists = question == Question::Rows(Query::Amounts);
    let mut printer = Printer::start(out, solver, style, &header, are_lists)?;
    let mut rows: Box<dyn Iterator<Item = Row>> = match question {
        Question::Rows(Query::Stones) if only_solvable => {
            Box::new(piles::stored_inputs(solver.stones()?, max)?)
        }
        _ => Box::new(every_row(question, max)),
    };
    let (mut block, bar) = (Block::new(question), output_bar("exporting", max.into()));
    while let Some([a, ..]) = block.refill(&mut rows) {
        bar.set_position(u64::from(a) - 1);
        if only_solvable {
            block.keep_solvable(solver)?;
        }
        let echo = match question {
            Question::Rows(_) => Echo::Numbers,
            Question::Pours(_) => Echo::WithGoals(&block.queries),
        };
        if !block.rows.is_empty() {
            printer.write_rows(out, block.queries(), &block.rows, echo)?;
        }
    }
    Ok(())
}

/// A tap's goal goes up to the most that fits.
fn every_row(question: Question, max: u32) -> impl Iterator<Item = Row> {
    (1..=max).flat_map(move |a| (1..=max).map(move |b| (a, b))).flat_map(move |(a, b)| {
        let last = match question {
            Question::Rows(Query::Tap(Place::Total)) => a + b,
            Question::Rows(Query::Tap(_)) => a.max(b),
            _ => max,
        };
        (1..=last).map(move |c| [a, b, c])
    })
}

/// The lines that are answered together.
struct Block {
    question: Question,
    rows: Vec<Row>,
    /// Only `pours` has these, and repeats a row for each of its goals.
    queries: Vec<Query>,
}

impl Block {
    fn new(question: Question) -> Self {
        Self { question, rows: Vec::new(), queries: Vec::new() }
    }

    /// Takes the next rows, and returns the first of them.
    fn refill(&mut self, rows: &mut dyn Iterator<Item = Row>) -> Option<Row> {
        self.rows.clear();
        self.queries.clear();
        while self.rows.len() < BLOCK_ROWS
            && let Some(row) = rows.next()
        {
            match self.question {
                Question::Rows(_) => self.rows.push(row),
                Question::Pours(full) => {
                    let goals = (1..row[usize::from(full)] + 1).map(Goal::AnyJug);
                    self.queries.extend(goals.map(|goal| Query::Jugs(full, goal)));
                    self.rows.resize(self.queries.len(), row);
                }
            }
        }
        self.rows.first().copied()
    }

    fn queries(&self) -> Queries<'_> {
        match self.question {
            Question::Rows(query) => Queries::Same(query),
            Question::Pours(_) => Queries::Each(&self.queries),
        }
    }

    fn keep_solvable(&mut self, solver: Solver<'_>) -> Result<(), CliError> {
        fn keep<T>(items: &mut Vec<T>, counts: &[Option<u32>]) {
            let mut counts = counts.iter();
            items.retain(|_| counts.next().is_some_and(Option::is_some));
        }
        let mut counts: Vec<Option<u32>> = Vec::new();
        solver.fewest_of_all(self.queries(), &self.rows, &mut counts)?;
        keep(&mut self.rows, &counts);
        keep(&mut self.queries, &counts);
        Ok(())
    }
}
