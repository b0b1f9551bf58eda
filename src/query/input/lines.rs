//! Decodes the input, holds what is not yet used, and finds its lines.

use std::io::{self, Cursor, ErrorKind, Read};

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::cells::Syntax;
use super::error::{ReadError, stop};

/// The most bytes in a line, or in a record of several lines.
pub const MAX_RECORD: usize = 1 << 20;

/// In UTF-8.
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Converts UTF-16 to UTF-8. All other bytes pass through, a UTF-8 byte order mark too.
pub fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source)
}

/// Where a line lies in the unused bytes, less its LF, CRLF or CR, and where the next one starts.
/// The line of a record may be several of the input's, from `number` to `last`.
#[derive(Clone, Copy, Default)]
pub struct Line {
    pub number: u64,
    pub last: u64,
    pub start: usize,
    pub end: usize,
    pub next: usize,
}

pub struct Lines<'a> {
    source: Box<dyn Read + 'a>,
    pub has_byte_order_mark: bool,
    /// Without this, a line that has not yet come is [`ReadError::NotReady`].
    pub may_wait: bool,
    /// The unused ones are `start..end`. The one before is kept, as it may be half of a CRLF.
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    is_at_end: bool,
}

impl<'a> Lines<'a> {
    pub fn new(mut source: impl Read + 'a) -> io::Result<Self> {
        let mut first: Vec<u8> = Vec::new();
        source.by_ref().take(BYTE_ORDER_MARK.len() as u64).read_to_end(&mut first)?;
        Ok(Self {
            has_byte_order_mark: Encoding::for_bom(&first).is_some(),
            may_wait: true,
            source: Box::new(decoded(Cursor::new(first).chain(source))),
            bytes: vec![0],
            start: 1,
            end: 1,
            is_at_end: false,
        })
    }

    /// The bytes that have come, and are not yet used.
    pub fn unused(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    pub fn text(&self, line: Line) -> &[u8] {
        &self.unused()[line.start..line.end]
    }

    /// The line after `previous`.
    pub fn peek(&mut self, previous: Line) -> Result<Option<Line>, ReadError> {
        let (number, mut searched) = (previous.last + 1, previous.next);
        let numbered = Line { number, last: number, ..previous };
        loop {
            let (text, start) = (self.unused(), self.after_line_feed(previous.next));
            searched = searched.max(start);
            let found = memchr::memchr2(b'\n', b'\r', &text[searched..]);
            let end = found.map_or(text.len(), |at| searched + at);
            if end - start > MAX_RECORD {
                return stop(number, "the line is longer than 1 MiB");
            }
            if found.is_some() || self.is_at_end {
                let next = self.after_line_feed(text.len().min(end + 1));
                // Files that were joined have a byte order mark at the start of each.
                let line = &text[start..end];
                let start = end - line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line).len();
                return Ok((start < next).then_some(Line { start, end, next, ..numbered }));
            }
            searched = end;
            if !self.may_wait {
                return Err(ReadError::NotReady);
            }
            self.fill()?;
        }
    }

    /// A line that leaves a quote open, with those after it up to the one that closes it.
    pub fn read_on(&mut self, mut line: Line, syntax: Syntax) -> Result<Line, ReadError> {
        let mut is_open = true;
        while is_open
            && let Some(next) = self.peek(line)?
            && next.end - line.start <= MAX_RECORD
        {
            line = Line { number: line.number, start: line.start, ..next };
            is_open = syntax.split(&[b"\"", self.text(next)].concat()).is_open;
        }
        Ok(line)
    }

    /// Counts this line, and all before it, as used. Returns where it is then.
    pub fn consume_through(&mut self, line: Line) -> Line {
        self.start += line.next;
        Line { last: line.last, ..Line::default() }
    }

    /// This place or, if it is in the middle of a CRLF, the next.
    fn after_line_feed(&self, place: usize) -> usize {
        place + usize::from(self.bytes[self.start + place - 1..self.end].starts_with(b"\r\n"))
    }

    fn fill(&mut self) -> io::Result<()> {
        // Clearing a large buffer at the start would be a tenth of a single query's time.
        let room = (2 * self.end).clamp(1 << 12, 1 << 16);
        // Move the unused bytes to the front, so that they end on a cache line. On an AMD EPYC, a
        // read to just past the start of a page takes five times as long.
        const CACHE_LINE: usize = 64;
        let kept = self.start - 1..self.end;
        let front = self.bytes[kept.len()..].as_ptr().addr().wrapping_neg() % CACHE_LINE;
        if front < kept.start {
            (self.start, self.end) = (front + 1, front + kept.len());
            self.bytes.copy_within(kept, front);
        }
        self.bytes.resize(self.bytes.len().max(self.end + room), 0);
        match self.source.read(&mut self.bytes[self.end..][..room]) {
            Ok(read) => (self.end, self.is_at_end) = (self.end + read, read == 0),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
