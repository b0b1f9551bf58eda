//! Holds the input that has come and is not yet used, and finds its lines.

use std::io::{self, ErrorKind, Read};
use std::iter::{self, repeat_n};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{MAX_LINE, Span};

/// In UTF-8.
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Converts UTF-16 to UTF-8. All other bytes pass through, a UTF-8 byte order mark too.
pub fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source)
}

/// Whole lines, as they came and for parsing.
#[derive(Clone, Copy)]
pub(super) struct Text<'a> {
    pub raw: &'a [u8],
    /// Each byte is in the same place. Every space but a tab or a line end is a plain one, and what
    /// is not UTF-8 is `?`.
    pub tidy: &'a str,
    /// The number of the first line.
    pub line: u64,
    /// Whether no more will come.
    pub is_last: bool,
}

/// Each line of some text, less any byte order marks and its LF, CRLF or CR, and where the next starts.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (Span, usize)> {
    let mut start = 0;
    iter::from_fn(move || {
        // Files that were joined have a byte order mark at the start of each.
        let rest =
            Some(&text[start..]).filter(|rest| !rest.is_empty())?.trim_start_matches('\u{feff}');
        let length = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let line = text.len() - rest.len()..text.len() - rest.len() + length;
        start = text.len().min(line.end + 1 + usize::from(rest[length..].starts_with("\r\n")));
        Some((line, start))
    })
}

pub(super) struct Input<'a> {
    source: Box<dyn Read + 'a>,
    /// What is before `start` is used, the whole lines go on to `whole`, and all that came to `end`.
    bytes: Vec<u8>,
    start: usize,
    whole: usize,
    end: usize,
    /// The first of the unused bytes, from `tidy_start` on. Clean rows never need it.
    tidy: String,
    tidy_start: usize,
    line: u64,
    is_last: bool,
}

impl<'a> Input<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        let (source, bytes, tidy) = (Box::new(decoded(source)), Vec::new(), String::new());
        Self {
            source,
            bytes,
            start: 0,
            whole: 0,
            end: 0,
            tidy,
            tidy_start: 0,
            line: 1,
            is_last: false,
        }
    }

    /// Waits for at least one more line, or for the end. A line is whole at its CR, and one that is
    /// too long counts as whole.
    pub fn fill(&mut self) -> io::Result<()> {
        let is_after_cr = self.start == self.end && self.bytes[..self.end].ends_with(b"\r");
        self.drop_used();
        // Clearing a large buffer at the start would be a tenth of a single query's time.
        let room = if self.line > 100 || self.end > self.start { 1 << 16 } else { 1 << 12 };
        let known = self.whole;
        while self.whole == known && !self.is_last {
            self.bytes.resize(self.bytes.len().max(self.end + room), 0);
            let read = match self.source.read(&mut self.bytes[self.end..][..room]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                read => read?,
            };
            let last_end = memchr::memrchr2(b'\n', b'\r', &self.bytes[self.end..][..read]);
            self.whole = last_end.map_or(self.whole, |at| self.end + at + 1);
            (self.end, self.is_last) = (self.end + read, read == 0);
            if self.is_last || self.end - self.whole > 2 * MAX_LINE {
                self.whole = self.end;
            }
        }
        self.advance(usize::from(is_after_cr && self.raw().starts_with(b"\n")), 0);
        Ok(())
    }

    /// Moves the unused bytes to the front, so that they end on a cache line. On an AMD EPYC, a
    /// read to just past the start of a page takes five times as long.
    fn drop_used(&mut self) {
        const CACHE_LINE: usize = 64;
        self.tidy.drain(..std::mem::take(&mut self.tidy_start));
        let start = self.bytes[self.end - self.start..].as_ptr().addr().wrapping_neg() % CACHE_LINE;
        if let Some(freed) = self.start.checked_sub(start) {
            self.bytes.copy_within(self.start..self.end, start);
            (self.start, self.whole, self.end) = (start, self.whole - freed, self.end - freed);
        }
    }

    /// The whole lines that are not yet used.
    #[inline]
    pub fn raw(&self) -> &[u8] {
        &self.bytes[self.start..self.whole]
    }

    /// The same, ready for parsing.
    #[inline]
    pub fn text(&mut self) -> Text<'_> {
        let raw = &self.bytes[self.start..self.whole];
        if let rest @ [_, ..] = &raw[self.tidy.len() - self.tidy_start..] {
            tidy_up(rest, &mut self.tidy);
        }
        Text { raw, tidy: &self.tidy[self.tidy_start..], line: self.line, is_last: self.is_last }
    }

    /// Counts so many bytes, and the lines in them, as used.
    #[inline]
    pub fn advance(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.tidy_start = self.tidy.len().min(self.tidy_start + bytes);
        self.line += lines as u64;
    }
}

#[inline(never)]
fn tidy_up(raw: &[u8], tidy: &mut String) {
    const LATIN_1_NO_BREAK_SPACE: &[u8] = b"\xa0";
    for chunk in raw.utf8_chunks() {
        for piece in
            chunk.valid().split_inclusive(|char: char| !char.is_ascii() && char.is_whitespace())
        {
            let space =
                piece.chars().next_back().filter(|last| !last.is_ascii() && last.is_whitespace());
            let spaces = space.map_or(0, char::len_utf8);
            tidy.push_str(&piece[..piece.len() - spaces]);
            tidy.extend(repeat_n(' ', spaces));
        }
        let stand_in = if chunk.invalid() == LATIN_1_NO_BREAK_SPACE { ' ' } else { '?' };
        tidy.extend(repeat_n(stand_in, chunk.invalid().len()));
    }
}
