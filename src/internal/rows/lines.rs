//! Turns bytes into numbered lines, which end at LF, CRLF or CR.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::iter::repeat_n;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::{Cause, ReadError};
use super::{LONGEST, Span};

/// In UTF-8.
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Converts UTF-16 to UTF-8. All other bytes pass through, a UTF-8 byte order mark too.
pub fn decoded(source: impl Read) -> impl BufRead {
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
    BufReader::with_capacity(1 << 12, text)
}

/// A place between two lines, to go back to.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    length: usize,
    /// The number of the line before it.
    pub line: u64,
    after_cr: bool,
}

/// Reads lines, and holds those since the last `forget`.
#[derive(Default)]
pub(super) struct Lines<'a> {
    /// As they came.
    pub raw: Vec<u8>,
    /// For parsing, with each byte in the same place. Every space but a tab or a line end is a
    /// plain one, and what is not UTF-8 is `?`.
    pub tidy: String,
    /// The number of the last line read.
    pub line: u64,
    pub has_byte_order_mark: bool,
    /// A line is handed out at its CR, without waiting to see whether an LF follows.
    after_cr: bool,
    has_large_buffer: bool,
    /// What `rewind` gave back, and comes before the source.
    again: VecDeque<u8>,
    /// Dropped at its end, after which a terminal would wait once more.
    source: Option<Box<dyn BufRead + 'a>>,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Some(Box::new(decoded(source))), ..Self::default() }
    }

    /// Reads a line, and returns where it is held, less its line end.
    #[inline(never)]
    pub fn read(&mut self) -> Result<Option<Span>, ReadError> {
        if self.after_cr {
            self.take(|bytes, raw| raw.write(&bytes[..usize::from(bytes.starts_with(b"\n"))]))?;
        }
        let (start, mut ending, mut taken) = (self.raw.len(), 0, 1);
        while ending == 0 && taken > 0 {
            taken = self.take(|bytes, raw| {
                let end = memchr::memchr2(b'\n', b'\r', bytes);
                ending = end.map_or(0, |end| 1 + usize::from(bytes[end..].starts_with(b"\r\n")));
                raw.write(&bytes[..end.unwrap_or(bytes.len()) + ending])
            })?;
            if self.raw.len() - start - ending > LONGEST {
                return Err(ReadError::Stop(Cause::LongLine.at(self.line + 1)));
            }
        }
        let is_line = self.raw.len() > start;
        self.line += u64::from(is_line);
        self.after_cr = self.raw[start..].ends_with(b"\r");
        match str::from_utf8(&self.raw[self.tidy.len()..]) {
            Ok(text) if text.is_ascii() => self.tidy.push_str(text),
            _ => self.tidy_up(start),
        }
        Ok(is_line.then_some(start..self.raw.len() - ending))
    }

    #[cold]
    fn tidy_up(&mut self, start: usize) {
        const LATIN_1_NO_BREAK_SPACE: &[u8] = b"\xa0";
        // Files that were joined have a byte order mark at the start of each.
        let marks = self.raw[start..].chunks(3).take_while(|&next| next == BYTE_ORDER_MARK).count();
        self.raw.drain(start..start + 3 * marks);
        self.has_byte_order_mark |= marks > 0 && self.line == 1;
        for chunk in self.raw[self.tidy.len()..].utf8_chunks() {
            for char in chunk.valid().chars() {
                match char.is_whitespace() && !char.is_ascii() {
                    true => self.tidy.extend(repeat_n(' ', char.len_utf8())),
                    false => self.tidy.push(char),
                }
            }
            let stand_in = if chunk.invalid() == LATIN_1_NO_BREAK_SPACE { ' ' } else { '?' };
            self.tidy.extend(repeat_n(stand_in, chunk.invalid().len()));
        }
    }

    /// Offers the bytes at hand to `read`, which returns how many it took, and the lines in them.
    pub fn skip(&mut self, read: impl FnOnce(&[u8]) -> (usize, usize)) -> io::Result<()> {
        // Clearing a large buffer at the start would be a tenth of a single query's time.
        if self.line > 100 && !std::mem::replace(&mut self.has_large_buffer, true) {
            self.source = self
                .source
                .take()
                .map(|small| Box::new(BufReader::with_capacity(1 << 16, small)) as _);
        }
        let mut taken = (0, 0);
        self.take(|bytes, _| {
            taken = read(bytes);
            Ok(taken.0)
        })?;
        self.line += taken.1 as u64;
        self.after_cr &= taken.0 == 0;
        Ok(())
    }

    #[inline]
    pub fn text(&self, span: &Span) -> &str {
        &self.tidy[span.clone()]
    }

    /// Where a part of `tidy` lies.
    pub fn span(&self, part: &str) -> Span {
        let start = part.as_ptr().addr() - self.tidy.as_ptr().addr();
        start..start + part.len()
    }

    /// Holds a copy of some text, and has no more to read.
    pub fn detached(&self, span: &Span) -> Lines<'static> {
        Lines {
            raw: self.raw[span.clone()].to_vec(),
            tidy: self.text(span).to_owned(),
            ..Lines::default()
        }
    }

    pub fn forget(&mut self) {
        self.raw.clear();
        self.tidy.clear();
    }

    pub fn mark(&self) -> Mark {
        Mark { length: self.raw.len(), line: self.line, after_cr: self.after_cr }
    }

    /// Drops the lines after the mark.
    pub fn cut(&mut self, mark: Mark) {
        self.raw.truncate(mark.length);
        self.tidy.truncate(mark.length);
    }

    /// Gives back the lines after the mark, to be read again.
    pub fn rewind(&mut self, mark: Mark) {
        self.raw[mark.length..].iter().rev().for_each(|&byte| self.again.push_front(byte));
        self.cut(mark);
        (self.line, self.after_cr) = (mark.line, mark.after_cr);
    }

    #[inline]
    fn take(
        &mut self,
        read: impl FnOnce(&[u8], &mut Vec<u8>) -> io::Result<usize>,
    ) -> io::Result<usize> {
        let source: &mut dyn BufRead = match &mut self.source {
            Some(source) if self.again.is_empty() => source.as_mut(),
            _ => &mut self.again,
        };
        let bytes = source.fill_buf()?;
        let (is_at_end, taken) = (bytes.is_empty(), read(bytes, &mut self.raw)?);
        source.consume(taken);
        self.source.take_if(|_| is_at_end);
        Ok(taken)
    }
}
