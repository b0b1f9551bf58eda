//! Buffered output, with a quick way to print lists of amounts.

use std::io::{self, Write};

use crate::container::Puzzle;
use crate::jugs::litres::Amounts;

/// Large enough for the allocator to map fresh pages, which a single query then never touches.
const FLUSH_AT: usize = 1 << 17;
const AMOUNTS: usize = Puzzle::Jugs.limit() as usize + 1;

/// The digits of an amount and a space, padded, with their length in the last byte.
type Spelling = [u8; 8];

/// Copying a whole spelling needs no branch on its length, which could not be predicted.
static SPELLINGS: [Spelling; AMOUNTS] = {
    let mut spellings = [[b' '; 8]; AMOUNTS];
    let mut amount: usize = 0;
    while amount < AMOUNTS {
        let digits = if amount == 0 { 1 } else { amount.ilog10() + 1 };
        let mut place: u32 = 0;
        while place < digits {
            let digit = amount / 10_usize.pow(digits - 1 - place) % 10;
            spellings[amount][place as usize] = b'0' + digit as u8;
            place += 1;
        }
        spellings[amount][7] = digits as u8 + 1;
        amount += 1;
    }
    spellings
};

/// Below `FLUSH_AT`, there is always room for the longest list.
const CAPACITY: usize = FLUSH_AT + AMOUNTS * size_of::<Spelling>();

/// Like `BufWriter`, but dropping it writes nothing, so that no error can go unseen: flush it.
pub struct Output<W> {
    sink: W,
    buffer: Vec<u8>,
    filled: usize,
}

impl Output<io::StdoutLock<'static>> {
    /// Runs `work` on standard output, and flushes what it wrote even if it fails.
    pub fn to_stdout<E: From<io::Error>>(
        work: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut output = Self::new(io::stdout().lock());
        let result = work(&mut output);
        let flushed = output.flush();
        result.and(flushed.map_err(E::from))
    }
}

impl<W: Write> Output<W> {
    /// Buffers `sink`.
    pub fn new(sink: W) -> Self {
        Self { sink, buffer: vec![0; CAPACITY], filled: 0 }
    }

    /// Writes the amounts as a line, with spaces between them.
    #[inline(always)]
    pub fn amounts(&mut self, amounts: Amounts) -> io::Result<()> {
        let (buffer, mut end) = (&mut self.buffer[..], self.filled);
        for amount in amounts {
            let spelling = &SPELLINGS[amount as usize];
            buffer[end..end + spelling.len()].copy_from_slice(spelling);
            end += usize::from(spelling[7]);
        }
        // The list is never empty: C starts full.
        buffer[end - 1] = b'\n';
        self.advance_to(end)
    }

    /// Writes a number and the byte after it.
    #[inline]
    pub fn number(&mut self, number: u32, after: u8) -> io::Result<()> {
        self.write_all(itoa::Buffer::new().format(number).as_bytes())?;
        self.write_all(&[after])
    }

    #[inline]
    fn advance_to(&mut self, end: usize) -> io::Result<()> {
        self.filled = end;
        if end < FLUSH_AT { Ok(()) } else { self.flush() }
    }
}

impl<W: Write> Write for Output<W> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = bytes.len().min(CAPACITY - FLUSH_AT);
        let end = self.filled + taken;
        self.buffer[self.filled..end].copy_from_slice(&bytes[..taken]);
        self.advance_to(end).map(|()| taken)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        bytes.chunks(CAPACITY - FLUSH_AT).try_for_each(|chunk| self.write(chunk).map(drop))
    }

    fn flush(&mut self) -> io::Result<()> {
        let filled = std::mem::take(&mut self.filled);
        self.sink.write_all(&self.buffer[..filled])?;
        self.sink.flush()
    }
}
