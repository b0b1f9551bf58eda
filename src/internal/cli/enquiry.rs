//! Takes each row, from the arguments or the input, to its answer.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use super::arguments::Range;
use super::asked::Asked;
use super::exit::{report, say};
use super::hints;
use crate::container::Kind;
use crate::internal::puzzle::question::Question;
use crate::internal::puzzle::solver::Solver;
use crate::internal::rows::Row;
use crate::internal::rows::error::{BadLine, Cause};
use crate::internal::rows::header::Headings;
use crate::internal::rows::input::BYTE_ORDER_MARK;
use crate::internal::rows::reader::Rows;
use crate::internal::rows::record::{Next, Record};
use crate::internal::rows::wanted::Wanted;
use crate::internal::text::failure::Failure;
use crate::internal::text::output::Output;
use crate::internal::text::printer::{Printer, Style};
use crate::internal::words::number;

/// Looking for the hint about the full jug takes more lookups, so it ends after so many rows.
const HINTED_ROWS: usize = 10_000;

/// What to read, and the form of the answers, by the arguments of these names.
#[derive(Default)]
#[allow(missing_docs, reason = "the flags' help is the documentation")]
pub struct Request {
    pub numbers: Vec<String>,
    pub input: Option<PathBuf>,
    pub columns: Option<String>,
    pub keep_going: bool,
    pub style: Style,
}

/// One run of `pourtable`.
pub struct Enquiry<'a> {
    request: &'a Request,
    asked: &'a Asked,
    solver: Solver<'a>,
    printer: Printer<'a>,
    rows_to_hint_at: usize,
    /// Tells of a wrong row that does not end the run.
    pub report: fn(&Failure),
}

impl<'a> Enquiry<'a> {
    /// Refuses flags that do not go together.
    pub fn new(
        request: &'a Request,
        asked: &'a Asked,
        solver: Solver<'a>,
    ) -> Result<Self, Failure> {
        let style = request.style;
        asked.check("pourtable", &request.numbers)?;
        if style.csv && style.steps && asked.lists_amounts() {
            return Err(Failure::Usage("with --csv, --steps needs a goal".to_owned()));
        }
        Ok(Self {
            request,
            asked,
            solver,
            printer: Printer::new(solver, style),
            rows_to_hint_at: HINTED_ROWS,
            report: |failure| _ = report(failure),
        })
    }

    /// Answers the arguments or, if there are none, the rows of the file or of standard input.
    pub fn run(mut self, out: &mut Output) -> Result<(), Failure> {
        match self.path() {
            _ if !self.request.numbers.is_empty() => self.answer_arguments(out),
            Some(path) => self.answer_rows(
                &mut File::open(path).map_err(|error| Failure::reading(path, &error))?,
                false,
                out,
            ),
            None => self.answer_rows(&mut io::stdin().lock(), io::stdin().is_terminal(), out),
        }
    }

