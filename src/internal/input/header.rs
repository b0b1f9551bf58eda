//! Recognises a line that names the columns.

use super::buffer::Text;
use super::cells::{self, MARKS, of_line, span_of, unquoted};
use super::comment::{is_comment, is_data};
use super::error::RowError;
use super::{Span, plain};
use crate::text::{Excerpt, escape, join_with_and};

/// The columns of the input. If it has no header, they are the three that are wanted.
#[derive(Clone)]
pub struct Header {
    /// As written.
    pub cells: Vec<Vec<u8>>,
    /// Unquoted, in lower case.
    pub names: Vec<String>,
    /// Where the three numbers are.
    pub columns: [usize; 3],
    /// What stands between the cells.
    pub separator: u8,
}

/// The text ends within a quoted heading.
pub(super) struct Incomplete;

impl Header {
    /// For rows with no header.
    pub fn implied(names: &[String; 3], separator: u8) -> Self {
        let cells = names.iter().map(|name| name.as_bytes().to_vec()).collect();
        Self { cells, names: names.to_vec(), columns: [0, 1, 2], separator }
    }

    /// The header that starts with `line`, if it is one, and its end. It may go on as far as
    /// `limit`. `declared` is the separator to try first.
    pub(super) fn find(
        text: Text<'_>,
        (line, limit): (&Span, usize),
        wanted: &[String; 3],
        declared: Option<u8>,
    ) -> Result<Option<(Self, usize)>, Incomplete> {
        let (first, rest) = (&text.tidy[line.clone()], &text.tidy[line.start..limit]);
        let may_go_on = !text.is_last && rest.len() <= super::MAX_LINE;
        let split = |separator: u8| {
            let mut spans: Vec<Span> = Vec::new();
            let end = match cells::split(rest, separator, true, &mut spans) {
                Err(open) if open.may_go_on && may_go_on => return Err(Incomplete),
                end => end.ok(),
            };
            let cells: Vec<&str> = spans.into_iter().map(|cell| &rest[cell]).collect();
            Ok(end.and_then(|end| {
                Some((Self::new(text, &cells, separator, wanted)?, line.start + end))
            }))
        };
        for separator in declared.into_iter().filter(|&mark| mark != b' ').chain(MARKS) {
            if let Some(found) = split(separator)? {
                return Ok(Some(found));
            }
        }
        let bare: Vec<&str> = plain::words(first).take(4).collect();
        let separator = shown_as(plain::separator_of(first, b' '), first);
        match Self::new(text, &bare, separator, wanted).filter(|_| bare.len() == 3) {
            Some(headings) => Ok(Some((headings, line.end))),
            // Neither `# a b c` nor `Jug A;Jug B;Jug C` has a column for each word.
            None if is_comment(first)
                || MARKS.iter().any(|&mark| of_line(first, mark).len() >= 3) =>
            {
                Ok(None)
            }
            None => Ok(split(b' ')?.filter(|(headings, _)| headings.check(wanted).is_ok())),
        }
    }

    fn new(text: Text<'_>, cells: &[&str], separator: u8, wanted: &[String; 3]) -> Option<Self> {
        let names: Vec<String> = cells
            .get(2)
            .map(|_| cells.iter().map(|cell| unquoted(cell).to_lowercase()).collect())?;
        let column = |place: usize| names.iter().position(|name| *name == wanted[place]);
        let columns = [column(0)?, column(1)?, column(2)?];
        let cells = cells.iter().map(|cell| text.raw[span_of(cell, text.tidy)].to_vec()).collect();
        Some(Self { cells, names, columns, separator })
    }

    /// Refuses headings that do not have each of these names once.
    pub(super) fn check(&self, wanted: &[String]) -> Result<(), RowError> {
        let count = |wanted: &String| self.names.iter().filter(|&name| name == wanted).count();
        match wanted.iter().find(|name| count(name) > 1) {
            Some(name) => Err(RowError::RepeatedColumn(escape(name.as_bytes()))),
            None if wanted.iter().any(|name| count(name) == 0) => Err(lacking(&self.names, wanted)),
            None => Ok(()),
        }
    }

    /// Whether there are other columns, or a declared separator that a loose row cannot have.
    pub(super) fn is_sheet(&self) -> bool {
        self.names.len() > 3 || self.separator != b' ' && !MARKS.contains(&self.separator)
    }

    /// Whether a line below these headings is a comment. In a first column of text, `#` is text if
    /// the line has data beside it, or if it starts a label such as `#2`.
    #[inline]
    pub(super) fn is_comment(&self, line: &str) -> bool {
        let is_indent = |char: char| {
            char == ' ' || char == '\t' && (self.separator != b'\t' || !self.is_sheet())
        };
        line.trim_start_matches(is_indent).starts_with('#') && is_comment(line) && {
            let cells = of_line(line, self.separator);
            let is_label = |cell: &str| {
                cell.trim()[1..].parse::<u64>().is_ok() && cells.len() == self.names.len()
            };
            let is_failed = |cell: &str| {
                let others = self.columns.iter().filter(|&&column| column > 0);
                cell.trim()[1..].starts_with(char::is_alphabetic)
                    && self.separator == b' '
                    && others
                        .map(|&column| cells.get(column))
                        .all(|cell| cell.is_some_and(|cell| is_data(cell)))
            };
            match self.columns.contains(&0) {
                true => !(self.is_sheet() && is_failed(cells[0])),
                false => !is_label(cells[0]) && !cells[1..].iter().any(|cell| is_data(cell)),
            }
        }
    }
}

/// Spaces that include a tab are given back as a tab.
pub(super) fn shown_as(separator: u8, line: &str) -> u8 {
    if separator == b' ' && line.trim().contains('\t') { b'\t' } else { separator }
}

/// What to say of a header with these names, which lacks some that are wanted.
pub(super) fn lacking(names: &[String], wanted: &[String]) -> RowError {
    const MAX_SHOWN: usize = 20;
    let missing =
        wanted.iter().filter(|name| !names.contains(name)).map(|name| escape(name.as_bytes()));
    let shown = names.iter().take(MAX_SHOWN).map(|name| Excerpt::from(name.as_str()).to_string());
    let more = (names.len() > MAX_SHOWN).then(|| "more".to_owned());
    RowError::NoSuchHeading {
        missing: join_with_and(missing),
        names: join_with_and(shown.chain(more)),
    }
}
