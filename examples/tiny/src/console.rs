//! Standard input and output, with a buffer for each.

use alloc::vec::Vec;

use crate::failure::Failure;
use crate::system;

/// A word is cut off just after this many bytes, so that no input can fill the memory.
pub const LONGEST_WORD: usize = 60;
const BUFFER_BYTES: usize = 4096;

pub struct Console {
    input: [u8; BUFFER_BYTES],
    /// What is left of that. After the end of the input it is `None`, as a terminal would go on.
    unread: Option<core::ops::Range<usize>>,
    output: Vec<u8>,
}

impl Console {
    pub fn new() -> Self {
        Self { input: [0; BUFFER_BYTES], unread: Some(0..0), output: Vec::new() }
    }

    /// Replaces `word` with the next one, and tells whether there is any.
    pub fn read_word(&mut self, word: &mut Vec<u8>) -> Result<bool, Failure> {
        word.clear();
        while word.len() <= LONGEST_WORD
            && let Some(byte) = self.read_byte()?
        {
            match byte.is_ascii_whitespace() {
                true if word.is_empty() => {}
                true => break,
                false => word.push(byte),
            }
        }
        Ok(!word.is_empty())
    }

    fn read_byte(&mut self) -> Result<Option<u8>, Failure> {
        while let Some(unread) = &mut self.unread {
            if let Some(index) = unread.next() {
                return Ok(Some(self.input[index]));
            }
            // Whoever writes the input may be waiting for the answers so far.
            self.flush()?;
            let count = system::read(&mut self.input).map_err(Failure::Read)?;
            self.unread = (count > 0).then_some(0..count);
        }
        Ok(None)
    }

    pub fn number(&mut self, number: u32) {
        self.print(itoa::Buffer::new().format(number));
    }

    /// The output waits for the next read, so it holds the answers of one buffer of input at most.
    pub fn print(&mut self, text: &str) {
        self.output.extend_from_slice(text.as_bytes());
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        let written = system::write_all(system::OUTPUT, &self.output);
        self.output.clear();
        written.map_err(|cause| match cause.0 {
            libc::EPIPE => Failure::ClosedPipe,
            _ => Failure::Write(cause),
        })
    }
}
