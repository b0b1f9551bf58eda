//! Whole processes: `pourtable` beside this benchmark's own program, answering without a table.

use std::env;
use std::fs::File;
use std::io::{self, BufRead, BufWriter, Write};
use std::process::{Command, Stdio};

use tempfile::NamedTempFile;

use crate::rivals::{self, Bfs};
use crate::{Row, compare, random_rows};

/// Set to a method's name, it makes the benchmark answer the rows of its input instead.
pub const RIVAL_VARIABLE: &str = "POURTABLE_BENCH_RIVAL";

pub fn compare_batches() {
    let (stones, jugs) = (random_rows(500), random_rows(200));
    let plain =
        |rows: &[Row]| file(rows.iter().map(|[a, b, c]| format!("{a} {b} {c}\n")).collect());
    let records = stones.iter().zip(0..).map(|([a, b, c], id)| format!("{id},{a},{b},{c}\n"));
    let table = &file("id,a,b,c\n".to_owned() + &records.collect::<String>());
    let (count, stones, jugs) = (stones.len() as f64, &plain(&stones), &plain(&jugs));

    for (call, input, method, plain) in [
        ("stones", stones, "stones by formula", stones),
        ("stones --input -", table, "stones by formula", stones),
        ("jugs", jugs, "jugs by formula", jugs),
        ("jugs --json", jugs, "jugs by formula", jugs),
        ("jugs --moves", jugs, "pour counts by BFS", jugs),
        ("jugs --goal 7 --moves", jugs, "goal by BFS", jugs),
        ("jugs --goal 7 --moves", jugs, "goal by Euclid", jugs),
    ] {
        let (mut ours, mut theirs) = (program(call), rival(method));
        let answers = run(&mut program(call.trim_end_matches(" --json")), input, Stdio::piped());
        assert!(answers == run(&mut theirs, plain, Stdio::piped()), "{call}");
        let source = if input.path() == table.path() { "CSV file with ids" } else { "batch" };
        compare(
            &format!("{call}, one row of a {source}"),
            7,
            &mut [
                ("pourtable", count, &mut || time(&mut ours, input)),
                (method, count, &mut || time(&mut theirs, plain)),
            ],
        );
    }
    compare(
        "stones, one row of a CSV file with ids",
        7,
        &mut [
            ("answers alone", count, &mut || time(&mut program("stones"), table)),
            ("the table given back, with --csv", count, &mut || {
                time(&mut program("stones --csv"), table)
            }),
        ],
    );
}

pub fn compare_one_query() {
    let input = &file("101 100 200\n".to_owned());
    compare(
        "jugs, one query as a process",
        300,
        &mut [
            ("pourtable", 1.0, &mut || time(&mut program("jugs"), input)),
            ("jugs by formula", 1.0, &mut || time(&mut rival("jugs by formula"), input)),
        ],
    );
}

fn file(text: String) -> NamedTempFile {
    let mut file = NamedTempFile::new().expect("a temporary file");
    file.write_all(text.as_bytes()).expect("room for the rows");
    file
}

fn program(call: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pourtable"));
    command.args(call.split(' '));
    command
}

fn rival(method: &str) -> Command {
    let mut command = Command::new(env::current_exe().expect("the benchmark's path"));
    command.env(RIVAL_VARIABLE, method);
    command
}

fn time(command: &mut Command, input: &NamedTempFile) -> u64 {
    run(command, input, Stdio::null()).len() as u64
}

fn run(command: &mut Command, input: &NamedTempFile, output: Stdio) -> Vec<u8> {
    let input = File::open(input).expect("the rows");
    let finished = command.stdin(input).stdout(output).output().expect("the program starts");
    assert!(finished.status.success());
    finished.stdout
}

pub fn act_as_rival(method: &str) -> io::Result<()> {
    let goal = |moves: Option<u32>, line: &mut Vec<u8>| match moves {
        Some(moves) => push(moves, b' ', line),
        None => line.extend(b"- "),
    };
    let mut bfs = Bfs::new(200);
    match method {
        "stones by formula" => {
            each_row(|row, line| line.extend([b'0' + u8::from(rivals::stones_formula(row)), b' ']))
        }
        "jugs by formula" => {
            each_row(|row, line| rivals::jugs_formula(row, |amount| push(amount, b' ', line)))
        }
        "pour counts by BFS" => each_row(|row, line| {
            bfs.pour_counts(row, |amount, pours| {
                push(amount, b':', line);
                push(pours, b' ', line);
            });
        }),
        "goal by BFS" => each_row(|row, line| goal(bfs.jugs_goal(row, 7), line)),
        _ => each_row(|row, line| goal(rivals::jugs_euclid(row, 7), line)),
    }
}

/// Reads and writes as a careful contestant would: buffered, and trusting the input.
fn each_row(mut answer: impl FnMut(Row, &mut Vec<u8>)) -> io::Result<()> {
    let mut input = io::BufReader::with_capacity(1 << 16, io::stdin().lock());
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let (mut row, mut place, mut line) = (Row::default(), 0, Vec::<u8>::new());
    while let bytes @ [_, ..] = input.fill_buf()? {
        for &byte in bytes {
            match byte {
                b' ' => place += 1,
                b'\n' => {
                    line.clear();
                    answer(row, &mut line);
                    line.pop();
                    line.push(b'\n');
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

#[inline(always)]
fn push(number: u32, after: u8, line: &mut Vec<u8>) {
    let digits = [number / 100, number / 10 % 10, number % 10].map(|digit| b'0' + digit as u8);
    let zeros = usize::from(number < 100) + usize::from(number < 10);
    digits[zeros..].iter().for_each(|&digit| line.push(digit));
    line.push(after);
}
