//! Gives a table back as CSV, with columns added.

use std::io::{self, Write};

use super::buffer::Output;
use crate::common::question::{Query, Row};
use crate::query::input::{
    BYTE_ORDER_MARK, Batch, Cells, Header, LineError, Syntax, is_well_quoted,
};
use crate::table::text::join;
use crate::{Goal, Move};

/// What the input had for some rows.
pub enum Echo<'a> {
    /// Just their numbers.
    Numbers,
    /// Their numbers, and then the amount that each of these queries asks for.
    WithGoals(&'a [Query]),
    /// The records of a batch, from this one on.
    Records(&'a Batch<'a>, usize),
}

/// Writes the user's cells, each with the separator after it, and then those of the answer.
pub struct Csv {
    separator: u8,
    /// The number of the user's own columns, and of those for the answer.
    width: usize,
    answers: usize,
    has_errors: bool,
}

impl Csv {
    /// Writes the header: the user's own, and then the added columns, under names that are free.
    pub fn start(
        out: &mut Output,
        header: &Header,
        answers: &[&str],
        has_errors: bool,
    ) -> io::Result<Self> {
        let separator = match header.syntax.separator() {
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
        let csv = Self { separator, width: header.names.len(), answers: answers.len(), has_errors };
        csv.write_cells(out, &header.cells())?;
        let free = |name: &&str| {
            let mut names =
                [name.to_string()].into_iter().chain((2..).map(|n| format!("{name}_{n}")));
            names.find(|name| !header.names.contains(name)).unwrap_or_default()
        };
        let added = answers.iter().chain(has_errors.then_some(&"error")).map(free);
        writeln!(out, "{}", join(added, &char::from(separator).to_string()))?;
        Ok(csv)
    }

    /// Writes the cells that stand before a row's answer, and moves `echo` on to the next row.
    #[inline(always)]
    pub fn write_echo(&self, out: &mut Output, row: Row, echo: &mut Echo<'_>) -> io::Result<()> {
        let separator = self.separator;
        let numbers = |out: &mut Output| out.numbers(row.into_iter(), separator, separator);
        let (batch, next) = match echo {
            Echo::Numbers => return numbers(out),
            Echo::WithGoals(queries) => {
                let Some(&Query::Jugs(_, Goal::AnyJug(goal))) = queries.split_off_first() else {
                    unreachable!("each row has such a query")
                };
                let [a, b, c] = row;
                return out.numbers([a, b, c, goal].into_iter(), separator, separator);
            }
            Echo::Records(batch, next) => (batch, next),
        };
        let (_, text, is_strict) = batch.record(std::mem::replace(next, *next + 1));
        let mark = batch.header.syntax.separator();
        let has_bare_cells = || !text.iter().any(|byte| b",\" \t".contains(byte));
        match mark {
            b',' | b';' | b'\t' if is_strict => out.write_all(text)?,
            b' ' if is_strict && is_as_written(row, text) => return numbers(out),
            b'|' if is_strict && has_bare_cells() => {
                out.put_each(text.iter().map(|&byte| if byte == mark { separator } else { byte }))?
            }
            _ => return self.write_cells(out, &batch.header.split(text)),
        }
        self.separate(out)
    }

    /// A cell that came quoted stays as it is.
    fn write_cells(&self, out: &mut Output, cells: &Cells<'_>) -> io::Result<()> {
        for cell in cells.padded(self.width) {
            let bare = cell.trim_ascii();
            match cells.syntax {
                syntax if syntax.has_quoting() && is_well_quoted(bare) => out.write_all(bare),
                Syntax::Markdown if bare.contains(&b'|') => {
                    let kept = (0..bare.len()).filter(|&at| !bare[at..].starts_with(b"\\|"));
                    self.write_cell(out, &kept.map(|at| bare[at]).collect::<Vec<u8>>())
                }
                // Between bars, spaces only line up the columns.
                syntax => {
                    self.write_cell(out, if syntax.separator() == b'|' { bare } else { cell })
                }
            }?;
            self.separate(out)?;
        }
        Ok(())
    }

    fn write_cell(&self, out: &mut Output, cell: &[u8]) -> io::Result<()> {
        match cell.iter().any(|byte| [self.separator, b'"', b'\n', b'\r'].contains(byte)) {
            true => write_quoted(out, cell),
            false => out.write_all(cell),
        }
    }

    #[inline(always)]
    pub fn separate(&self, out: &mut Output) -> io::Result<()> {
        out.put(&[self.separator])
    }

    /// Writes the cells `solvable` and `moves`.
    #[inline(always)]
    pub fn write_count(&self, out: &mut Output, moves: Option<u32>) -> io::Result<()> {
        out.put(&[b'0' + u8::from(moves.is_some()), self.separator])?;
        moves.map_or(Ok(()), |moves| out.number(moves))
    }

    /// Writes the cell `steps`.
    pub fn write_steps(&self, out: &mut Output, solution: &[Move]) -> io::Result<()> {
        let quote: &[u8] = if self.separator == b';' && solution.len() > 1 { b"\"" } else { b"" };
        for (index, action) in solution.iter().enumerate() {
            out.put(if index == 0 { quote } else { b"; " })?;
            action.spell(|text| out.put(text))?;
        }
        out.put(quote)
    }

    /// Writes a JSON array. Spreadsheets would take `99 100` for one number, and `8 9 10` for a date.
    #[inline(always)]
    pub fn write_list(&self, out: &mut Output, items: impl Iterator<Item = u32>) -> io::Result<()> {
        let is_quoted = self.separator == b',';
        if is_quoted { out.put(b"\"[") } else { out.put(b"[") }?;
        out.numbers(items, b',', b']')?;
        if is_quoted { out.put(b"\"") } else { Ok(()) }
    }

    /// Ends a line that has no error.
    #[inline]
    pub fn end_line(&self, out: &mut Output) -> io::Result<()> {
        if self.has_errors { out.put(&[self.separator, b'\n']) } else { out.put(b"\n") }
    }

    /// Writes the line of a record that is empty, or wrong.
    pub fn write_unanswered(
        &self,
        out: &mut Output,
        cells: &Cells<'_>,
        bad: Option<&LineError>,
    ) -> io::Result<()> {
        self.write_cells(out, cells)?;
        out.write_all(&[self.separator].repeat(self.answers - 1))?;
        let Some(bad) = bad else { return self.end_line(out) };
        self.separate(out)?;
        // It starts with "line", so no spreadsheet takes what it quotes for a formula.
        write_quoted(out, bad.to_string().as_bytes())?;
        out.put(b"\n")
    }
}

/// Whether a line of just these numbers is as they would be written. Above 999, it says no.
fn is_as_written([a, b, c]: Row, line: &[u8]) -> bool {
    let digits = |number: u32| 1 + usize::from(number > 9) + usize::from(number > 99);
    line.len() == digits(a) + digits(b) + digits(c) + 2
}

fn write_quoted(out: &mut Output, text: &[u8]) -> io::Result<()> {
    for (index, part) in text.split(|&byte| byte == b'"').enumerate() {
        out.write_all(if index == 0 { b"\"" } else { b"\"\"" })?;
        out.write_all(part)?;
    }
    out.write_all(b"\"")
}
