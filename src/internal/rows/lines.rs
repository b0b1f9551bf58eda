//! Splits input into numbered lines, at LF, CRLF or CR.

use std::io::{self, Read};

use super::encoding::{CHUNK_BYTES, Decoder};
use super::{BadLine, Cause, LONGEST};

pub struct Lines<R> {
    decoder: Decoder<R>,
    buffer: Vec<u8>,
    /// `buffer[start..end]` is unread, and `buffer[start..searched]` holds no line end.
    start: usize,
    searched: usize,
    end: usize,
    lines_read: u64,
    /// A line is handed out at its CR, without waiting to see whether an LF follows.
    after_cr: bool,
    is_open: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            decoder: Decoder::new(source),
            // Only the pages that are written to cost memory.
            buffer: vec![0; LONGEST + CHUNK_BYTES],
            start: 0,
            searched: 0,
            end: 0,
            lines_read: 0,
            after_cr: false,
            is_open: true,
        }
    }

    /// Reads the source once, and tells whether more may follow. Take every line first.
    pub fn fill(&mut self) -> io::Result<bool> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            self.end -= self.start;
            (self.start, self.searched) = (0, self.end);
        }
        let (added, is_open) = self.decoder.read(&mut self.buffer[self.end..][..CHUNK_BYTES])?;
        self.end += added;
        self.is_open = is_open;
        self.skip_lf_after_cr();
        Ok(is_open)
    }

    /// What has been read from the source but not taken. It begins at the start of a line.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Takes some whole lines from the start of `unread`.
    pub fn skip(&mut self, bytes: usize, lines: usize) {
        self.start += bytes;
        self.searched = self.searched.max(self.start);
        self.lines_read += lines as u64;
    }

    /// The next line and its number, if all of it has been read.
    pub fn next_line(&mut self) -> Result<Option<(u64, &[u8])>, BadLine> {
        let rest = &self.buffer[self.searched..self.end];
        let line_end = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        self.searched += line_end.unwrap_or(rest.len());
        let line = self.start..self.searched;
        if line.len() > LONGEST {
            return Err(Cause::LongLine.at(self.lines_read + 1));
        }
        if line_end.is_some() {
            self.after_cr = self.buffer[line.end] == b'\r';
            self.skip(line.len() + 1, 1);
            self.skip_lf_after_cr();
        } else if self.is_open || line.is_empty() {
            return Ok(None);
        } else {
            self.skip(line.len(), 1);
        }
        Ok(Some((self.lines_read, &self.buffer[line])))
    }

    fn skip_lf_after_cr(&mut self) {
        if self.after_cr
            && let Some(&next) = self.unread().first()
        {
            self.after_cr = false;
            self.skip(usize::from(next == b'\n'), 0);
        }
    }
}
