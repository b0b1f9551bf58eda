//! Takes each row, from the arguments or the input, to its answer.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use super::args::TableRange;
use super::query_args::{self, QueryArgs};
use crate::format::Kind;
use crate::internal::error::{CliError, print_error, report};
use crate::internal::input::Row;
use crate::internal::input::buffer::BYTE_ORDER_MARK;
use crate::internal::input::columns::ColumnSpec;
use crate::internal::input::error::{LineError, RowError};
use crate::internal::input::header::Header;
use crate::internal::input::reader::Rows;
use crate::internal::input::record::{Next, Record};
use crate::internal::output::Output;
use crate::internal::output::printer::{Printer, Style};
use crate::internal::puzzle::{Query, Solver};
use crate::number;

/// Looking for the hint about the full jug takes more lookups, so it ends after so many rows.
const HINTED_ROWS: usize = 10_000;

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
    printer: Printer<'a>,
    rows_to_hint_at: usize,
    /// Tells of a wrong row that does not end the run.
    pub report: fn(&CliError),
}

impl<'a> Runner<'a> {
    /// Refuses flags that do not go together.
    pub fn new(
        input: &'a InputArgs,
        args: &'a QueryArgs,
        solver: Solver<'a>,
    ) -> Result<Self, CliError> {
        let style = input.style;
        args.check("pourtable", &input.numbers)?;
        if style.csv && style.steps && args.lists_amounts() {
            return Err(CliError::Usage("with --csv, --steps needs a goal".to_owned()));
        }
        Ok(Self {
            input,
            args,
            solver,
            printer: Printer::new(solver, style),
            rows_to_hint_at: HINTED_ROWS,
            report: |failure| _ = report(failure),
        })
    }

    /// Answers the arguments or, if there are none, the rows of the file or of standard input.
    pub fn run(mut self, out: &mut Output) -> Result<(), CliError> {
        match self.path() {
            _ if !self.input.numbers.is_empty() => self.answer_arguments(out),
            Some(path) => self.answer_rows(
                &mut File::open(path).map_err(|error| CliError::reading(path, &error))?,
                false,
                out,
            ),
            None => self.answer_rows(&mut io::stdin().lock(), io::stdin().is_terminal(), out),
        }
    }

