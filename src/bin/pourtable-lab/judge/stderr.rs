//! What is kept of a solution's standard error, and how it is shown.

use std::io::{self, Write};

use pourtable::table::text::escape;

const KEPT_BYTES: usize = 4096;
const SHOWN_LINES: usize = 20;

/// Both ends matter: Java names the cause before its trace, and Python after.
#[derive(Default)]
pub struct Stderr {
    start: Vec<u8>,
    pub end: Vec<u8>,
    is_cut: bool,
}

impl Stderr {
    pub fn push(&mut self, bytes: &[u8]) {
        self.start.extend(bytes.iter().take(KEPT_BYTES - self.start.len()));
        self.end.extend(bytes);
        self.is_cut |= self.end.len() > KEPT_BYTES;
        self.end.drain(..self.end.len().saturating_sub(KEPT_BYTES));
    }

    pub fn mentions(&self, text: &str) -> bool {
        [&self.start, &self.end].iter().any(|part| String::from_utf8_lossy(part).contains(text))
    }

    /// Writes the last lines, and the first if it is not among them.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        const FIRST_LINE_BYTES: usize = 200;
        if self.end.trim_ascii().is_empty() {
            return Ok(());
        }
        let last: Vec<&[u8]> = lines(self.end.trim_ascii_end()).collect();
        let skipped = last.len().saturating_sub(SHOWN_LINES);
        if (self.is_cut || skipped > 0)
            && let Some(first) = lines(self.start.trim_ascii_start()).next()
        {
            writeln!(out, "Its standard error starts with:")?;
            write_line(out, &first[..first.len().min(FIRST_LINE_BYTES)])?;
        }
        writeln!(out, "Its standard error ends with:")?;
        last[skipped..].iter().try_for_each(|line| write_line(out, line))
    }
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

/// A tab only indents a trace, so it needs no escape.
fn write_line(out: &mut impl Write, line: &[u8]) -> io::Result<()> {
    let cells: Vec<String> = line.split(|&byte| byte == b'\t').map(escape).collect();
    writeln!(out, "{}", format!("  {}", cells.join("    ")).trim_end())
}
