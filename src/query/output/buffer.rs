//! The buffer that answers are written to, and their numbers as text.

use std::hint::select_unpredictable;
use std::io::{self, Write};

use crate::Amounts;
use crate::table::format::Kind;

/// Large enough for the allocator to map fresh pages, which a single query then never touches.
const FLUSH_AT: usize = 1 << 17;
const AMOUNTS: usize = (Kind::Jugs.limit() as usize + 1).next_power_of_two();

/// The digits of an amount and a space, padded, with their length in the last byte.
type Decimal = [u8; 8];

/// Copying a whole spelling needs no branch on its length, which could not be predicted.
static DECIMALS: [Decimal; AMOUNTS] = {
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

/// All the spellings in a row: `0 1 2 …`.
static COUNTING: [u8; 4 * AMOUNTS] = {
    let (mut text, mut end, mut index) = ([0; 4 * AMOUNTS], 0, 0);
    while index < 8 * AMOUNTS {
        let spelling = &DECIMALS[index / 8];
        if index % 8 < spelling[7] as usize {
            text[end] = spelling[index % 8];
            end += 1;
        }
        index += 1;
    }
    text
};

/// Below `FLUSH_AT`, there is always room for the longest list of a table.
const CAPACITY: usize = FLUSH_AT + 2 * AMOUNTS * size_of::<Decimal>();

/// The bytes of a `u32` and of the byte after it.
const LONGEST_NUMBER: usize = 11;

/// Buffered output. Unlike `BufWriter` it is never dropped unflushed, so that no error
/// can go unseen.
pub struct Output {
    sink: Box<dyn Write>,
    buffer: Box<[u8; CAPACITY]>,
    filled: usize,
}

impl Output {
    /// Runs `work` on standard output, and flushes what it wrote even if it fails.
    pub fn to_stdout<E: From<io::Error>>(
        work: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        Self::to(Box::new(io::stdout().lock()), work)
    }

    /// The same for any sink.
    pub fn to<E: From<io::Error>>(
        sink: Box<dyn Write>,
        work: impl FnOnce(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let buffer = vec![0; CAPACITY].try_into().expect("that is its length");
        let mut output = Self { sink, buffer, filled: 0 };
        let result = work(&mut output);
        let flushed = output.flush();
        result.and(flushed.map_err(E::from))
    }

    /// Starts a list of numbers.
    #[inline(always)]
    pub fn list(&mut self) -> List<'_> {
        List { end: self.filled, failure: None, out: self }
    }

    /// Writes such a list, with one byte between the numbers and another after the last.
    #[inline(always)]
    pub fn numbers(
        &mut self,
        numbers: impl Iterator<Item = u32>,
        between: u8,
        after: u8,
    ) -> io::Result<()> {
        let mut list = self.list();
        numbers.for_each(|number| list.push(number, between));
        list.end(after)
    }

    /// Writes a line of amounts. In the longest lists they follow one another, and are copied as one.
    #[inline(always)]
    pub fn amounts(&mut self, amounts: Amounts) -> io::Result<()> {
        let Some((first, last)) = amounts.as_range().filter(|&(_, last)| last < AMOUNTS as u32)
        else {
            return self.numbers(amounts, b' ', b'\n');
        };
        let start = |number: u32| -> usize {
            [0, 0, 10, 100, 1000]
                .into_iter()
                .map(|power| number.saturating_sub(power) as usize)
                .sum()
        };
        self.put(&COUNTING[start(first)..start(last + 1) - 1])?;
        self.put(b"\n")
    }

    /// Writes a line for each count: the count or `-` or, without `with_moves`, whether there is one.
    /// Which it is cannot be predicted, so no branch asks.
    pub fn counts(&mut self, counts: &[Option<u32>], with_moves: bool) -> io::Result<()> {
        const GROUP: usize = 256;
        for counts in counts.chunks(GROUP) {
            let mut end = self.filled;
            if with_moves {
                // Only in a loop of its own does this become vector code, with no branch.
                let mut numbers = [0; GROUP];
                numbers
                    .iter_mut()
                    .zip(counts)
                    .for_each(|(to, count)| *to = count.map_or(0, |it| it + 1));
                for &number in &numbers[..counts.len()] {
                    let start = end;
                    end = put_decimal(&mut self.buffer[..], start, number.saturating_sub(1), b'\n');
                    // Without a count, the 0 becomes a dash. With one, the byte after the line does.
                    self.buffer[select_unpredictable(number == 0, start, end)] = b'-';
                }
            } else {
                for (line, count) in self.buffer[end..].as_chunks_mut().0.iter_mut().zip(counts) {
                    *line = [b'0' + u8::from(count.is_some()), b'\n'];
                }
                end += 2 * counts.len();
            }
            self.advance_to(end)?;
        }
        Ok(())
    }

    /// Writes no more bytes than a list has, with no call if their number is known.
    #[inline(always)]
    pub(crate) fn put(&mut self, bytes: &[u8]) -> io::Result<()> {
        let end = self.filled + bytes.len();
        self.buffer[self.filled..end].copy_from_slice(bytes);
        self.advance_to(end)
    }

    /// The same for bytes that are made on the way.
    #[inline(always)]
    pub(super) fn put_each(&mut self, bytes: impl ExactSizeIterator<Item = u8>) -> io::Result<()> {
        let end = self.filled + bytes.len();
        self.buffer[self.filled..end].iter_mut().zip(bytes).for_each(|(place, byte)| *place = byte);
        self.advance_to(end)
    }

    #[inline(always)]
    pub(crate) fn number(&mut self, number: u32) -> io::Result<()> {
        let end = put_decimal(&mut self.buffer[..], self.filled, number, b' ');
        self.advance_to(end - 1)
    }

    #[inline(always)]
    fn advance_to(&mut self, end: usize) -> io::Result<()> {
        self.filled = end;
        if end < FLUSH_AT { Ok(()) } else { self.flush() }
    }

    #[cold]
    fn flush_to(&mut self, end: usize) -> io::Result<()> {
        self.filled = end;
        self.flush()
    }
}

/// A list that is being written. It keeps its end in a register, and flushes only if it must.
pub struct List<'a> {
    out: &'a mut Output,
    end: usize,
    failure: Option<io::Error>,
}

