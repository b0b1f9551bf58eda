//! The names of a table's columns, and how its records are laid out.

use super::cells::{Cells, Syntax};
use super::columns::{ColumnSpec, column_name};
use super::error::RowError;
use super::lines::Line;
use crate::table::text::escape;

/// What `sniff` finds.
#[derive(Default)]
pub struct Header {
    pub(super) text: Vec<u8>,
    /// The length of a `#` and a space at the start of that, by which it could pass for a comment.
    pub(super) hash: usize,
    pub(crate) names: Vec<String>,
    /// Where the three numbers are, and the other columns that are read.
    pub(super) columns: [usize; 3],
    pub(crate) others: Vec<usize>,
    pub(crate) syntax: Syntax,
    /// Whether each number has a line of its own.
    pub(super) is_single: bool,
    /// Its line, or `None` if the input has no header.
    pub(crate) line: Option<Line>,
    pub(crate) has_byte_order_mark: bool,
    /// Whether Excel's `sep=` stood above it.
    pub(crate) has_separator_line: bool,
}

impl Header {
    /// For rows that have no header.
    pub fn implied(names: &[String]) -> Self {
        let (text, names) = (names.join(" ").into_bytes(), names.to_vec());
        Self { text, names, columns: [0, 1, 2], ..Self::default() }
    }

    /// The header that these cells are, if they have all three names.
    pub(super) fn read(cells: &Cells<'_>, spec: &ColumnSpec, line: Line) -> Option<Self> {
        let names = cells.values().map(|value| column_name(&value.replace("\"\"", "\"")));
        let names: Vec<String> = names.collect();
        let [a, b, c] = spec.names.each_ref().map(|name| places(&names, name).first().copied());
        let others = spec.others.iter().flat_map(|name| places(&names, name)).collect();
        let (columns, text, syntax) = ([a?, b?, c?], cells.text.to_vec(), cells.syntax);
        // Below `# columns: goal, a, b, c`, the goals would go unread.
        spec.others.iter().all(|name| !names[0].ends_with(&format!(": {name}"))).then_some(())?;
        Some(Self { text, names, columns, others, syntax, line: Some(line), ..Self::default() })
    }

    /// The headings, as they were written. Only a name that is read loses the `#` before it.
    pub(crate) fn cells(&self) -> Cells<'_> {
        let syntax = self.line.map_or(Syntax::Spaces, |_| self.syntax);
        let mut cells = Cells { text: &self.text, ..syntax.split(&self.text[self.hash..]) };
        if self.hash > 0 && !self.reads(0) {
            cells.cells[0] = &self.text[..self.hash + cells.cells[0].len()];
        }
        cells
    }

    pub(crate) fn reads(&self, column: usize) -> bool {
        self.columns.contains(&column) || self.others.contains(&column)
    }

    /// Whether a line is just the three numbers, so that it may have any separator, and a comment.
    pub(super) fn is_bare(&self) -> bool {
        self.names.len() == 3 && self.syntax.has_quoting()
    }

    pub(super) fn reads_all(&self) -> bool {
        self.names.len() == 3 + self.others.len()
    }

    /// Where the column with this name is, if there is one. There must not be two.
    pub(crate) fn column(&self, name: &str) -> Result<Option<usize>, RowError> {
        let columns = places(&self.names, name);
        let twice = || format!("the header names column {} twice", escape(name.as_bytes()));
        if columns.len() > 1 { Err(RowError::Other(twice())) } else { Ok(columns.first().copied()) }
    }
}

/// The columns that have this name or, if none has, that have it between marks or stray bytes.
fn places(names: &[String], name: &str) -> Vec<usize> {
    let is_exact = names.iter().any(|other| other == name);
    let is_stray = |char: char| !is_exact && !char.is_alphanumeric();
    (0..names.len()).filter(|&column| names[column].trim_matches(is_stray) == name).collect()
}
