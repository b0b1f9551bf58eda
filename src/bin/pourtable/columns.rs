//! The columns that `--csv` adds.

use std::io::{self, Write};

use pourtable::internal::cli::csv::{Csv, write_quoted};
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::cli::output::Output;
use pourtable::internal::rows::Row;
use pourtable::internal::rows::error::BadLine;
use pourtable::internal::rows::header::Headings;
use pourtable::internal::rows::reader::{Batch, Record};

use crate::answer::Query;

pub struct Columns {
    csv: Csv,
    /// The number of columns for the answer.
    answers: usize,
    has_error: bool,
}

impl Columns {
    /// Writes the header.
    pub fn start(
        out: &mut Output,
        headings: &Headings,
        answers: &[&str],
        has_error: bool,
    ) -> io::Result<Self> {
        let added = [answers, &["error"][..usize::from(has_error)]].concat();
        Ok(Self { csv: Csv::start(out, headings, &added)?, answers: answers.len(), has_error })
    }

    /// Writes a row whose cells are just its numbers, and its answer.
    pub fn write_clean(&self, out: &mut Output, query: Query<'_>, row: Row) -> Result<(), Failure> {
        self.write(out, query, row, &|out| {
            if let Query::Tap(_, Some(goal)) = query {
                let cells = [row[0].to_string(), row[1].to_string(), goal.to_owned()];
                return self.csv.cells(out, cells.iter().map(String::as_bytes));
            }
            row.into_iter().try_for_each(|number| out.number(number, self.csv.separator))
        })
    }

    /// Writes clean rows and their answers.
    pub fn write_batch(
        &self,
        out: &mut Output,
        query: Query<'_>,
        batch: &Batch,
    ) -> Result<(), Failure> {
        let (mut ends, mut start) = (memchr::memchr_iter(b'\n', &batch.lines), 0);
        batch.rows.iter().try_for_each(|&row| {
            let Some(end) = ends.next() else { return self.write_clean(out, query, row) };
            let line = &batch.lines[std::mem::replace(&mut start, end + 1)..end];
            self.write(out, query, row, &|out| {
                out.write_all(line.strip_suffix(b"\r").unwrap_or(line))?;
                out.write_all(&[self.csv.separator])
            })
        })
    }

    /// Writes a record and the answer to its row.
    pub fn write_record(
        &self,
        out: &mut Output,
        query: Query<'_>,
        row: Row,
        record: &Record<'_>,
    ) -> Result<(), Failure> {
        self.write(out, query, row, &|out| self.csv.cells(out, record.cells(self.csv.width)))
    }

    /// Writes a record that is empty, or wrong.
    pub fn write_unanswered(
        &self,
        out: &mut Output,
        record: &Record<'_>,
        bad: Option<&BadLine>,
    ) -> io::Result<()> {
        self.csv.cells(out, record.cells(self.csv.width))?;
        out.write_all(
            &[self.csv.separator].repeat(self.answers - 1 + usize::from(self.has_error)),
        )?;
        if let Some(bad) = bad {
            // It starts with "line", so no spreadsheet takes what it quotes for a formula.
            write_quoted(out, bad.to_string().as_bytes())?;
        }
        out.write_all(b"\n")
    }

    /// The lookup comes first, so that a damaged table leaves no half of a line.
    fn write(
        &self,
        out: &mut Output,
        query: Query<'_>,
        row @ [a, b, c]: Row,
        write_cells: &dyn Fn(&mut Output) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let separator = self.csv.separator;
        let end = if self.has_error { separator } else { b'\n' };
        if let Query::Amounts(table) = query {
            let amounts = table.amounts(a, b, c)?;
            write_cells(out)?;
            out.numbers(amounts, b' ', if self.answers > 1 { separator } else { end })?;
            if self.answers > 1 {
                for (amount, pours) in table.pour_counts(a, b, c)? {
                    out.number(pours, if amount == c { end } else { b' ' })?;
                }
            }
        } else {
            let moves = query.moves(row)?;
            write_cells(out)?;
            out.write_all(&[b'0' + u8::from(moves.is_some()), separator])?;
            match moves {
                Some(moves) => out.number(moves, end)?,
                None => out.write_all(&[end])?,
            }
        }
        Ok(if self.has_error { out.write_all(b"\n") } else { Ok(()) }?)
    }
}
