//! Takes each row, from the arguments or the input, to its answer.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::args::TableRange;
use super::query_args::{QueryArgs, larger_of_a_and_b};
use super::row_query::QueryColumns;
use super::source::Source;
use crate::Goal;
use crate::format::Kind;
use crate::internal::error::{CliError, escape_path, print_error, report};
use crate::internal::input::{
    ColumnSpec, Header, Next, ReadError, Record, Row, RowError, Rows, column_name,
};
use crate::internal::output::printer::{Printer, Style};
use crate::internal::output::{Echo, Output};
use crate::internal::puzzle::{Query, Solver};

/// What to read, and the form of the answers, by the arguments of these names.
#[derive(Default)]
pub struct InputArgs {
    pub numbers: Vec<String>,
    pub input: Option<PathBuf>,
    pub columns: Option<String>,
    pub keep_going: bool,
    pub style: Style,
}

/// One run of `pourtable`.
pub struct Runner<'a> {
    input: &'a InputArgs,
    args: &'a QueryArgs,
    solver: Solver<'a>,
    range: TableRange,
    printer: Printer<'a>,
    /// Whether it is still to be said that C starts full, if a row has a larger jug.
    may_note_full_jug: bool,
    has_failed: bool,
    /// Tells of a wrong row that does not end the run.
    pub report: fn(&CliError),
}

impl<'a> Runner<'a> {
    pub fn new(input: &'a InputArgs, args: &'a QueryArgs, solver: Solver<'a>) -> Self {
        Self {
            input,
            args,
            solver,
            range: TableRange::of(&solver, args.kind),
            printer: Printer::new(solver, input.style),
            may_note_full_jug: false,
            has_failed: false,
            report: |failure| _ = report(failure),
        }
    }

    /// Answers the arguments or, if there are none, the rows of the file or of standard input.
    #[cold]
    pub fn run(mut self, out: &mut Output) -> Result<(), CliError> {
        self.args.check("pourtable", &self.input.numbers)?;
        if !self.input.numbers.is_empty() {
            return self.answer_arguments(out);
        }
        match self.answer_rows(Source::open(self.input.input.as_deref())?, out) {
            Ok(()) | Err(CliError::ClosedPipe) if self.has_failed => Err(CliError::Reported(2)),
            result => result,
        }
    }

    fn answer_arguments(&mut self, out: &mut Output) -> Result<(), CliError> {
        let (query, row) = self.args.read(&self.solver, &self.input.numbers)?;
        let header = Header::implied(&self.args.column_spec(&self.solver).names);
        self.printer.write_header(out, &header, query, false)?;
        self.printer.write_rows(out, query, (&[row], &[]), Echo::Lines(&[]))
    }

    /// Answers each row of `source`. If someone is typing them, no wrong one ends the run.
    #[inline(never)]
    pub fn answer_rows(&mut self, source: Source<'_>, out: &mut Output) -> Result<(), CliError> {
        let (name, range, is_typed) = (source.name(), self.range, source.is_typed);
        let prefix = source.path.map(|path| escape_path(path) + ": ").unwrap_or_default();
        let stop = |error: ReadError| refuse(error, name, &prefix, range);
        let (spec, goal) =
            (ColumnSpec { is_typed, ..self.column_spec()? }, self.args.goal(&self.solver)?);
        if is_typed {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            let row = range.expectation();
            print_error(format_args!("Type {row} on each line. {end} ends the input."));
        }
        let mut rows = Rows::open(source.reader, spec).map_err(stop)?;
        let columns = QueryColumns::find(self.args, rows.header(), self.input.columns.is_none())
            .map_err(|cause| stop(cause.at(rows.header().line.unwrap_or(1)).into()))?;
        // With a column of goals, each row replaces this one.
        let query = self.args.query(goal.or(columns.goal.map(|_| Goal::AnyJug(0))))?;
        let keeps_going = self.input.keep_going || is_typed;
        self.printer.write_header(out, rows.header(), query, keeps_going)?;
        self.may_note_full_jug =
            matches!(query, Query::Jugs(..)) && self.args.full.is_none() && !columns.has_words();
        (rows.may_be_clean, rows.extra) = (!columns.has_words(), columns.goal);

        while let Some(next) = rows.read(out).map_err(stop)? {
            let Record { line, row, cells } = match next {
                Next::Record(record) => record,
                Next::Clean(clean, lines) => {
                    let (rows, extras) = (clean.rows(), clean.extras());
                    self.printer.write_rows(out, query, (rows, extras), Echo::Lines(lines))?;
                    self.note_full_jug(rows);
                    continue;
                }
            };
            let own = columns.query(query, cells, self.solver.jugs.max());
            let with_query = |row: Row| match &own {
                Ok(query) => Ok((*query, row)),
                Err(cause) => Err(RowError::Other(cause.clone()).at(line)),
            };
            match row.and_then(|row| row.map(with_query).transpose()) {
                Ok(None) => self.printer.write_unanswered(out, cells, None)?,
                Ok(Some((query, row))) => {
                    self.printer.write_rows(out, query, (&[row], &[]), Echo::Cells(cells))?;
                    self.note_full_jug(&[row]);
                }
                Err(bad) => {
                    let cause = range.explain(&bad.cause, own.ok());
                    let failure = CliError::Usage(format!("{prefix}line {}: {cause}", bad.line));
                    if !keeps_going {
                        return Err(failure);
                    }
                    self.has_failed = true;
                    (self.report)(&failure);
                    self.printer.write_unanswered(out, cells, Some(&bad))?;
                }
            }
        }
        Ok(())
    }

    fn note_full_jug(&mut self, rows: &[Row]) {
        if self.may_note_full_jug
            && let Some(&row @ [a, b, c]) = rows.iter().find(|[a, b, c]| a.max(b) > c)
        {
            self.may_note_full_jug = false;
            print_error(format_args!(
                "note: C starts full in every row, also in {a} {b} {c}, where it is not the largest jug. \
                 --full {} starts with that jug full, and --full c leaves out this note",
                larger_of_a_and_b(row)
            ));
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

/// The failure for the input called `name`, whose messages start with `prefix`.
fn refuse(error: ReadError, name: &Path, prefix: &str, range: TableRange) -> CliError {
    CliError::Usage(match error {
        ReadError::Io(error) if error.kind() == ErrorKind::IsADirectory => {
            format!("{}: a folder, not a file", escape_path(name))
        }
        ReadError::Io(error) => return CliError::reading(name, &error),
        ReadError::Output(error) => return error.into(),
        ReadError::Stop(bad) => format!("{prefix}{bad}"),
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
