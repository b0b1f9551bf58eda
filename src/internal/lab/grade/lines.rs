//! Takes JSON lines in, and gives each back graded.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use super::grader::grade_line;
use super::rating::RatingCounts;
use crate::internal::puzzle::solver::Solver;
use crate::internal::rows::input::{BYTE_ORDER_MARK, decoded};
use crate::internal::text::failure::Failure;
use crate::internal::text::output::Output;
use crate::internal::words::escape::shown;

const LONGEST_LINE: usize = 16 << 20;

/// Grades each line of the source called `name`. Warnings and the summary go to `say`.
pub fn grade_lines(
    solver: &Solver<'_>,
    (source, name): (impl Read, &Path),
    out: &mut Output,
    say: fn(&dyn Display),
) -> Result<(), Failure> {
    let mut input = BufReader::with_capacity(1 << 16, decoded(source));
    let (mut counts, mut buffer) = (RatingCounts::default(), Vec::<u8>::new());
    for number in 1_u64.. {
        // Whoever sends the next line may be waiting for this answer first.
        if !input.buffer().contains(&b'\n') {
            out.flush()?;
        }
        let line = next_line(&mut input, &mut buffer);
        let Some(line) = line.map_err(|error| Failure::reading(name, &error))? else { break };
        let at_line = |cause: &str| format!("{}: line {number}: {cause}", shown(name));
        if line.len() > LONGEST_LINE {
            let cause = format!("it is longer than {} MiB", LONGEST_LINE >> 20);
            return Err(Failure::Usage(at_line(&cause)));
        }
        if line.trim_ascii().is_empty() {
            continue;
        }
        let grading = grade_line(solver, line, out).map_err(|failure| match failure {
            Failure::Usage(cause) => Failure::Usage(at_line(&cause)),
            other => other,
        })?;
        if grading.is_lost {
            let cause = r#"the attempt ends too far from the goal to search, so "left" is null"#;
            say(&format_args!("warning: {}", at_line(cause)));
        }
        counts.add(grading.rating);
    }
    out.flush()?;
    say(&counts);
    Ok(())
}

/// A line without its end. One that is too long is cut short, but is still too long.
fn next_line(input: impl BufRead, buffer: &mut Vec<u8>) -> io::Result<Option<&[u8]>> {
    buffer.clear();
    let most = BYTE_ORDER_MARK.len() + LONGEST_LINE + b"\r\n".len();
    let read = input.take(most as u64).read_until(b'\n', buffer)?;
    let line = buffer.strip_prefix(BYTE_ORDER_MARK).unwrap_or(buffer);
    let line = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line);
    Ok((read > 0).then_some(line))
}
