//! Takes each row, from the arguments or the input, to its answer.

use std::cell::RefCell;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::arguments::Range;
use super::asked::Asked;
use super::exit::{report, say};
use super::hints;
use super::input::{self, Input};
use crate::container::Kind;
use crate::internal::puzzle::question::Question;
use crate::internal::puzzle::solver::Solver;
use crate::internal::rows::Row;
use crate::internal::rows::error::{BadLine, Cause};
use crate::internal::rows::header::Headings;
use crate::internal::rows::lines::BYTE_ORDER_MARK;
use crate::internal::rows::reader::{Batch, Record, Rows};
use crate::internal::rows::wanted::Wanted;
use crate::internal::text::failure::Failure;
use crate::internal::text::output::Output;
use crate::internal::text::printer::{Printer, Style};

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
}

impl<'a> Enquiry<'a> {
    /// Answers all that is asked.
    pub fn run(
        request: &'a Request,
        asked: &'a Asked,
        solver: Solver<'a>,
        out: &mut Output,
    ) -> Result<(), Failure> {
        let style = request.style;
        asked.check("pourtable", &request.numbers)?;
        if style.csv && style.steps && asked.lists_amounts() {
            return Err(Failure::Usage("with --csv, --steps needs a goal".to_owned()));
        }
        let printer = Printer::new(solver, style);
        let mut enquiry = Self { request, asked, solver, printer, rows_to_hint_at: HINTED_ROWS };
        if request.numbers.is_empty() {
            enquiry.answer_rows(&RefCell::new(out))
        } else {
            enquiry.answer_arguments(out)
        }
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

    fn answer_rows(&mut self, out: &RefCell<&mut Output>) -> Result<(), Failure> {
        let (asked, range) = (self.asked, Range::of(&self.solver, self.asked.kind));
        let question = asked.question(&self.solver)?;
        let path = self.request.input.as_deref().filter(|&path| path != Path::new("-"));
        let refuse = |error| input::failure(error, path, range);
        let wanted = self.wanted()?;
        let input = Input::open(path, range, out)?;
        let keeps_going = self.request.keep_going || input.is_typed;
        let wanted = Wanted { is_typed: input.is_typed, ..wanted };
        let mut rows = Rows::open(input, wanted).map_err(refuse)?;
        if asked.kind == Kind::Jugs
            && asked.goal_column.is_none()
            && let Some(hint) = hints::for_header(&rows.headings)
        {
            say(format_args!("hint: {hint}"));
        }
        let is_csv = self.request.style.csv;
        if is_csv && rows.has_byte_order_mark() {
            out.borrow_mut().write_all(BYTE_ORDER_MARK)?;
        }
        self.printer.write_header(
            &mut out.borrow_mut(),
            &rows.headings,
            asked.lists_amounts(),
            keeps_going,
        )?;

        let goal_column = rows.extra.unwrap_or(rows.headings.columns[2]);
        let width = if is_csv { rows.headings.cells.len() } else { 0 };
        let (mut batch, mut has_failed) = (Batch::default(), false);
        loop {
            rows.read_clean(&mut batch).map_err(refuse)?;
            self.printer.write_rows(
                &mut out.borrow_mut(),
                question.as_ref(),
                &batch.rows,
                &batch.lines,
            )?;
            self.hint(question.as_ref(), &batch.rows);
            let Some(record) = rows.read().map_err(refuse)? else { break };
            let out: &mut Output = &mut out.borrow_mut();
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
                    report(&refuse(bad.clone().into()));
                    self.printer.write_unanswered(out, &cells, Some(&bad))?;
                }
                Err(bad) => return Err(refuse(bad.into())),
            }
        }
        if has_failed { Err(Failure::Reported(2)) } else { Ok(()) }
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
            Kind::Jugs if self.asked.goal_column.is_some() => Some(
                (self.asked.with_goal(&self.solver, goal()))
                    .map_err(|bad| Cause::Goal(bad.to_string()).at(record.line))?,
            ),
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
