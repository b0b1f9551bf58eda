//! Turns bytes into numbered lines, which end at LF, CRLF or CR.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::iter::repeat_n;
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::LONGEST;
use super::error::{Cause, ReadError};

/// In UTF-8.
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Converts UTF-16 to UTF-8. All other bytes pass through, a UTF-8 byte order mark too.
pub fn decoded(source: impl Read) -> impl BufRead {
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
    BufReader::with_capacity(1 << 16, text)
}

/// Some lines, twice, with each byte in the same place.
#[derive(Default)]
pub(super) struct Text {
    /// To give back.
    pub raw: Vec<u8>,
    /// To parse: every space but a tab or a line end is a plain one, and what is not UTF-8 is `?`.
    pub tidy: String,
}

impl Text {
    pub fn slice(&self, range: Range<usize>) -> Self {
        Self { raw: self.raw[range.clone()].to_vec(), tidy: self.tidy[range].to_owned() }
    }

    pub fn truncate(&mut self, length: usize) {
        self.raw.truncate(length);
        self.tidy.truncate(length);
    }

    /// Where a part of `tidy` lies.
    pub fn span(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.tidy.as_ptr().addr();
        start..start + part.len()
    }

    fn tidy_the_rest(&mut self) {
        const LATIN_1_NO_BREAK_SPACE: &[u8] = b"\xa0";
        for chunk in self.raw[self.tidy.len()..].utf8_chunks() {
            if chunk.valid().is_ascii() {
                self.tidy.push_str(chunk.valid());
            } else {
                chunk.valid().chars().for_each(|char| {
                    match char.is_whitespace() && !char.is_ascii() {
                        true => self.tidy.extend(repeat_n(' ', char.len_utf8())),
                        false => self.tidy.push(char),
                    }
                });
            }
            let stand_in = if chunk.invalid() == LATIN_1_NO_BREAK_SPACE { ' ' } else { '?' };
            self.tidy.extend(repeat_n(stand_in, chunk.invalid().len()));
        }
    }
}

/// A place between two lines of a [`Text`], to go back to.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub length: usize,
    /// The number of the line before it.
    pub line: u64,
    /// A line is handed out at its CR, without waiting to see whether an LF follows.
    after_cr: bool,
}

#[derive(Default)]
pub(super) struct Lines<'a> {
    /// What was given back, and comes before the source.
    again: VecDeque<u8>,
    /// Dropped at its end, after which a terminal would wait once more.
    source: Option<Box<dyn BufRead + 'a>>,
    /// The number of the last line read.
    pub line: u64,
    after_cr: bool,
    pub has_byte_order_mark: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Some(Box::new(decoded(source))), ..Self::default() }
    }

    /// Adds the next line to `text`, and returns where it is, less its line end.
    pub fn append(&mut self, text: &mut Text) -> Result<Option<Range<usize>>, ReadError> {
        if self.after_cr && self.take(|bytes| usize::from(bytes.starts_with(b"\n")))? > 0 {
            text.raw.push(b'\n');
        }
        let (start, mut ending) = (text.raw.len(), 0);
        while ending == 0 {
            let taken = self.take(|bytes| {
                let end = memchr::memchr2(b'\n', b'\r', bytes);
                ending = end.map_or(0, |end| 1 + usize::from(bytes[end..].starts_with(b"\r\n")));
                let length = end.unwrap_or(bytes.len()) + ending;
                text.raw.extend_from_slice(&bytes[..length]);
                length
            })?;
            if text.raw.len() - start - ending > LONGEST {
                return Err(ReadError::Stop(Cause::LongLine.at(self.line + 1)));
            }
            if taken == 0 {
                break;
            }
        }
        let is_line = text.raw.len() > start;
        self.line += u64::from(is_line);
        self.after_cr = text.raw[start..].ends_with(b"\r");
        // Files that were joined have one at the start of each.
        let marks =
            text.raw[start..].chunks(3).take_while(|&three| three == BYTE_ORDER_MARK).count();
        if marks > 0 {
            text.raw.drain(start..start + 3 * marks);
            self.has_byte_order_mark |= self.line == 1;
        }
        text.tidy_the_rest();
        Ok(is_line.then_some(start..text.raw.len() - ending))
    }

    /// Offers the bytes at hand to `read`, which returns how many it took, and the lines in them.
    pub fn take_lines(&mut self, read: impl FnOnce(&[u8]) -> (usize, usize)) -> io::Result<()> {
        let mut lines: usize = 0;
        let taken = self.take(|bytes| {
            let taken;
            (taken, lines) = read(bytes);
            taken
        })?;
        self.line += lines as u64;
        self.after_cr &= taken == 0;
        Ok(())
    }

    pub fn mark(&self, text: &Text) -> Mark {
        Mark { length: text.raw.len(), line: self.line, after_cr: self.after_cr }
    }

    /// Takes the lines after the mark out of `text`, to be read again.
    pub fn rewind(&mut self, text: &mut Text, mark: Mark) {
        text.raw[mark.length..].iter().rev().for_each(|&byte| self.again.push_front(byte));
        text.truncate(mark.length);
        (self.line, self.after_cr) = (mark.line, mark.after_cr);
    }

    #[inline]
    fn take(&mut self, read: impl FnOnce(&[u8]) -> usize) -> io::Result<usize> {
        let source: &mut dyn BufRead = match &mut self.source {
            Some(source) if self.again.is_empty() => source,
            _ => &mut self.again,
        };
        let bytes = source.fill_buf()?;
        let (is_at_end, taken) = (bytes.is_empty(), read(bytes));
        source.consume(taken);
        if is_at_end {
            self.source = None;
        }
        Ok(taken)
    }
}
