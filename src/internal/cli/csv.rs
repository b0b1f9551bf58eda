//! Gives a table back as CSV, with columns added.

use std::io::{self, Write};

use super::output::Output;
use crate::internal::rows::cells::is_well_quoted;
use crate::internal::rows::header::Headings;

/// Writes cells, each with the separator or the line end after it.
pub struct Csv {
    /// What stands between the cells.
    pub separator: u8,
    /// The number of the user's columns.
    pub width: usize,
}

impl Csv {
    /// Writes the header: the user's own, and then `added`, under names that are still free.
    pub fn start(out: &mut Output, headings: &Headings, added: &[&str]) -> io::Result<Self> {
        let separator =
            Some(headings.delimiter).filter(|mark| b";\t".contains(mark)).unwrap_or(b',');
        let csv = Self { separator, width: headings.cells.len() };
        csv.cells(out, headings.cells.iter().map(Vec::as_slice))?;
        let free = |name: &&str| -> String {
            let mut names =
                [name.to_string()].into_iter().chain((2..).map(|n| format!("{name}_{n}")));
            names.find(|name| !headings.names.contains(name)).unwrap_or_default()
        };
        let added: Vec<String> = added.iter().map(free).collect();
        writeln!(out, "{}", added.join(&char::from(separator).to_string()))?;
        Ok(csv)
    }

    /// Writes the user's cells. Those that came quoted stay as they are.
    #[inline]
    pub fn cells<'a>(
        &self,
        out: &mut Output,
        cells: impl Iterator<Item = &'a [u8]>,
    ) -> io::Result<()> {
        for cell in cells {
            // `csv_core::Writer` would tell, but it brings 20 KB for parsing floats with it.
            match cell.iter().any(|byte| [self.separator, b'"', b'\n', b'\r'].contains(byte)) {
                true if is_well_quoted(cell) => out.write_all(cell.trim_ascii())?,
                true => write_quoted(out, cell)?,
                false => out.write_all(cell)?,
            }
            out.write_all(&[self.separator])?;
        }
        Ok(())
    }
}

/// Writes any text as one cell.
pub fn write_quoted(out: &mut Output, text: &[u8]) -> io::Result<()> {
    let mut doubled: Vec<u8> = vec![0; 2 * text.len()];
    let (.., length) = csv_core::quote(text, &mut doubled, b'"', b'"', true);
    [b"\"", &doubled[..length], b"\""].into_iter().try_for_each(|part| out.write_all(part))
}
