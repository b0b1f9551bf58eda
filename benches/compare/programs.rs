//! Whole processes: `pourtable` beside this benchmark's own program, answering by formula.

use std::env;
use std::fs::File;
use std::io::{self, BufRead, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::NamedTempFile;

use crate::{Row, compare, random_rows, rivals};

/// Set to a puzzle's name, it makes the benchmark answer the rows of its input instead.
pub const RIVAL_VARIABLE: &str = "POURTABLE_BENCH_RIVAL";

pub fn compare_batches() {
    for (puzzle, max) in [("stones", 500), ("jugs", 200)] {
        let rows = random_rows(max);
        let text: String = rows.iter().map(|[a, b, c]| format!("{a} {b} {c}\n")).collect();
        let mut file = NamedTempFile::new().expect("a temporary file");
        file.write_all(text.as_bytes()).expect("room for the rows");

        let mut ours = Command::new(env!("CARGO_BIN_EXE_pourtable"));
        let mut rival = Command::new(env::current_exe().expect("the benchmark's path"));
        ours.arg(puzzle);
        rival.env(RIVAL_VARIABLE, puzzle);
        let path = file.path();
        assert!(run(&mut ours, path, Stdio::piped()) == run(&mut rival, path, Stdio::piped()));
        compare(
            &format!("{puzzle}, one row of a batch, text to text"),
            7,
            &mut [
                ("pourtable", rows.len() as f64, &mut || {
                    run(&mut ours, path, Stdio::null()).len() as u64
                }),
                ("formula", rows.len() as f64, &mut || {
                    run(&mut rival, path, Stdio::null()).len() as u64
                }),
            ],
        );
    }
}

fn run(command: &mut Command, input: &Path, output: Stdio) -> Vec<u8> {
    let input = File::open(input).expect("the rows");
    let finished = command.stdin(input).stdout(output).output().expect("the program starts");
    assert!(finished.status.success());
    finished.stdout
}

/// Reads and writes as a careful contestant would: buffered, and trusting the input.
pub fn act_as_rival(puzzle: &str) -> io::Result<()> {
    let mut input = io::BufReader::with_capacity(1 << 16, io::stdin().lock());
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let (mut row, mut place, mut line) = (Row::default(), 0, Vec::<u8>::new());
    while let bytes @ [_, ..] = input.fill_buf()? {
        for &byte in bytes {
            match byte {
                b' ' => place += 1,
                b'\n' => {
                    answer(puzzle == "jugs", row, &mut line);
                    out.write_all(&line)?;
                    (row, place) = ([0; 3], 0);
                }
                digit => row[place] = 10 * row[place] + u32::from(digit - b'0'),
            }
        }
        let read = bytes.len();
        input.consume(read);
    }
    out.flush()
}

fn answer(is_jugs: bool, row: Row, line: &mut Vec<u8>) {
    line.clear();
    if is_jugs {
        rivals::jugs_formula(row, |amount| {
            let digits = [amount / 100, amount / 10 % 10, amount % 10].map(|n| b'0' + n as u8);
            let zeros = usize::from(amount < 100) + usize::from(amount < 10);
            digits[zeros..].iter().for_each(|&digit| line.push(digit));
            line.push(b' ');
        });
        line.pop();
    } else {
        line.push(b'0' + u8::from(rivals::stones_formula(row)));
    }
    line.push(b'\n');
}
