//! Makes the best of what stands at the top of the input: a layout to follow, or a refusal.

use super::cells::{of_line, unquoted};
use super::columns::ColumnSpec;
use super::comment::before_comment;
use super::error::{LineError, RowError};
use super::header::{Header, lacking, shown_as};
use super::{Span, plain, single};
use crate::number::is_number;
use crate::text::escape;

/// How to read the records.
pub struct Dialect {
    pub headings: Header,
    pub header: HeaderKind,
}

/// Where the headings come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HeaderKind {
    Line,
    Comment,
    None,
    /// There is none, and a row takes three lines.
    NoneAndSingles,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    pub number: u64,
    pub start: usize,
}

/// A line that names the columns. It may yet turn out to be a title, or a mere comment.
pub struct Candidate {
    pub headings: Header,
    pub is_comment: bool,
    /// Whether it names them with any `#` that it has, unlike `# c,b,a`.
    pub is_literal: bool,
    pub number: u64,
    /// From its start to that of the line after it.
    pub lines: Span,
}

/// The lines that bear on the layout, in their order.
#[derive(Default)]
pub struct Top<'a> {
    /// A title above a comment, which is one only if that turns out to be the header.
    pub excused: Option<Line<'a>>,
    pub candidate: Option<Candidate>,
    /// Lines of text. With no header below them, they are wrong rows at best.
    pub titles: Vec<Line<'a>>,
    /// The first line that can only be a record.
    pub record: Option<Line<'a>>,
}

impl Top<'_> {
    pub fn is_empty(&self) -> bool {
        self.excused.is_none() && self.candidate.is_none() && self.titles.is_empty()
    }

    /// The header so far, unless it is a comment.
    pub fn header(&self) -> Option<&Header> {
        self.candidate.as_ref().filter(|it| !it.is_comment).map(|it| &it.headings)
    }

    /// The layout, and where the records begin. That is `end` if no line says otherwise.
    pub fn settle(self, wanted: &ColumnSpec, end: usize) -> Result<(Dialect, usize), LineError> {
        let first = self.titles.first().or(self.record.as_ref());
        if self.header().is_none() && self.titles.iter().any(|line| !may_be_row(line.text, wanted))
        {
            return Err(self.refusal(wanted));
        }
        if let Some(it) = &self.candidate {
            let (header, separator) = match it.is_comment {
                true => (HeaderKind::Comment, it.fit(first.map_or("", |line| line.text))),
                false => (HeaderKind::Line, Some(it.headings.separator)),
            };
            if let Some(separator) = separator {
                let names: Vec<String> =
                    wanted.names.iter().chain(&wanted.extra).cloned().collect();
                it.headings.check(&names).map_err(|cause| cause.at(it.number))?;
                return Ok((
                    Dialect { headings: Header { separator, ..it.headings.clone() }, header },
                    it.lines.end,
                ));
            }
        }
        if self.excused.is_some()
            || first.is_some() && (wanted.needs_header || wanted.extra.is_some())
        {
            return Err(self.refusal(wanted));
        }
        let right =
            self.record.as_ref().filter(|it| plain::numbers(it.text, b' ', false).is_some());
        let (header, separator) = match first {
            Some(line) if single::number(line.text).is_some() => (HeaderKind::NoneAndSingles, b','),
            Some(line) => (HeaderKind::None, separator_of_row(right.unwrap_or(line).text, b' ')),
            None => (HeaderKind::None, b','),
        };
        let layout = Dialect { headings: Header::implied(&wanted.names, separator), header };
        Ok((layout, first.map_or(end, |line| line.start)))
    }

    /// For a top with no header, which needs one. The last title with cells may be meant as that.
    fn refusal(&self, wanted: &ColumnSpec) -> LineError {
        let names = |line: &Line<'_>| -> Vec<String> {
            values(line.text).filter(|name| !name.is_empty()).map(str::to_owned).collect()
        };
        let meant = self
            .titles
            .iter()
            .rev()
            .chain(&self.record)
            .find(|line| names(line).len() >= 3 && !may_be_row(line.text, wanted));
        let names =
            meant.filter(|line| !plain::is_numbers(line.text)).map(names).unwrap_or_default();
        let title = self
            .titles
            .iter()
            .find(|line| !may_be_row(line.text, wanted))
            .or(self.excused.as_ref());
        let remedy = match names.concat() {
            all if names.len() != 3 || all.len() > 100 => "X,Y,Z".to_owned(),
            all if all.chars().all(|char| char.is_alphanumeric() || char == '_') => names.join(","),
            _ => format!("'{}'", escape(names.join(",").as_bytes())),
        };
        match (title, meant) {
            (Some(title), _) if title.text.contains('\0') => RowError::NotText.at(title.number),
            (_, Some(line)) if wanted.needs_header && !names.is_empty() => {
                let names: Vec<String> = names.iter().map(|name| name.to_lowercase()).collect();
                lacking(&names, &wanted.names).at(line.number)
            }
            (Some(title), _) => {
                RowError::NoHeader { title: title.text.into(), names: wanted.listed(), remedy }
                    .at(title.number)
            }
            (None, _) => RowError::NoSuchColumn(wanted.listed()).at(self
                .titles
                .first()
                .or(self.record.as_ref())
                .map_or(1, |line| line.number)),
        }
    }
}

impl Candidate {
    /// For a comment: the separator of the first record, if that makes the comment its header.
    pub fn fit(&self, line: &str) -> Option<u8> {
        let Header { columns, separator, ref names, .. } = self.headings;
        if !self.headings.is_sheet() {
            // `8,,` has the header's cells, so it is a wrong row, and not a third of one.
            let is_single = columns == [0, 1, 2]
                && single::number(line).is_some()
                && of_line(before_comment(line), separator).len() < names.len();
            return (!is_single).then(|| separator_of_row(line, separator));
        }
        let fits = |&mark: &u8| {
            let cells = of_line(before_comment(line), mark);
            let is_number =
                |&column: &usize| cells.get(column).is_some_and(|cell| is_number(unquoted(cell)));
            cells.len() == names.len() && columns.iter().any(is_number)
                || self.is_literal && mark == separator && columns.iter().all(is_number)
        };
        [separator, plain::separator_of(line, separator), b' '].into_iter().find(fits)
    }
}

fn separator_of_row(line: &str, usual: u8) -> u8 {
    let found = plain::numbers(line, usual, false).map(|(separator, _)| separator);
    shown_as(found.unwrap_or_else(|| plain::separator_of(line, usual)), line)
}

fn values(line: &str) -> impl Iterator<Item = &str> {
    plain::filled(of_line(line, plain::separator_of(line, b','))).into_iter().map(unquoted)
}

/// Whether some text is more like a wrong row than a title, or a header with other names.
fn may_be_row(line: &str, wanted: &ColumnSpec) -> bool {
    let has_data = values(line).any(is_number) || line.trim_start().starts_with('#');
    !line.contains('\0') && (wanted.is_typed || has_data && values(line).count() <= 3)
}
