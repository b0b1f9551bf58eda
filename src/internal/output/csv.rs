//! Gives a table back as CSV, with columns added.

use std::io::{self, Write};

use super::Output;
use crate::internal::input::Row;
use crate::internal::input::cells::is_well_quoted;
use crate::internal::input::error::LineError;
use crate::internal::input::header::Header;

/// Writes cells, each with the separator after it.
pub struct Csv {
    pub separator: u8,
    /// The number of columns for the answer.
    answers: usize,
    has_errors: bool,
}

impl Csv {
    /// Writes the header: the user's own, and then the added columns, under names that are free.
    pub fn start(
        out: &mut Output,
        headings: &Header,
        answers: &[&str],
        has_errors: bool,
    ) -> io::Result<Self> {
        let separator =
            Some(headings.separator).filter(|mark| b";\t".contains(mark)).unwrap_or(b',');
        let csv = Self { separator, answers: answers.len(), has_errors };
        headings.cells.iter().try_for_each(|cell| csv.write_cell(out, cell))?;
        for &name in answers.iter().chain(has_errors.then_some(&"error")) {
            let mut names =
                [name.to_owned()].into_iter().chain((2..).map(|n| format!("{name}_{n}")));
            let free = names.find(|name| !headings.names.contains(name)).unwrap_or_default();
            csv.write_cell(out, free.as_bytes())?;
        }
        out.replace_last(b'\n');
        Ok(csv)
    }

    /// Writes a line that needs no quotes or, if there is none, the row's numbers.
    pub fn write_clean(&self, out: &mut Output, row: Row, line: Option<&[u8]>) -> io::Result<()> {
        let Some(line) = line else {
            return out.numbers(row.into_iter(), self.separator, self.separator);
        };
        out.write_all(line.strip_suffix(b"\r").unwrap_or(line))?;
        out.write_all(&[self.separator])
    }

    pub fn write_cells(&self, out: &mut Output, cells: &[&[u8]]) -> io::Result<()> {
        cells.iter().try_for_each(|cell| self.write_cell(out, cell))
    }

    /// A cell that came quoted stays as it is.
    pub fn write_cell(&self, out: &mut Output, cell: &[u8]) -> io::Result<()> {
        match cell.iter().any(|byte| [self.separator, b'"', b'\n', b'\r'].contains(byte)) {
            true if is_well_quoted(cell) => out.write_all(cell.trim_ascii())?,
            true => write_quoted(out, cell)?,
            false => out.write_all(cell)?,
        }
        out.write_all(&[self.separator])
    }

    /// Ends the line of an answer.
    #[inline]
    pub fn end_line(&self, out: &mut Output) -> io::Result<()> {
        if self.has_errors {
            return out.write_all(b"\n");
        }
        out.replace_last(b'\n');
        Ok(())
    }

    /// Writes the line of a record that is empty, or wrong.
    pub fn write_unanswered(
        &self,
        out: &mut Output,
        cells: &[&[u8]],
        bad: Option<&LineError>,
    ) -> io::Result<()> {
        self.write_cells(out, cells)?;
        out.write_all(&[self.separator].repeat(self.answers))?;
        if let Some(bad) = bad {
            // It starts with "line", so no spreadsheet takes what it quotes for a formula.
            write_quoted(out, bad.to_string().as_bytes())?;
        }
        self.end_line(out)
    }
}

fn write_quoted(out: &mut Output, text: &[u8]) -> io::Result<()> {
    for (index, part) in text.split(|&byte| byte == b'"').enumerate() {
        out.write_all(if index == 0 { b"\"" } else { b"\"\"" })?;
        out.write_all(part)?;
    }
    out.write_all(b"\"")
}
