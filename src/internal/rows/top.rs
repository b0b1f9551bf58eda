//! Reads the top of the input until it shows the layout, and goes back to where the records start.

use std::ops::Range;

use super::LONGEST;
use super::cells::{MARKS, is_separator, unquoted};
use super::comment::{is_comment, uncommented};
use super::error::{BadLine, Cause, ReadError};
use super::header::{DELIMITERS, Headings};
use super::lines::{Lines, Mark, Text};
use super::loose::Split;
use super::sheet::Sheet;
use super::wanted::Wanted;
use crate::internal::escape::escaped;

/// How far below the first line of text its header may be.
const HEADER_REACH: u64 = 20;

/// What the top shows.
pub enum Start {
    /// A header, and whether it was a comment.
    Header(Headings, bool),
    /// Three numbers a line, with this between those of the first.
    Rows(u8),
    /// One number a line.
    Singles,
}

/// A header with other columns. It may also be a title or a comment, until a row fits it.
struct Candidate {
    headings: Headings,
    sheet: Sheet,
    below: Mark,
    /// `#,a,b,c` is no comment, but `# of case,a,b,c` may be.
    may_be_comment: bool,
}

#[derive(Default)]
struct Top {
    /// The lines that may have to be read again.
    held: Text,
    candidate: Option<Candidate>,
    /// Above the first line of text since the candidate.
    titles: Option<Mark>,
    /// Why those lines cannot be taken for wrong rows, if no header follows them.
    refusal: Option<BadLine>,
    /// Above a line with an open quote, which may start a header.
    unclosed: Option<Mark>,
    /// The last comment, less its `#`.
    comment: Text,
    /// From Excel's `sep=` line.
    declared: Option<u8>,
}

pub fn find_start(lines: &mut Lines<'_>, wanted: &Wanted) -> Result<Start, ReadError> {
    let mut top = Top::default();
    loop {
        if top.candidate.is_none() && top.titles.is_none() && top.unclosed.is_none() {
            top.held.truncate(0);
        }
        let above = lines.mark(&top.held);
        let Some(line) = lines.append(&mut top.held)? else {
            return top.settle(lines, above, b',');
        };
        if let Some(start) = top.examine(line, above, lines, wanted)? {
            return Ok(start);
        }
        let is_out_of_reach =
            |first: Mark| wanted.is_typed || lines.line > first.line + HEADER_REACH;
        if top.held.raw.len() > 2 * LONGEST {
            top.candidate.take_if(|candidate| candidate.may_be_comment);
            top.unclosed = None;
        }
        if top.titles.is_some_and(is_out_of_reach)
            || top.held.raw.len() > 2 * LONGEST && top.has_header()
        {
            return top.settle(lines, above, b',');
        }
    }
}

impl Top {
    fn has_header(&self) -> bool {
        self.candidate.as_ref().is_some_and(|candidate| !candidate.may_be_comment)
    }

    fn examine(
        &mut self,
        range: Range<usize>,
        above: Mark,
        lines: &mut Lines<'_>,
        wanted: &Wanted,
    ) -> Result<Option<Start>, ReadError> {
        let line = self.held.slice(range.clone());
        let text = line.tidy.as_str();
        let split = Split::new(text, false);
        let numbers = split.numbers();
        if !self.has_header()
            && numbers.contains(&true)
            && let Some(headings) = self.commented(&line, wanted)
        {
            lines.rewind(&mut self.held, above);
            return Ok(Some(Start::Header(headings, true)));
        }
        if let Some(candidate) = &mut self.candidate {
            let is_skipped = candidate.sheet.is_comment(text) || text.chars().all(is_separator);
            // With a digit it may be a wrong row, which a later header must not excuse.
            let is_row = !candidate.may_be_comment
                && self.titles.is_none()
                && text.contains(|char: char| char.is_ascii_digit());
            if !is_skipped
                && (is_row || candidate.sheet.fit(self.held.slice(range.clone())).is_some())
            {
                candidate.may_be_comment = false;
                return self.settle(lines, above, b',').map(Some);
            }
            if is_skipped && !candidate.may_be_comment {
                return Ok(None);
            }
            self.candidate.take_if(|candidate| candidate.may_be_comment && !is_skipped);
        }

        let header = self.header(range.clone(), above, wanted);
        // A row is never skipped, so no header can excuse the text above it.
        let is_row = matches!(numbers[..], [true, true] | [true, true, _] | [true, true, true, ..]);
        if is_row && !(wanted.needs_header && header.is_some()) {
            return self.settle(lines, above, split.separator).map(Some);
        }
        if numbers == [true] && split.cells.len() == 1 && self.titles.is_none() {
            lines.rewind(&mut self.held, above);
            return Ok(Some(Start::Singles));
        }
        if is_comment(text) {
            self.comment = line.slice(line.span(text.trim_start_matches(['#', ' ', '\t'])));
        }
        if let Some(headings) = header {
            match wanted.names.iter().try_for_each(|name| headings.column(name).map(drop)) {
                Ok(()) => return Ok(self.propose(headings, text, lines.mark(&self.held))),
                // Prose can repeat a name, but a line of cells that does is a faulty header.
                Err(_) if is_comment(text) => {}
                Err(cause) if text.trim().contains(' ') => {
                    _ = self.refusal.get_or_insert(cause.at(lines.line))
                }
                Err(cause) => return Err(ReadError::Stop(cause.at(lines.line))),
            }
        }

        if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', mark] =
            *text.trim_matches(['"', ' ']).as_bytes()
        {
            self.declared = Some(mark);
        } else if !numbers.is_empty() {
            self.titles.get_or_insert(above);
            let may_be_row = wanted.is_typed || numbers.contains(&true) && numbers.len() <= 3;
            if !may_be_row || text.contains('\0') {
                self.refuse(text, lines.line, wanted);
            }
        }
        Ok(None)
    }

