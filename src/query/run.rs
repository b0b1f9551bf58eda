//! Takes each row, from the arguments or the input, to its answer.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::args::QueryArgs;
use super::input::{
    Batch, Cells, ColumnSpec, Header, LineError, Next, ReadError, RowError, Rows, column_name,
};
use super::output::buffer::Output;
use super::output::csv::Echo;
use super::output::printer::{Printer, Style};
use super::range::{SizeRange, require_few_steps};
use super::row_query::{GoalSource, QueryNames, RowQueries};
use crate::Jug;
use crate::common::error::{CliError, escape_path, print_error};
use crate::common::question::{Queries, Query};
use crate::common::solver::Solver;
use crate::common::source::Source;
use crate::table::format::Kind;

/// What to read, and the form of the answers, by the arguments of these names.
#[derive(Default)]
pub struct InputArgs {
    pub numbers: Vec<String>,
    pub input: Option<PathBuf>,
    pub columns: Option<String>,
    pub style: Style,
}

/// One run of `pourtable`.
pub struct Runner<'a> {
    pub input: &'a InputArgs,
    pub args: &'a QueryArgs,
    pub solver: Solver<'a>,
    /// Tells of a wrong row that does not end the run.
    pub report: fn(&CliError),
}

impl Runner<'_> {
    /// Answers the arguments or, if there are none, the rows of the file or of standard input.
    pub fn run(&self, out: &mut Output) -> Result<(), CliError> {
        self.args.check("pourtable", &self.input.numbers)?;
        if self.input.numbers.is_empty() {
            return self.answer_rows(Source::open(self.input.input.as_deref())?, out);
        }
        let (query, row) = self.args.read(&self.solver, &self.input.numbers)?;
        let header = Header::implied(&self.args.column_spec(&self.solver).names);
        let are_lists = query == Query::Amounts;
        if are_lists && self.input.style.steps {
            require_few_steps(row).map_err(CliError::Usage)?;
        }
        let mut printer = Printer::start(out, self.solver, self.input.style, &header, are_lists)?;
        printer.write_rows(out, Queries::Same(query), &[row], Echo::Numbers)
    }

    /// Answers each row of `source`. If someone is typing them, no wrong one ends the run.
    pub fn answer_rows(&self, source: Source<'_>, out: &mut Output) -> Result<(), CliError> {
        let (name, is_typed) = (source.name(), source.is_typed);
        let range = self.args.range(&self.solver);
        let prefix = source.path.map(|path| escape_path(path) + ": ").unwrap_or_default();
        let stop = |error: ReadError| refuse(error, name, &prefix, range);
        let (mut spec, goal) = (self.column_spec()?, self.args.goal(&self.solver)?);
        let names = QueryNames::new(self.args, &spec.names, self.input.columns.is_some());
        (spec.others, spec.is_typed) = (names.all(), is_typed);
        if is_typed {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            let row = range.expectation();
            print_error(format_args!("Type {row} on each line. {end} ends the input."));
        }
        let mut rows = Rows::open(source.reader, spec).map_err(stop)?;
        let header = rows.header();
        let at_header =
            |cause: RowError| stop(cause.at(header.line.map_or(1, |line| line.number)).into());
        let [goal_column, rule_column] = names.find(self.args, header).map_err(at_header)?;
        let goals = match goal_column {
            Some(column) => GoalSource::Column { column, full: self.args.full.unwrap_or(Jug::C) },
            None => GoalSource::Flags(self.args.query(goal)?),
        };
        let (has_full_flag, has_steps) = (self.args.full.is_some(), self.input.style.steps);
        let queries = RowQueries { goals, rule_column, has_full_flag, has_steps, bound: range.max };
        let style =
            Style { keep_going: self.input.style.keep_going || is_typed, ..self.input.style };
        let mut stream = Stream {
            printer: Printer::start(out, self.solver, style, header, queries.are_lists())?,
            queries,
            range,
            prefix: &prefix,
            report: style.keep_going.then_some(self.report),
            has_failed: false,
        };
        match stream.answer_all(&mut rows, &stop, out) {
            Ok(()) | Err(CliError::ClosedPipe) if stream.has_failed => Err(CliError::Reported(2)),
            result => result,
        }
    }

    fn column_spec(&self) -> Result<ColumnSpec, CliError> {
        let mut spec = self.args.column_spec(&self.solver);
        if let Some(names) = &self.input.columns {
            (spec.names, spec.needs_header) = (three_names(names)?, true);
        }
        let is_tap = self.args.kind == Kind::Tap;
        match self.args.goal_column.as_deref().map(column_name) {
            Some(name) if name.is_empty() => {
                return Err(CliError::Usage("--goal-column is empty".to_owned()));
            }
            Some(name) if spec.names[..3 - usize::from(is_tap)].contains(&name) => {
                return Err(CliError::Usage("--goal-column names the column of a jug".to_owned()));
            }
            Some(name) if is_tap => (spec.names[2], spec.needs_header) = (name, true),
            _ => {}
        }
        Ok(spec)
    }
}

