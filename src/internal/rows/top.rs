//! Reads the top of the input until it shows the layout, and goes back to where the records start.

use super::cells::is_separator;
use super::comment::{is_comment, uncommented, words};
use super::error::{BadLine, ReadError};
use super::header::{DELIMITERS, Headings};
use super::lines::{Lines, Mark};
use super::loose::Split;
use super::sheet::Sheet;
use super::wanted::Wanted;
use super::{LONGEST, Span};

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

/// A line that names the columns. It may be a title or a comment, until a row fits it.
struct Candidate {
    headings: Headings,
    below: Mark,
    /// Whether it is a header as it stands. `# c,b,a` is one only without its `#`.
    is_literal: bool,
    /// `#,a,b,c` is no comment, but `# id,a,b,c` may be.
    is_comment: bool,
}

impl Candidate {
    /// What stands between the cells of this line, if it is a row below these headings.
    fn fit(&self, lines: &mut Lines<'_>, line: &Span) -> Option<u8> {
        let (headings, text) = (&self.headings, lines.text(line));
        if !headings.is_sheet() {
            let split = Split::new(text, false);
            return (split.numbers().len() == 3 && split.numbers().contains(&true))
                .then_some(split.separator);
        }
        let bare = lines.span(uncommented(text));
        let mut cells = |delimiter: u8, line: &Span| {
            Sheet::new(&Headings { delimiter, ..headings.clone() }, None).fit(lines, line.clone())
        };
        if self.is_literal && cells(headings.delimiter, line).is_some() {
            return Some(headings.delimiter);
        }
        DELIMITERS
            .into_iter()
            .find(|&mark| self.is_comment && cells(mark, &bare) == Some(headings.names.len()))
    }
}

struct Top<'a, 'source> {
    lines: &'a mut Lines<'source>,
    wanted: &'a Wanted,
    candidate: Option<Candidate>,
    /// Above the first line of text since the candidate.
    titles: Option<Mark>,
    /// Why those lines cannot be taken for wrong rows, if no header follows them.
    refusal: Option<BadLine>,
    /// From Excel's `sep=` line.
    declared: Option<u8>,
}

#[cold]
pub fn find_start(lines: &mut Lines<'_>, wanted: &Wanted) -> Result<Start, ReadError> {
    let mut top =
        Top { lines, wanted, candidate: None, titles: None, refusal: None, declared: None };
    loop {
        if top.candidate.is_none() && top.titles.is_none() {
            top.lines.forget();
        }
        let above = top.lines.mark();
        let Some(line) = top.lines.read()? else { return top.settle(above, b',') };
        if let Some(start) = top.examine(line, above)? {
            return Ok(start);
        }
        let is_far = |first: Mark| wanted.is_typed || top.lines.line > first.line + HEADER_REACH;
        let is_long =
            top.titles.is_none() && top.candidate.is_some() && top.lines.raw.len() > LONGEST;
        if top.titles.is_some_and(is_far)
            || is_long && top.candidate.take_if(|it| it.is_comment).is_none()
        {
            return top.settle(above, b',');
        }
    }
}

