//! Takes JSON lines in, and gives each back graded.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use super::grader::grade_line;
use super::rating::Summary;
use crate::internal::puzzle::solver::Solver;
use crate::internal::rows::input::{BYTE_ORDER_MARK, decoded};
use crate::internal::text::failure::Failure;
use crate::internal::text::json;
use crate::internal::text::output::Output;
use crate::internal::words::escape::shown;
use crate::internal::words::phrase::counted;

const LONGEST_LINE: usize = 16 << 20;
const LOST: &str = r#"the attempt ends too far from the goal to search, so "left" is null"#;

/// Grades each line of the source called `name`. Warnings and the summary go to `say`.
pub fn grade_lines(
    solver: &Solver<'_>,
    (source, name): (impl Read, &Path),
    keep_going: bool,
    out: &mut Output,
    say: fn(&dyn Display),
) -> Result<(), Failure> {
    let mut input = BufReader::with_capacity(1 << 16, decoded(source));
    let (mut summary, mut wrong_lines, mut buffer) = (Summary::default(), 0, Vec::<u8>::new());
    let unread = |error: io::Error| Failure::reading(name, &error);
    for number in 1_u64.. {
        // Whoever sends the next line may be waiting for this answer first.
        if !input.buffer().contains(&b'\n') {
            out.flush()?;
        }
        let Some(line) = next_line(&mut input, &mut buffer).map_err(unread)? else { break };
        let at_line = |cause: &str| format!("{}: line {number}: {cause}", shown(name));
        let grading = match line {
            _ if line.len() > LONGEST_LINE => {
                Err(Failure::Usage(format!("it is longer than {} MiB", LONGEST_LINE >> 20)))
            }
            _ if line.trim_ascii().is_empty() => continue,
            _ => grade_line(solver, line, out),
        };
        match grading {
            Ok(grading) => {
                summary.add(grading.rating, grading.fewest);
                if grading.is_lost {
                    say(&format_args!("warning: {}", at_line(LOST)));
                }
            }
            Err(Failure::Usage(cause)) if keep_going => {
                json::write_error(out, number, &cause)?;
                say(&format_args!("error: {}", at_line(&cause)));
                wrong_lines += 1;
                if !buffer.ends_with(b"\n") {
                    input.skip_until(b'\n').map_err(unread)?;
                }
            }
            Err(Failure::Usage(cause)) => return Err(Failure::Usage(at_line(&cause))),
            Err(failure) => return Err(failure),
        }
    }
    out.flush()?;
    say(&summary);
    match wrong_lines {
        0 => Ok(()),
        _ => Err(Failure::Usage(format!("{} could not be graded", counted(wrong_lines, "line")))),
    }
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
