//! Gives a table back as CSV, with columns added.

use std::io::{self, Write};

use super::Output;
use crate::internal::input::{BYTE_ORDER_MARK, Cells, Header, LineError, Row, is_well_quoted};

/// What the input had for some rows.
pub enum Echo<'a> {
    /// A line with no quotes for each or, if there are no lines, just its numbers.
    Lines(&'a [u8]),
    /// The record of a single row.
    Cells(&'a Cells),
}

/// Writes cells, each with the separator after it.
pub struct Csv {
    pub separator: u8,
    input_separator: u8,
    /// The number of the user's own columns, and of those for the answer.
    width: usize,
    answers: usize,
    has_errors: bool,
}

impl Csv {
    /// Writes the header: the user's own, and then the added columns, under names that are free.
    #[cold]
    pub fn start(
        out: &mut Output,
        header: &Header,
        answers: &[&str],
        has_errors: bool,
    ) -> io::Result<Self> {
        let separator = match header.separator {
            separator @ (b';' | b'\t') => separator,
            b'|' if header.has_separator_line => b'|',
            _ => b',',
        };
        // Excel needs each of these to read the file as it was meant.
        if header.has_byte_order_mark {
            out.write_all(BYTE_ORDER_MARK)?;
        }
        if header.has_separator_line {
            writeln!(out, "sep={}", char::from(separator))?;
        }
        let csv = Self {
            separator,
            input_separator: header.separator,
            width: header.names.len(),
            answers: answers.len(),
            has_errors,
        };
        csv.write_cells(out, &header.cells)?;
        for &name in answers.iter().chain(has_errors.then_some(&"error")) {
            let mut names =
                [name.to_owned()].into_iter().chain((2..).map(|n| format!("{name}_{n}")));
            let free = names.find(|name| !header.names.contains(name)).unwrap_or_default();
            csv.write_cell(out, free.as_bytes())?;
        }
        out.replace_last(b'\n');
        Ok(csv)
    }

    /// Writes the cells that stand before a row's answer, and moves `echo` on to the next row.
    #[inline]
    pub fn write_echo(&self, out: &mut Output, row: Row, echo: &mut Echo<'_>) -> io::Result<()> {
        match echo {
            Echo::Cells(cells) => self.write_cells(out, cells),
            Echo::Lines([]) => out.numbers(row.into_iter(), self.separator, self.separator),
            Echo::Lines(lines) => {
                let (line, rest) = lines.split_at(memchr::memchr(b'\n', lines).unwrap_or(0));
                *lines = &rest[1..];
                self.write_line(out, line.strip_suffix(b"\r").unwrap_or(line))
            }
        }
    }

    fn write_line(&self, out: &mut Output, line: &[u8]) -> io::Result<()> {
        if self.input_separator != self.separator || self.separator == b'|' {
            let mut cells = line.split(|&byte| byte == self.input_separator);
            return cells.try_for_each(|cell| self.write_cell(out, cell.trim_ascii()));
        }
        out.write_all(line)?;
        out.put(&[self.separator])
    }

    fn write_cells(&self, out: &mut Output, cells: &Cells) -> io::Result<()> {
        cells.padded(self.width).try_for_each(|cell| self.write_cell(out, cell))
    }

    /// A cell that came quoted stays as it is.
    pub fn write_cell(&self, out: &mut Output, cell: &[u8]) -> io::Result<()> {
        match cell.iter().any(|byte| [self.separator, b'"', b'\n', b'\r'].contains(byte)) {
            true if is_well_quoted(cell) => out.write_all(cell.trim_ascii())?,
            true => write_quoted(out, cell)?,
            false => out.write_all(cell)?,
        }
        out.put(&[self.separator])
    }

    /// Writes a JSON array. Spreadsheets would take `99 100` for one number, and `8 9 10` for a date.
    #[inline(always)]
    pub fn write_list(&self, out: &mut Output, items: impl Iterator<Item = u32>) -> io::Result<()> {
        let is_quoted = self.separator == b',';
        if is_quoted { out.put(b"\"[") } else { out.put(b"[") }?;
        out.numbers(items, b',', b']')?;
        if is_quoted { out.put(b"\",") } else { out.put(&[self.separator]) }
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
        cells: &Cells,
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
