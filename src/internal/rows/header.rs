//! Recognises a line that names the columns.

use std::ops::Range;

use super::cells::{Splitter, unquoted};
use super::comment::is_comment;
use super::error::Cause;
use super::lines::Text;
use super::loose::Split;
use super::wanted::Wanted;
use crate::internal::escape::escaped;

/// In the order in which they are tried.
pub(super) const DELIMITERS: [u8; 5] = *b",;\t| ";

/// The columns of the input. If it has no header, they are the three that are wanted.
#[derive(Clone)]
pub struct Headings {
    /// As written.
    pub cells: Vec<Vec<u8>>,
    /// Unquoted, in lower case.
    pub names: Vec<String>,
    /// Where the three numbers are.
    pub columns: [usize; 3],
    /// What stands between the cells.
    pub delimiter: u8,
}

impl Headings {
    /// For rows with no header.
    pub fn implied(wanted: &Wanted, delimiter: u8) -> Self {
        let cells = wanted.names.iter().map(|name| name.as_bytes().to_vec()).collect();
        Self { cells, names: wanted.names.to_vec(), columns: [0, 1, 2], delimiter }
    }

    /// The header that `text` is, if it is one. `declared` is the delimiter from a `sep=` line.
    pub(super) fn find(mut text: Text, wanted: &Wanted, declared: Option<u8>) -> Option<Self> {
        let delimited = |text: &mut Text, delimiter: u8| {
            let cells = Splitter::new(delimiter).split_whole(text)?;
            Self::new(text, &cells, delimiter, wanted)
        };
        let bare = |text: &Text| {
            let split = Split::new(&text.tidy, false);
            let cells: [&str; 3] = split.cells.try_into().ok()?;
            Self::new(text, &cells.map(|cell| text.span(cell)), split.separator, wanted)
        };
        let mut marks = declared.iter().chain(&DELIMITERS[..4]);
        (marks.find_map(|&mark| delimited(&mut text, mark)))
            .or_else(|| bare(&text))
            // `# a b c` is not a header with a column called `#`.
            .or_else(|| delimited(&mut text, b' ').filter(|_| !is_comment(&text.tidy)))
    }

    fn new(text: &Text, cells: &[Range<usize>], delimiter: u8, wanted: &Wanted) -> Option<Self> {
        let name = |cell: &Range<usize>| unquoted(&text.tidy[cell.clone()]).to_lowercase();
        let column = |wanted: &String| cells.iter().position(|cell| name(cell) == *wanted);
        let [a, b, c] = &wanted.names;
        let columns = [column(a)?, column(b)?, column(c)?];
        let names = cells.iter().map(name).collect();
        let cells = cells.iter().map(|cell| text.raw[cell.clone()].to_vec()).collect();
        Some(Self { cells, names, columns, delimiter })
    }

    /// The one column of this name.
    pub fn column(&self, name: &str) -> Result<usize, Cause> {
        let mut found = (0..self.names.len()).filter(|&column| self.names[column] == name);
        match (found.next(), found.next()) {
            (Some(column), None) => Ok(column),
            (Some(_), Some(_)) => Err(Cause::RepeatedColumn(escaped(name.as_bytes()))),
            (None, _) => Err(Cause::NoSuchColumn(escaped(name.as_bytes()))),
        }
    }

    /// Whether there are other columns, or a declared delimiter that a loose row cannot have.
    pub(super) fn is_sheet(&self) -> bool {
        self.names.len() > 3 || !DELIMITERS.contains(&self.delimiter)
    }
}
