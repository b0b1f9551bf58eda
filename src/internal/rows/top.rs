//! The top of the input, until a line shows how the rest is laid out.

use super::column::Column;
use super::layout::Layout;
use super::plain::{self, Split};
use super::table::Sheet;
use super::{BadLine, Cause, LONGEST, Row, header, number};

/// How far below the first line of text its header may be.
const HEADER_REACH: u64 = 20;

/// The layout, once it is known, and the row of the line that showed it.
type Found = Option<(Layout, Option<Row>)>;

#[derive(Default)]
pub struct Top {
    /// The error to give if no header follows the text so far.
    text_fault: Option<BadLine>,
    /// A header that may also be a title or a comment. The next line decides.
    candidate: Option<Candidate>,
    /// From Excel's `sep=` line.
    declared_delimiter: Option<u8>,
    /// Lines with an open quote, which may be the start of a header.
    unclosed: String,
}

struct Candidate {
    table: Sheet,
    is_comment: bool,
}

impl Top {
    pub fn take(&mut self, text: &str, line: u64, max: u32) -> Result<Found, BadLine> {
        let found = match self.try_candidate(text, line, max)? {
            None if self.candidate.is_none() => self.examine(text, line, max)?,
            found => found,
        };
        let is_waiting = found.is_none() && self.candidate.is_none();
        match self.text_fault.take_if(|fault| is_waiting && line >= fault.line + HEADER_REACH) {
            Some(fault) => Err(fault),
            None => Ok(found),
        }
    }

    pub fn finish(&self) -> Result<(), BadLine> {
        self.text_fault.clone().filter(|_| self.candidate.is_none()).map_or(Ok(()), Err)
    }

    fn try_candidate(&mut self, text: &str, line: u64, max: u32) -> Result<Found, BadLine> {
        let Some(mut candidate) = self.candidate.take() else { return Ok(None) };
        match candidate.table.take(text, line, max) {
            Ok(None) if !candidate.table.is_mid_record() => self.candidate = Some(candidate),
            Ok(row) => return Ok(Some((Layout::Sheet(Box::new(candidate.table)), row))),
            Err(_) if candidate.is_comment => {}
            // That may be a wrong row, which a later header must not excuse.
            Err(fault) if text.contains(|char: char| char.is_ascii_digit()) => return Err(fault),
            Err(fault) => self.text_fault = Some(fault),
        }
        Ok(None)
    }

    fn examine(&mut self, text: &str, line: u64, max: u32) -> Result<Found, BadLine> {
        let split = plain::split(plain::uncommented(text));
        let [a, b, c] = split.cells.map(number::is_number);
        if a && b && (c || split.count <= 3) {
            // A row is never skipped, so no header can excuse the text above it.
            self.finish()?;
            let row = split.row(max).map_err(|cause| cause.at(line))?;
            return Ok(Some((Layout::PLAIN, Some(row))));
        }
        if split.is_single() && split.numbers == 1 && self.text_fault.is_none() {
            return Ok(Some((Layout::Column(Column::new(split.cells[0], line)), None)));
        }

        let is_comment = plain::is_comment(text);
        match self.find_header(text) {
            Some(Ok(header)) => return Ok(self.adopt(header, text).map(|layout| (layout, None))),
            // Prose can repeat a name, but a line of cells that does is a faulty header.
            Some(Err(cause)) if !is_comment && !text.trim().contains(' ') => {
                return Err(cause.at(line));
            }
            Some(Err(cause)) if !is_comment => _ = self.text_fault.get_or_insert(cause.at(line)),
            _ if split.count > 0 => self.note_text(text, &split, line, max),
            _ => {}
        }
        Ok(None)
    }

    fn find_header(&mut self, text: &str) -> Option<Result<header::Headings, Cause>> {
        let joined = std::mem::take(&mut self.unclosed) + text;
        let find = |text: &str| header::find(text, self.declared_delimiter);
        let found = find(&joined).or_else(|| (joined != text).then(|| find(text))?);
        if joined.matches('"').count() % 2 == 1 && joined.len() < LONGEST {
            self.unclosed = joined + "\n";
        }
        found
    }

    fn adopt(&mut self, header: header::Headings, text: &str) -> Option<Layout> {
        let Some(delimiter) = header.delimiter else {
            let is_tabbed = plain::uncommented(text).trim().split('\t').count() == 3;
            return Some(Layout::Plain { columns: header.columns, is_tabbed });
        };
        // `#,a,b,c` is no comment, but `# of case,a,b,c` may be.
        let first_cell = text.split(char::from(delimiter)).next().unwrap_or_default().trim();
        let is_comment = plain::is_comment(text) && first_cell.contains(' ');
        self.candidate = Some(Candidate { table: Sheet::new(header, delimiter), is_comment });
        None
    }

    fn note_text(&mut self, text: &str, split: &Split<'_>, line: u64, max: u32) {
        if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', delimiter] =
            *text.trim_matches(['"', ' ']).as_bytes()
        {
            self.declared_delimiter = Some(delimiter);
        }
        let cause = match split.row(max) {
            _ if text.contains('\0') => Cause::NotText,
            Err(cause) if split.numbers > 0 && split.count <= 3 => cause,
            _ => Cause::NoHeader(text.into()),
        };
        self.text_fault.get_or_insert(cause.at(line));
    }
}