impl Top<'_, '_> {
    fn examine(&mut self, line: Span, above: Mark) -> Result<Option<Start>, ReadError> {
        let text = &self.lines.text(&line).to_owned();
        let (split, number) = (Split::new(text, false), self.lines.line);
        let numbers = split.numbers();
        if let Some(candidate) = &mut self.candidate
            && !text.chars().all(is_separator)
        {
            let is_skipped = Sheet::new(&candidate.headings, None).is_comment(text);
            // With a digit it may be a wrong row, which a later header must not excuse.
            let is_row =
                !candidate.is_comment && self.titles.is_none() && text.contains(char::is_numeric);
            let fit = || {
                is_row
                    .then_some(candidate.headings.delimiter)
                    .or_else(|| candidate.fit(self.lines, &line))
            };
            if let Some(delimiter) = (!is_skipped).then(fit).flatten() {
                self.lines.rewind(candidate.below);
                let headings = Headings { delimiter, ..candidate.headings.clone() };
                return Ok(Some(Start::Header(headings, candidate.is_comment)));
            }
            let Headings { columns, delimiter, .. } = candidate.headings;
            let may_be_header = !columns.contains(&0) && text.contains(char::from(delimiter));
            if is_skipped && !candidate.is_comment && !may_be_header {
                return Ok(None);
            }
            self.candidate.take_if(|it| it.is_comment && !(is_skipped && it.is_literal));
        }

        let header = self.header(&line);
        // A row is never skipped, so no header can excuse the text above it.
        let is_row = matches!(numbers[..], [true, true] | [true, true, _] | [true, true, true, ..]);
        if is_row && !(self.wanted.needs_header && header.is_some()) {
            return self.settle(above, split.separator).map(Some);
        }
        if numbers == [true]
            && split.cells.len() == 1
            && self.titles.is_none()
            && self.declared.is_none()
        {
            self.lines.rewind(above);
            return Ok(Some(Start::Singles));
        }
        if let Some(found) = header {
            match self
                .wanted
                .names
                .iter()
                .try_for_each(|name| found.headings.column(name).map(drop))
            {
                Ok(()) => return Ok(self.propose(found)),
                // Prose can repeat a name, but a line of cells that does is a faulty header.
                Err(_) if is_comment(text) => {}
                Err(cause) if text.trim().contains(' ') => {
                    _ = self.refusal.get_or_insert(cause.at(number))
                }
                Err(cause) => return Err(ReadError::Stop(cause.at(number))),
            }
        }
        if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', mark] =
            *text.trim_matches(['"', ' ']).as_bytes()
        {
            self.declared = Some(mark);
        } else if !numbers.is_empty() {
            self.titles.get_or_insert(above);
            let may_be_row = self.wanted.is_typed || numbers.contains(&true) && numbers.len() <= 3;
            if !may_be_row || text.contains('\0') {
                self.refusal = Some(self.wanted.no_header(text, number, self.refusal.take()));
            }
        }
        Ok(None)
    }

    fn header(&mut self, line: &Span) -> Option<Candidate> {
        let text = self.lines.text(line);
        let (is_hashed, words) = (is_comment(text), self.lines.span(words(text)));
        // Looking for the end of a comment's quote would hold up the answers below it.
        let may_go_on = !self.wanted.is_typed && (!is_hashed || text.starts_with("#,"));
        let mut find = |line: &Span| match may_go_on {
            true => Headings::find(self.lines, line, self.wanted, self.declared),
            false => Headings::find_within(self.lines, line, self.wanted, self.declared),
        };
        let literal = find(line);
        let is_literal = literal.is_some();
        let is_comment = is_hashed && literal.as_ref().is_none_or(|it| it.names[0].contains(' '));
        // The `#` of `# of case` belongs to its heading.
        let bare = is_comment
            .then(|| find(&words))
            .flatten()
            .filter(|it| !(is_literal && it.names[0].contains(' ')));
        Some(Candidate {
            headings: bare.or(literal)?,
            below: self.lines.mark(),
            is_literal,
            is_comment,
        })
    }

    /// A header of the three names alone is taken at once, and a comment never outranks a header.
    fn propose(&mut self, found: Candidate) -> Option<Start> {
        if !found.is_comment {
            if !found.headings.is_sheet() {
                return Some(Start::Header(found.headings, false));
            }
            (self.titles, self.refusal) = (None, None);
        }
        if found.is_literal || self.candidate.as_ref().is_none_or(|it| it.is_comment) {
            self.candidate = Some(found);
        }
        None
    }

    /// Makes the best of what has been read, and goes back to the first record.
    fn settle(&mut self, above: Mark, separator: u8) -> Result<Start, ReadError> {
        let header = self.candidate.take().filter(|it| !it.is_comment);
        let (start, mark) = match (header, self.refusal.take()) {
            (Some(Candidate { headings, below, .. }), _) => (Start::Header(headings, false), below),
            (None, Some(refusal)) => return Err(ReadError::Stop(refusal)),
            (None, None) => (Start::Rows(separator), self.titles.unwrap_or(above)),
        };
        self.lines.rewind(mark);
        Ok(start)
    }
}
