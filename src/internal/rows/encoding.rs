//! Turns UTF-8 or UTF-16 input into tidy text.

use std::borrow::Cow;
use std::io::{self, Read};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// The room that [`Decoder::read`] needs.
pub const CHUNK_BYTES: usize = 1 << 16;

#[derive(Clone, Copy)]
enum Encoding {
    Undecided,
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

/// Passes bytes through, or converts them to UTF-8 if they start with a UTF-16 byte order mark.
pub struct Decoder<R> {
    source: R,
    encoding: Encoding,
    /// Read, but not yet converted.
    pending: Vec<u8>,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self { source, encoding: Encoding::Undecided, pending: Vec::new() }
    }

    /// Reads the source once. Returns the bytes written to `out`, and whether more may follow.
    pub fn read(&mut self, out: &mut [u8]) -> io::Result<(usize, bool)> {
        if let Encoding::Bytes = self.encoding {
            return self.read_source(out).map(|read| (read, read > 0));
        }
        // Two bytes of UTF-16 can become three.
        let read = self.read_source(&mut out[..CHUNK_BYTES / 2])?;
        let is_open = read > 0;
        self.pending.extend(&out[..read]);
        if let Encoding::Undecided = self.encoding {
            self.encoding = match self.pending[..] {
                [0xfe | 0xff] if is_open => return Ok((0, true)),
                [0xff, 0xfe, ..] => Encoding::Utf16(u16::from_le_bytes),
                [0xfe, 0xff, ..] => Encoding::Utf16(u16::from_be_bytes),
                _ => Encoding::Bytes,
            };
        }
        let text = match self.encoding {
            Encoding::Utf16(unit) => self.convert(unit, is_open).into_bytes(),
            _ => std::mem::take(&mut self.pending),
        };
        out[..text.len()].copy_from_slice(&text);
        Ok((text.len(), is_open))
    }

    fn read_source(&mut self, out: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.source.read(out) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }

    /// Converts what is pending, except half a character whose rest may still come.
    fn convert(&mut self, unit: fn([u8; 2]) -> u16, is_open: bool) -> String {
        let mut units: Vec<u16> = self.pending.as_chunks().0.iter().copied().map(unit).collect();
        units.pop_if(|last| (0xd800..0xdc00).contains(last));
        self.pending.drain(..2 * units.len());
        let mut text = String::from_utf16_lossy(&units);
        if !is_open && !self.pending.is_empty() {
            self.pending.clear();
            text.push(char::REPLACEMENT_CHARACTER);
        }
        text
    }
}

/// A line as text in which every kind of space but the tab is a plain one.
///
/// Bytes that are not UTF-8 are no error here, as they may stand in a column that is not read.
pub fn tidy(line: &[u8]) -> Cow<'_, str> {
    const LATIN_1_NO_BREAK_SPACE: &[u8] = b"\xa0";
    if let Ok(text) = str::from_utf8(line)
        && text.is_ascii()
    {
        return Cow::Borrowed(text);
    }
    let mut text = String::with_capacity(line.len());
    for chunk in line.utf8_chunks() {
        let valid = chunk.valid().trim_start_matches(BYTE_ORDER_MARK);
        text.extend(valid.chars().map(|c| if c.is_whitespace() && c != '\t' { ' ' } else { c }));
        match chunk.invalid() {
            [] => {}
            LATIN_1_NO_BREAK_SPACE => text.push(' '),
            _ => text.push('?'),
        }
    }
    Cow::Owned(text)
}