    fn path(&self) -> Option<&'a Path> {
        self.input.input.as_deref().filter(|&path| path != Path::new("-"))
    }

    fn answer_arguments(&mut self, out: &mut Output) -> Result<(), CliError> {
        let (query, row) = self.args.read(&self.solver, &self.input.numbers)?;
        let cells = row.map(|number| number.to_string());
        let headings = Header::implied(&self.args.wanted(&self.solver).names, b',');
        self.printer.write_header(out, &headings, query == Query::Amounts, false)?;
        self.printer.write_record(out, query, row, &cells.each_ref().map(String::as_bytes))?;
        out.flush()?;
        self.hint(query, &[row]);
        Ok(())
    }

    /// Answers each row of `source`. If someone is typing them, no wrong one ends the run.
    pub fn answer_rows(
        &mut self,
        source: &mut dyn Read,
        is_typed: bool,
        out: &mut Output,
    ) -> Result<(), CliError> {
        let (args, range, path) =
            (self.args, TableRange::of(&self.solver, self.args.kind), self.path());
        let (query, wanted) =
            (args.query(&self.solver)?, ColumnSpec { is_typed, ..self.wanted()? });
        if is_typed {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            print_error(format_args!(
                "Type {} on each line. {end} ends the input.",
                range.expectation()
            ));
        }
        let goal = wanted.extra.as_ref().unwrap_or(&wanted.names[2]).clone();
        let mut rows = Rows::open(source, wanted).map_err(|error| range.refuse(&error, path))?;
        let (headings, is_csv, keeps_going) =
            (rows.headings(), self.input.style.csv, self.input.keep_going || is_typed);
        if let Some(hint) = query_args::header_hint(headings)
            .filter(|_| args.kind == Kind::Jugs && args.goal_column.is_none())
        {
            print_error(format_args!("hint: {hint}"));
        }
        if is_csv && rows.has_byte_order_mark() {
            out.write_all(BYTE_ORDER_MARK)?;
        }
        self.printer.write_header(out, headings, args.lists_amounts(), keeps_going)?;

        let goal_column = headings.names.iter().position(|name| *name == goal).unwrap_or(0);
        let (width, mut has_failed) = (if is_csv { headings.cells.len() } else { 0 }, false);
        loop {
            let record = match rows.read(true).map_err(|error| range.refuse(&error, path))? {
                Next::Clean(rows, lines) => {
                    self.printer.write_rows(out, query, rows, lines)?;
                    self.hint(query, rows);
                    continue;
                }
                Next::Record(record) => record,
                Next::Skipped => continue,
                Next::Pause => {
                    out.flush()?;
                    continue;
                }
                Next::End => return if has_failed { Err(CliError::Reported(2)) } else { Ok(()) },
            };
            let cells: Vec<&[u8]> = record.cells(width).collect();
            match self.own_query(&record, goal_column) {
                Ok(None) => self.printer.write_unanswered(out, &cells, None)?,
                Ok(Some((own, row))) => {
                    let query = own.unwrap_or(query);
                    self.printer.write_record(out, query, row, &cells)?;
                    self.hint(query, &[row]);
                }
                Err(bad) if keeps_going => {
                    has_failed = true;
                    (self.report)(&range.refuse_record(&bad, path));
                    self.printer.write_unanswered(out, &cells, Some(&bad))?;
                }
                Err(bad) => return Err(range.refuse_record(&bad, path)),
            }
        }
    }

    /// A record's row, and its question if that differs from row to row.
    fn own_query(
        &self,
        record: &Record<'_>,
        goal_column: usize,
    ) -> Result<Option<(Option<Query>, Row)>, LineError> {
        let Some(row) = record.row.clone()? else { return Ok(None) };
        let goal = || record.value(goal_column);
        let query = match self.args.kind {
            Kind::Jugs if self.args.goal_column.is_some() => {
                // No state of three jugs has two cells, so `4,0` is a number, as in any other column.
                let amount =
                    number::parse_whole(goal(), u32::MAX).ok().filter(|_| goal().contains(','));
                let amount = amount.map(|_| goal().replace(',', "."));
                let query = self.args.with_goal(&self.solver, amount.as_deref().unwrap_or(goal()));
                Some(query.map_err(|bad| RowError::Goal(bad.to_string()).at(record.line))?)
            }
            _ => None,
        };
        Ok(Some((query, row)))
    }

    fn hint(&mut self, query: Query, rows: &[Row]) {
        let rows = &rows[..rows.len().min(self.rows_to_hint_at)];
        let has_hinted =
            rows.iter().any(|&row| self.args.hint_at_full_jug(&self.solver, query, row));
        self.rows_to_hint_at = if has_hinted { 0 } else { self.rows_to_hint_at - rows.len() };
    }

    fn wanted(&self) -> Result<ColumnSpec, CliError> {
        let mut wanted = self.args.wanted(&self.solver);
        if let Some(names) = &self.input.columns {
            (wanted.names, wanted.needs_header) = (three_names(names)?, true);
        }
        let is_tap = self.args.kind == Kind::Tap;
        match self.args.goal_column.as_deref().map(column_name) {
            Some(name) if name.is_empty() => {
                return Err(CliError::Usage("--goal-column is empty".to_owned()));
            }
            Some(name) if wanted.names[..3 - usize::from(is_tap)].contains(&name) => {
                return Err(CliError::Usage("--goal-column names the column of a jug".to_owned()));
            }
            Some(name) if is_tap => (wanted.names[2], wanted.needs_header) = (name, true),
            name => wanted.extra = name,
        }
        Ok(wanted)
    }
}

/// A column's name may be in any letter case.
fn column_name(text: &str) -> String {
    text.trim().replace(char::is_whitespace, " ").to_lowercase()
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
