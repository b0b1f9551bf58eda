//! `pourtable-lab grade`.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use pourtable::internal::cli::failure::{Failure, say};
use pourtable::internal::cli::output::Output;
use pourtable::internal::cli::table_file::TableFile;
use pourtable::internal::escape::shown;
use pourtable::internal::lab::grade::grader::Grader;
use pourtable::internal::lab::grade::rating::RatingCounts;
use pourtable::internal::rows::lines::{BYTE_ORDER_MARK, decoded};
use pourtable::internal::table::Table;
use pourtable::{JugsTable, StonesTable};

const LONGEST_LINE: usize = 16 << 20;

/// Grade attempts at puzzles by playing their moves, from JSON lines to JSON lines
#[derive(clap::Args)]
#[command(
    after_help = r#"Each line is a puzzle as `sample`, `solve --json` or `pourtable --json` prints it, and an "attempt":
a list of moves, one string of them, or null to claim that there is no solution. It comes back with
  verdict  optimal, solved, unfinished, illegal, unreadable or gave-up
  played   the number of legal moves before the first bad one
  left     the fewest moves still needed, or null if the goal is out of reach

Examples:
  pourtable-lab grade --input attempts.jsonl > graded.jsonl
  echo '{"puzzle":"tap","a":3,"b":5,"goal":"2","attempt":"fill B, B->A"}' | pourtable-lab grade"#
)]
pub struct Grade {
    /// The file to read, or - for standard input
    #[arg(long, value_name = "FILE", default_value = "-")]
    input: PathBuf,
    /// Use this table file, or those in this folder. The embedded tables serve for the rest
    #[arg(long, value_name = "FILE|DIR")]
    table: Option<PathBuf>,
}

impl Grade {
    pub fn run(self) -> Result<(), Failure> {
        let mut grader = Grader { stones: StonesTable::embedded(), jugs: JugsTable::embedded() };
        let Some(path) = &self.table else { return self.grade(&grader) };
        let files = TableFile::find_all(path)?;
        for file in &files {
            match file.table() {
                Table::Stones(table) => grader.stones = table,
                Table::Jugs(table) => grader.jugs = table,
            }
        }
        self.grade(&grader).map_err(|failure| failure.blaming(path))
    }

    fn grade(&self, grader: &Grader<'_>) -> Result<(), Failure> {
        let path = self.input.as_path();
        if path != Path::new("-") {
            let file = File::open(path).map_err(|error| Failure::reading(path, &error))?;
            return Output::to_stdout(|out| grade_lines(grader, file, path, out));
        }
        if io::stdin().is_terminal() {
            say("Type or paste one JSON line for each attempt.");
        }
        Output::to_stdout(|out| grade_lines(grader, io::stdin(), Path::new("standard input"), out))
    }
}

fn grade_lines(
    grader: &Grader<'_>,
    source: impl Read,
    name: &Path,
    out: &mut Output,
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
        let grading = grader.grade_line(line, out).map_err(|failure| match failure {
            Failure::Usage(cause) => Failure::Usage(at_line(&cause)),
            other => other,
        })?;
        if grading.left.is_err() {
            let cause = r#"the attempt ends too far from the goal to search, so "left" is null"#;
            say(format_args!("warning: {}", at_line(cause)));
        }
        counts.add(grading.rating);
    }
    out.flush()?;
    say(counts);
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
