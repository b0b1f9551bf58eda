//! Recognises a line that names the columns.

use super::Span;
use super::cells::{Splitter, unquoted};
use super::comment::is_comment;
use super::error::Cause;
use super::lines::Lines;
use super::loose::Split;
use super::wanted::Wanted;
use crate::internal::words::escape::escaped;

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
    pub fn implied(names: &[String; 3], delimiter: u8) -> Self {
        let cells = names.iter().map(|name| name.as_bytes().to_vec()).collect();
        Self { cells, names: names.to_vec(), columns: [0, 1, 2], delimiter }
    }

    /// The header that starts with `line`, if it is one. `declared` is from a `sep=` line.
    pub(super) fn find(
        lines: &mut Lines<'_>,
        line: &Span,
        wanted: &Wanted,
        declared: Option<u8>,
    ) -> Option<Self> {
        let delimited = |lines: &mut Lines<'_>, delimiter: u8| {
            let (mark, mut cells) = (lines.mark(), Vec::<Span>::new());
            let split = Splitter::new(delimiter).split(lines, line.clone(), &mut cells);
            let headings = split.ok().and_then(|()| Self::new(lines, &cells, delimiter, wanted));
            headings.or_else(|| {
                lines.rewind(mark);
                None
            })
        };
        let bare = |lines: &Lines<'_>| {
            let split = Split::new(lines.text(line), false);
            let cells = split.cells.iter().filter(|cell| !unquoted(cell).is_empty());
            let cells: Vec<Span> = cells.map(|cell| lines.span(cell)).collect();
            Self::new(lines, &cells, split.separator, wanted).filter(|_| cells.len() == 3)
        };
        // `# a b c` is not a header with a column called `#`.
        let may_be_spaced = !is_comment(lines.text(line));
        (declared.iter().chain(&DELIMITERS[..4]).find_map(|&mark| delimited(lines, mark)))
            .or_else(|| bare(lines))
            .or_else(|| may_be_spaced.then(|| delimited(lines, b' '))?)
    }

    /// Like `find`, but an open quote does not make it wait for more lines.
    pub(super) fn find_within(
        lines: &Lines<'_>,
        text: &Span,
        wanted: &Wanted,
        declared: Option<u8>,
    ) -> Option<Self> {
        Self::find(&mut lines.detached(text), &(0..text.len()), wanted, declared)
    }

    fn new(lines: &Lines<'_>, cells: &[Span], delimiter: u8, wanted: &Wanted) -> Option<Self> {
        let name = |cell: &Span| unquoted(lines.text(cell)).to_lowercase();
        let column = |wanted: &String| cells.iter().position(|cell| name(cell) == *wanted);
        let [a, b, c] = &wanted.names;
        let (columns, names) =
            ([column(a)?, column(b)?, column(c)?], cells.iter().map(name).collect());
        let cells = cells.iter().map(|cell| lines.raw[cell.clone()].to_vec()).collect();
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