    fn path(&self) -> Option<&'a Path> {
        self.request.input.as_deref().filter(|&path| path != Path::new("-"))
    }

    fn answer_arguments(&mut self, out: &mut Output) -> Result<(), Failure> {
        let (question, row) = self.asked.read(&self.solver, &self.request.numbers)?;
        let mut cells = row.map(|number| number.to_string());
        if let Some(Question::Tap(_, Some(typed))) = &question {
            cells[2].clone_from(typed);
        }
        let headings = Headings::implied(&self.asked.wanted(&self.solver).names, b',');
        self.printer.write_header(out, &headings, question.is_none(), false)?;
        self.printer.write_record(
            out,
            question.as_ref(),
            row,
            &cells.each_ref().map(String::as_bytes),
        )?;
        out.flush()?;
        self.hint(question.as_ref(), &[row]);
        Ok(())
    }

    /// Answers each row of `source`. If someone is typing them, no wrong one ends the run.
    pub fn answer_rows(
        &mut self,
        source: &mut dyn Read,
        is_typed: bool,
        out: &mut Output,
    ) -> Result<(), Failure> {
        let (asked, range, path) =
            (self.asked, Range::of(&self.solver, self.asked.kind), self.path());
        let (question, wanted) =
            (asked.question(&self.solver)?, Wanted { is_typed, ..self.wanted()? });
        if is_typed {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            say(format_args!("Type {} on each line. {end} ends the input.", range.expectation()));
        }
        let goal = wanted.extra.as_ref().unwrap_or(&wanted.names[2]).clone();
        let mut rows = Rows::open(source, wanted).map_err(|error| range.refuse(&error, path))?;
        let (headings, is_csv, keeps_going) =
            (rows.headings(), self.request.style.csv, self.request.keep_going || is_typed);
        if let Some(hint) = hints::for_header(headings)
            .filter(|_| asked.kind == Kind::Jugs && asked.goal_column.is_none())
        {
            say(format_args!("hint: {hint}"));
        }
        if is_csv && rows.has_byte_order_mark() {
            out.write_all(BYTE_ORDER_MARK)?;
        }
        self.printer.write_header(out, headings, asked.lists_amounts(), keeps_going)?;

        let goal_column = headings.names.iter().position(|name| *name == goal).unwrap_or(0);
        let (width, mut has_failed) = (if is_csv { headings.cells.len() } else { 0 }, false);
        loop {
            let record = match rows.read(true).map_err(|error| range.refuse(&error, path))? {
                Next::Clean(rows, lines) => {
                    self.printer.write_rows(out, question.as_ref(), rows, lines)?;
                    self.hint(question.as_ref(), rows);
                    continue;
                }
                Next::Record(record) => record,
                Next::Skipped => continue,
                Next::Pause => {
                    out.flush()?;
                    continue;
                }
                Next::End => return if has_failed { Err(Failure::Reported(2)) } else { Ok(()) },
            };
            let cells: Vec<&[u8]> = record.cells(width).collect();
            match self.own_question(&record, goal_column) {
                Ok(None) => self.printer.write_unanswered(out, &cells, None)?,
                Ok(Some((own, row))) => {
                    let question = own.as_ref().or(question.as_ref());
                    self.printer.write_record(out, question, row, &cells)?;
                    self.hint(question, &[row]);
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
    fn own_question(
        &self,
        record: &Record<'_>,
        goal_column: usize,
    ) -> Result<Option<(Option<Question>, Row)>, BadLine> {
        let Some(row) = record.row.clone()? else { return Ok(None) };
        let goal = || record.value(goal_column);
        let question = match self.asked.kind {
            Kind::Jugs if self.asked.goal_column.is_some() => {
                // No state of three jugs has two cells, so `4,0` is a number, as in any other column.
                let amount = number::whole(goal(), u32::MAX).ok().filter(|_| goal().contains(','));
                let amount = amount.map(|_| goal().replace(',', "."));
                let question =
                    self.asked.with_goal(&self.solver, amount.as_deref().unwrap_or(goal()));
                Some(question.map_err(|bad| Cause::Goal(bad.to_string()).at(record.line))?)
            }
            _ => (row[2] == u32::MAX).then(|| self.asked.with_tap(Some(goal()))),
        };
        Ok(Some((question, row)))
    }

    fn hint(&mut self, question: Option<&Question>, rows: &[Row]) {
        let rows = &rows[..rows.len().min(self.rows_to_hint_at)];
        let has_hinted =
            rows.iter().any(|&row| self.asked.hint_at_full_jug(&self.solver, question, row));
        self.rows_to_hint_at = if has_hinted { 0 } else { self.rows_to_hint_at - rows.len() };
    }

    fn wanted(&self) -> Result<Wanted, Failure> {
        let mut wanted = self.asked.wanted(&self.solver);
        if let Some(names) = &self.request.columns {
            (wanted.names, wanted.needs_header) = (three_names(names)?, true);
        }
        let is_tap = self.asked.kind == Kind::Tap;
        match self.asked.goal_column.as_deref().map(column_name) {
            Some(name) if name.is_empty() => {
                return Err(Failure::Usage("--goal-column is empty".to_owned()));
            }
            Some(name) if wanted.names[..3 - usize::from(is_tap)].contains(&name) => {
                return Err(Failure::Usage("--goal-column names the column of a jug".to_owned()));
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

fn three_names(text: &str) -> Result<[String; 3], Failure> {
    let names: Vec<String> = text.split(',').map(column_name).collect();
    let is_right = |names @ [a, b, c]: &[String; 3]| {
        a != b && b != c && a != c && !names.contains(&String::new())
    };
    names.try_into().ok().filter(is_right).ok_or_else(|| {
        Failure::Usage("--columns takes three different names, with commas between them".to_owned())
    })
}
