//! Takes each row, from the arguments or the input, to its answer.

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::Path;

use pourtable::internal::cli::arguments::{GoalArgument, Range};
use pourtable::internal::cli::failure::{Failure, say};
use pourtable::internal::cli::json;
use pourtable::internal::cli::output::Output;
use pourtable::internal::rows::error::{BadLine, Cause};
use pourtable::internal::rows::header::Headings;
use pourtable::internal::rows::lines::BYTE_ORDER_MARK;
use pourtable::internal::rows::loose;
use pourtable::internal::rows::reader::{Batch, Record, Rows};
use pourtable::internal::rows::wanted::Wanted;
use serde::Serialize;

use crate::answer::Query;
use crate::columns::Columns;
use crate::hints;
use crate::input::{self, Input};
use crate::request::Request;

pub struct Enquiry<'a> {
    pub request: &'a Request,
    pub range: Range,
    pub query: Query<'a>,
    pub goal_column: Option<String>,
}

#[derive(Serialize)]
struct ErrorLine {
    line: u64,
    error: String,
}

impl Enquiry<'_> {
    pub fn run(&self, out: &mut Output) -> Result<(), Failure> {
        if self.request.numbers.is_empty() {
            self.answer_rows(&RefCell::new(out))
        } else {
            self.answer_arguments(out)
        }
    }

    fn answer_arguments(&self, out: &mut Output) -> Result<(), Failure> {
        let (words, wanted) = (&self.request.numbers, self.range.wanted());
        let (row, last) = loose::from_arguments(words, &wanted).map_err(|cause| {
            let hint = hints::for_arguments(self.query, words, &cause);
            Failure::Usage(
                self.range.explain(&cause)
                    + &hint.map_or(String::new(), |hint| format!("\nhint: {hint}")),
            )
        })?;
        let query = self.query.with_typed_goal(row, || &last);
        match self.start_csv(out, &Headings::implied(&wanted, b','), false)? {
            Some(columns) => columns.write_clean(out, query, row)?,
            None => query.answer(&[row], self.request.style, out)?,
        }
        if let Some(hint) = hints::for_answer(query, row) {
            out.flush()?;
            say(format_args!("hint: {hint}"));
        }
        Ok(())
    }

    fn answer_rows(&self, out: &RefCell<&mut Output>) -> Result<(), Failure> {
        let (style, range) = (self.request.style, self.range);
        let path = self.request.input.as_deref().filter(|&path| path != Path::new("-"));
        let refuse = |error| input::failure(error, path, range);
        let input = Input::open(path, range, out)?;
        let keeps_going = self.request.keep_going || input.is_typed;
        let wanted = Wanted { is_typed: input.is_typed, ..self.wanted()? };
        let mut rows = Rows::open(input, wanted).map_err(refuse)?;
        if let Some(hint) = hints::for_header(self.query, &rows) {
            say(format_args!("hint: {hint}"));
        }
        if style.csv && rows.has_byte_order_mark() {
            out.borrow_mut().write_all(BYTE_ORDER_MARK)?;
        }
        let columns = self.start_csv(&mut out.borrow_mut(), &rows.headings, keeps_going)?;

        let (last_column, goal_column) = (rows.headings.columns[2], rows.extra);
        let (mut batch, mut has_failed) = (Batch::default(), false);
        loop {
            rows.read_clean(&mut batch).map_err(refuse)?;
            if !batch.rows.is_empty() {
                let out = &mut out.borrow_mut();
                match &columns {
                    Some(columns) => columns.write_batch(out, self.query, &batch)?,
                    None => self.query.answer(&batch.rows, style, out)?,
                }
            }
            let Some(record) = rows.read().map_err(refuse)? else { break };
            let out: &mut Output = &mut out.borrow_mut();
            let goal = goal_column.map(|column| read_goal(&record, column));
            let bad = match (&record.row, &goal) {
                (Ok(None), _) => {
                    columns
                        .iter()
                        .try_for_each(|columns| columns.write_unanswered(out, &record, None))?;
                    continue;
                }
                (Err(bad), _) | (_, Some(Err(bad))) => bad,
                (&Ok(Some(row)), goal) => {
                    let query = match (self.query, goal) {
                        (Query::Amounts(table), Some(Ok(goal))) => Query::Goal(table, goal),
                        (query, _) => query.with_typed_goal(row, || record.value(last_column)),
                    };
                    match &columns {
                        Some(columns) => columns.write_record(out, query, row, &record)?,
                        None => query.answer(&[row], style, out)?,
                    }
                    continue;
                }
            };
            let failure = refuse(bad.clone().into());
            if !keeps_going {
                return Err(failure);
            }
            has_failed = true;
            failure.report();
            match &columns {
                Some(columns) => columns.write_unanswered(out, &record, Some(bad))?,
                None if style.json => json::write_line(
                    out,
                    &ErrorLine { line: bad.line, error: bad.cause.to_string() },
                )?,
                None => out.write_all(b"?\n")?,
            }
        }
        if has_failed { Err(Failure::Reported(2)) } else { Ok(()) }
    }

    fn wanted(&self) -> Result<Wanted, Failure> {
        let mut wanted = self.range.wanted();
        if let Some(names) = &self.request.columns {
            (wanted.names, wanted.needs_header) = (names.clone(), true);
        }
        match self.goal_column.clone() {
            Some(name) if wanted.names[..3 - usize::from(wanted.is_last_free)].contains(&name) => {
                return Err(Failure::Usage("--goal-column names the column of a jug".to_owned()));
            }
            Some(name) if wanted.is_last_free => {
                (wanted.names[2], wanted.needs_header) = (name, true)
            }
            name => wanted.extra = name,
        }
        Ok(wanted)
    }

    fn start_csv(
        &self,
        out: &mut Output,
        headings: &Headings,
        keeps_going: bool,
    ) -> io::Result<Option<Columns>> {
        let style = self.request.style;
        let answers: &[&str] = match (self.query, &self.goal_column) {
            (Query::Amounts(_), None) if style.moves => &["amounts", "moves"],
            (Query::Amounts(_), None) => &["amounts"],
            _ => &["solvable", "moves"],
        };
        style.csv.then(|| Columns::start(out, headings, answers, keeps_going)).transpose()
    }
}

fn read_goal(record: &Record<'_>, column: usize) -> Result<GoalArgument, BadLine> {
    let text = record.value(column);
    text.parse().map_err(|_| Cause::Goal(text.into()).at(record.line))
}