/// The rows below a header, on their way to their answers.
struct Stream<'a> {
    queries: RowQueries,
    printer: Printer<'a>,
    range: SizeRange,
    /// What a message starts with.
    prefix: &'a str,
    /// Without this, a wrong row ends the run.
    report: Option<fn(&CliError)>,
    has_failed: bool,
}

impl Stream<'_> {
    fn answer_all(
        &mut self,
        rows: &mut Rows<'_>,
        stop: &dyn Fn(ReadError) -> CliError,
        out: &mut Output,
    ) -> Result<(), CliError> {
        let mut own = Vec::<Query>::new();
        while let Some(next) = rows.read(out).map_err(stop)? {
            match next {
                Next::Rows(batch) => self.answer_batch(out, &batch, &mut own)?,
                Next::Unanswered(cells, None) => {
                    self.printer.write_unanswered(out, &cells, None)?
                }
                Next::Unanswered(cells, Some(bad)) => self.refuse_row(out, &cells, &bad)?,
            }
        }
        Ok(())
    }

    fn answer_batch(
        &mut self,
        out: &mut Output,
        batch: &Batch<'_>,
        own: &mut Vec<Query>,
    ) -> Result<(), CliError> {
        let mut first: usize = 0;
        while first < batch.rows.len() {
            let (asked, count, wrong) = self.queries.next_run(batch, first, own);
            if count > 0 {
                let rows = &batch.rows[first..][..count];
                self.printer.write_rows(out, asked, rows, Echo::Records(batch, first))?;
                first += count;
            }
            if let Some(cause) = wrong {
                let (line, text, _) = batch.record(first);
                self.refuse_row(out, &batch.header.split(text), &RowError::Other(cause).at(line))?;
                first += 1;
            }
        }
        Ok(())
    }

    /// Ends the run at a wrong row, or else keeps its place.
    fn refuse_row(
        &mut self,
        out: &mut Output,
        cells: &Cells<'_>,
        bad: &LineError,
    ) -> Result<(), CliError> {
        let cause = self.range.explain(&bad.cause);
        let failure = CliError::Usage(format!("{}line {}: {cause}", self.prefix, bad.line));
        let Some(report) = self.report else { return Err(failure) };
        self.has_failed = true;
        report(&failure);
        Ok(self.printer.write_unanswered(out, cells, Some(bad))?)
    }
}

/// The failure for the input called `name`, whose messages start with `prefix`.
fn refuse(error: ReadError, name: &Path, prefix: &str, range: SizeRange) -> CliError {
    CliError::Usage(match error {
        ReadError::Io(error) if error.kind() == ErrorKind::IsADirectory => {
            format!("{}: a folder, not a file", escape_path(name))
        }
        ReadError::Io(error) => return CliError::reading(name, &error),
        ReadError::Output(error) => return error.into(),
        ReadError::Stop(_) | ReadError::NotReady => format!("{prefix}{error}"),
        ReadError::NoRows => format!("{prefix}{error}; expected {}", range.expectation()),
    })
}

fn three_names(text: &str) -> Result<[String; 3], CliError> {
    let names: Vec<String> = text.split(',').map(column_name).collect();
    let is_right = |names @ [a, b, c]: &[String; 3]| {
        a != b && b != c && a != c && !names.contains(&String::new())
    };
    names.try_into().ok().filter(is_right).ok_or_else(|| {
        CliError::Usage(
            "--columns takes three different names, with commas between them".to_owned(),
        )
    })
}