    /// The header that ends with this line, if there is one.
    fn header(&mut self, line: Range<usize>, above: Mark, wanted: &Wanted) -> Option<Headings> {
        let find = |start: usize| {
            let text = self.held.slice(start..line.end);
            let text = text.slice(text.span(text.tidy.trim_start_matches('\n')));
            Headings::find(text, wanted, self.declared)
        };
        let found = self.unclosed.and_then(|mark| find(mark.length)).or_else(|| find(line.start));
        self.unclosed.take_if(|mark| above.line > mark.line + HEADER_REACH);
        if self.held.tidy[line].matches('"').count() % 2 == 1 {
            self.unclosed = self.unclosed.xor(Some(above));
        }
        found
    }

    /// The last comment, if it names the columns and has as many cells as this row.
    fn commented(&self, row: &Text, wanted: &Wanted) -> Option<Headings> {
        let comment = self.comment.slice(0..self.comment.raw.len());
        let headings = Headings::find(comment, wanted, self.declared)?;
        // Such a `#` belongs to its heading.
        if self.candidate.is_some() && headings.names[0].contains(' ') {
            return None;
        }
        wanted.names.iter().try_for_each(|name| headings.column(name).map(drop)).ok()?;
        if !headings.is_sheet() {
            let split = Split::new(&row.tidy, false);
            let is_row = matches!(split.numbers()[..], [true, true, _]);
            return is_row.then_some(Headings { delimiter: split.separator, ..headings });
        }
        let cells = row.span(uncommented(&row.tidy));
        DELIMITERS.into_iter().map(|delimiter| Headings { delimiter, ..headings.clone() }).find(
            |headings| {
                Sheet::new(headings, None).fit(row.slice(cells.clone()))
                    == Some(headings.names.len())
            },
        )
    }

    /// A header of the three names alone is taken at once.
    fn propose(&mut self, headings: Headings, text: &str, below: Mark) -> Option<Start> {
        if !headings.is_sheet() {
            return Some(Start::Header(headings, false));
        }
        let may_be_comment = is_comment(text) && headings.names[0].contains(' ');
        if !may_be_comment {
            (self.titles, self.refusal) = (None, None);
        }
        let sheet = Sheet::new(&headings, None);
        self.candidate = Some(Candidate { headings, sheet, below, may_be_comment });
        None
    }

    /// Blames the first title, and takes the names for the remedy from the last.
    fn refuse(&mut self, text: &str, line: u64, wanted: &Wanted) {
        let mark = MARKS.into_iter().find(|&mark| text.contains(mark)).unwrap_or(' ');
        let names: Vec<&str> =
            text.split(mark).map(unquoted).filter(|name| !name.is_empty()).collect();
        let is_word = |name: &&str| name.chars().all(|char| char.is_alphanumeric() || char == '_');
        let remedy = match escaped(names.join(",").as_bytes()) {
            listed if names.len() != 3 || listed.len() > 100 => "X,Y,Z".to_owned(),
            listed if names.iter().all(is_word) => listed,
            listed => format!("'{listed}'"),
        };
        match &mut self.refusal {
            Some(BadLine { cause: Cause::NoHeader { remedy: old, .. }, .. })
                if names.len() == 3 =>
            {
                *old = remedy
            }
            Some(_) => {}
            None if text.contains('\0') => self.refusal = Some(Cause::NotText.at(line)),
            None => {
                self.refusal = Some(
                    Cause::NoHeader { title: text.into(), names: wanted.listed(), remedy }.at(line),
                )
            }
        }
    }

    /// Makes the best of what has been read, and goes back to the first record.
    fn settle(
        &mut self,
        lines: &mut Lines<'_>,
        above: Mark,
        separator: u8,
    ) -> Result<Start, ReadError> {
        let header = self.candidate.take().filter(|candidate| !candidate.may_be_comment);
        let (start, mark) = match (header, self.refusal.take()) {
            (Some(Candidate { headings, below, .. }), _) => (Start::Header(headings, false), below),
            (None, Some(refusal)) => return Err(ReadError::Stop(refusal)),
            (None, None) => (Start::Rows(separator), self.titles.unwrap_or(above)),
        };
        lines.rewind(&mut self.held, mark);
        Ok(start)
    }
}
