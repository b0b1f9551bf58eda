//! `pourtable-lab grade`: takes JSON lines in, and gives each back graded.

mod answer;
mod chat;
mod fields;
mod item;
mod line;
mod list;
mod mark;
mod puzzle;
mod reasoning;
mod remark;
mod replay;
mod tables;
mod verdict;

use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;

use indicatif::ProgressBar;
use pourtable::common::error::{CliError, escape_path, print_error};
use pourtable::common::progress::output_bar;
use pourtable::common::source::Source;
use pourtable::common::table_file::TableArg;
use pourtable::query::input::{BYTE_ORDER_MARK, decoded};
use pourtable::query::output::buffer::Output;
use pourtable::query::output::json;
use pourtable::table::text::pluralize;

use line::grade_line;
use tables::Tables;
use verdict::Summary;

/// Grade attempts at puzzles by playing their moves, from JSON lines to JSON lines
#[derive(clap::Args)]
#[command(
    after_help = r#"Each line is a puzzle as `sample`, `solve --json` or `pourtable --json` prints it, and an "attempt":
a solver's whole reply, its chat messages, a list of moves, "impossible", or null for no reply.
It comes back with
  verdict         optimal, solved, unfinished, illegal, unreadable or gave-up
  played          the number of legal moves before the first bad one
  left            the fewest moves still needed, or null if the goal is out of reach
  verdict_reason  why it is illegal or unreadable, or else null

Examples:
  pourtable-lab grade --input attempts.jsonl > graded.jsonl
  echo '{"puzzle":"tap","a":3,"b":5,"goal":"2","attempt":"fill B, B->A"}' | pourtable-lab grade"#
)]
pub struct Grade {
    /// The file to read, or - for standard input
    #[arg(long, value_name = "FILE", default_value = "-")]
    input: PathBuf,
    /// Give an error line for a line that is no puzzle, go on, and exit 2 at the end
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    table: TableArg,
}

impl Grade {
    pub fn run(self) -> Result<(), CliError> {
        let source = Source::open(Some(&self.input))?;
        if source.is_typed {
            print_error("Type or paste one JSON line for each attempt.");
        }
        let mut wrong_lines: usize = 0;
        let result = Tables::with(self.table.table.as_deref(), |tables| {
            let wrong_lines = self.keep_going.then_some(&mut wrong_lines);
            Output::to_stdout(|out| grade_lines(tables, source, wrong_lines, out))
        });
        match result {
            Ok(()) | Err(CliError::ClosedPipe) if wrong_lines > 0 => {
                let lines = pluralize(wrong_lines, "line");
                Err(CliError::Usage(format!("{lines} could not be graded")))
            }
            result => result,
        }
    }
}

const MAX_LINE: usize = 16 << 20;

/// Grades each line. With `wrong_lines`, it counts those that are no puzzle, and goes on.
fn grade_lines(
    tables: &Tables<'_>,
    source: Source<'_>,
    mut wrong_lines: Option<&mut usize>,
    out: &mut Output,
) -> Result<(), CliError> {
    let name = source.name();
    // A reward function keeps its pipe open, so a bar would stay for as long as the training.
    let bar = source.length.map_or(ProgressBar::hidden(), |bytes| output_bar("grading", bytes));
    let mut input = BufReader::with_capacity(1 << 16, decoded(bar.wrap_read(source.reader)));
    let (mut summary, mut buffer) = (Summary::default(), Vec::<u8>::new());
    let unread = |error: io::Error| CliError::reading(name, &error);
    for number in 1_u64.. {
        // Whoever sends the next line may be waiting for this answer first.
        if !input.buffer().contains(&b'\n') {
            out.flush()?;
        }
        let Some(line) = next_line(&mut input, &mut buffer).map_err(unread)? else { break };
        let at_line = |cause: &str| format!("{}: line {number}: {cause}", escape_path(name));
        let grading = match line {
            _ if line.len() > MAX_LINE => {
                Err(CliError::Usage(format!("it is longer than {} MiB", MAX_LINE >> 20)))
            }
            _ if line.trim_ascii().is_empty() => continue,
            _ => grade_line(tables, line, out),
        };
        match grading {
            Ok((kind, grading)) => summary.add(kind, grading.verdict, grading.fewest),
            Err(CliError::Usage(cause)) => {
                let Some(count) = &mut wrong_lines else {
                    return Err(CliError::Usage(at_line(&cause)));
                };
                **count += 1;
                bar.suspend(|| print_error(format_args!("error: {}", at_line(&cause))));
                json::write_error(out, number, &cause)?;
                if !buffer.ends_with(b"\n") {
                    input.skip_until(b'\n').map_err(unread)?;
                }
            }
            Err(failure) => return Err(failure),
        }
    }
    out.flush()?;
    bar.finish_and_clear();
    print_error(&summary);
    Ok(())
}

/// A line without its end. One that is too long is cut short, but is still too long.
fn next_line(input: impl BufRead, buffer: &mut Vec<u8>) -> io::Result<Option<&[u8]>> {
    buffer.clear();
    let most = BYTE_ORDER_MARK.len() + MAX_LINE + b"\r\n".len();
    let read = input.take(most as u64).read_until(b'\n', buffer)?;
    let line = buffer.strip_prefix(BYTE_ORDER_MARK).unwrap_or(buffer);
    let line = line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line);
    Ok((read > 0).then_some(line))
}
