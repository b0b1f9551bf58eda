//! A bar chart of the puzzles that need each number of moves.

use std::io::{self, Write};

use indicatif::HumanCount;

/// With its headings and what stands around it, a chart then fits a screen of 24 lines.
const MAX_BARS: usize = 16;
const LONGEST_BAR: u64 = 40;

/// `histogram` has the number of `things` for 0, 1, 2 and more moves.
pub fn write(
    out: &mut impl Write,
    things: &str,
    histogram: &[u64],
    unsolvable: u64,
) -> io::Result<()> {
    let widths = [1, 2, 5, 10, 20, 25, 50, 100].into_iter();
    let widths = widths.chain([histogram.len().div_ceil(MAX_BARS)]);
    let width = widths.into_iter().find(|width| width * MAX_BARS >= histogram.len()).unwrap_or(1);
    let mut bars: Vec<(String, u64)> = Vec::new();
    for (first, counts) in (0..).step_by(width).zip(histogram.chunks(width)) {
        let last =
            if counts.len() > 1 { format!("-{}", first + counts.len() - 1) } else { String::new() };
        bars.push((format!("{first}{last}"), counts.iter().sum()));
    }
    let tallest = bars.iter().map(|&(_, count)| count).fold(1, u64::max);
    let left = bars.iter().map(|(moves, _)| moves.len()).fold("moves".len(), usize::max);
    let right = HumanCount(tallest.max(unsolvable)).to_string().len().max(things.len());
    writeln!(out, "{:>left$}  {things:>right$}", "moves")?;
    for (moves, count) in bars {
        let bar = "#".repeat((count * LONGEST_BAR).div_ceil(tallest) as usize);
        let line = format!("{moves:>left$}  {:>right$}  {bar}", HumanCount(count).to_string());
        writeln!(out, "{}", line.trim_end())?;
    }
    writeln!(out, "{:>left$}  {:>right$}", "none", HumanCount(unsolvable).to_string())
}