impl List<'_> {
    /// Adds a number and the byte after it.
    #[inline(always)]
    pub fn push(&mut self, number: u32, after: u8) {
        if self.end > CAPACITY - LONGEST_NUMBER {
            self.failure = self.failure.take().or(self.out.flush_to(self.end).err());
            self.end = 0;
        }
        self.end = put_decimal(&mut self.out.buffer[..], self.end, number, after);
    }

    /// Replaces the byte after the last number. There must be one.
    #[inline(always)]
    pub fn end(self, after: u8) -> io::Result<()> {
        self.out.buffer[self.end - 1] = after;
        self.failure.map_or(Ok(()), Err)?;
        self.out.advance_to(self.end)
    }
}

/// Puts a number and the byte after it at `start`, and returns where they end.
#[inline(always)]
fn put_decimal(buffer: &mut [u8], start: usize, number: u32, after: u8) -> usize {
    let Some(spelling) = DECIMALS.get(number as usize) else {
        return put_large_decimal(buffer, start, number, after);
    };
    buffer[start..start + spelling.len()].copy_from_slice(spelling);
    let end = start + usize::from(spelling[7]);
    if after != b' ' {
        buffer[end - 1] = after;
    }
    end
}

#[cold]
fn put_large_decimal(buffer: &mut [u8], start: usize, number: u32, after: u8) -> usize {
    let mut digits = itoa::Buffer::new();
    let digits = digits.format(number).as_bytes();
    let end = start + digits.len();
    buffer[start..end].copy_from_slice(digits);
    buffer[end] = after;
    end + 1
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let taken = bytes.len().min(CAPACITY - FLUSH_AT);
        self.put(&bytes[..taken]).map(|()| taken)
    }

    #[inline(never)]
    fn write_all(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        while !bytes.is_empty() {
            bytes = &bytes[self.write(bytes)?..];
        }
        Ok(())
    }

    #[inline(never)]
    fn flush(&mut self) -> io::Result<()> {
        let filled = std::mem::take(&mut self.filled);
        self.sink.write_all(&self.buffer[..filled])?;
        self.sink.flush()
    }
}
