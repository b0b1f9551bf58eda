//! Whole processes: `pourtable` beside this benchmark's own program, answering without a table.
//! That reads and prints with the library's code, so only the way to the answer differs.

use std::env;
use std::fs::File;
use std::io::{self, Write};
use std::process::{Command, Stdio};

use pourtable::query::input::{ColumnSpec, Next, Rows};
use pourtable::query::output::buffer::Output;
use pourtable::table::jugs::block::Block;
use pourtable::table::jugs::walks::Walks;
use pourtable::table::simd::Instructions;
use pourtable::{Amounts, Goal, PourCounts, StonesTable};
use tempfile::NamedTempFile;

use crate::rivals::Bfs;
use crate::{Method, Row, compare, euclid, random_rows, vector};

/// Set to a method's name, it makes the benchmark answer the rows of its input instead.
pub const RIVAL_VARIABLE: &str = "POURTABLE_BENCH_RIVAL";

pub fn compare_programs() {
    compare_batches();
    compare_csv_forms();
    compare_one_query();
    compare_judging();
}

fn compare_batches() {
    let (stones, jugs) = (random_rows(500), random_rows(200));
    let plain =
        |rows: &[Row]| file(rows.iter().map(|[a, b, c]| format!("{a} {b} {c}\n")).collect());
    let records = stones.iter().zip(0..).map(|([a, b, c], id)| format!("{id},{a},{b},{c}\n"));
    let table = &file("id,a,b,c\n".to_owned() + &records.collect::<String>());
    let (count, stones, jugs) = (stones.len() as f64, &plain(&stones), &plain(&jugs));

    for (call, input, methods) in [
        ("stones", stones, &["stones by formula"][..]),
        ("jugs", jugs, &["jugs by Euclid", "jugs by Euclid on vectors"]),
        ("jugs --json", jugs, &["jugs by Euclid"]),
        (
            "jugs --moves",
            jugs,
            &["pour counts by Euclid", "pour counts by Euclid on vectors", "pour counts by BFS"],
        ),
        (
            "jugs --goal 7 --full c --moves",
            jugs,
            &["goal by Euclid", "goal by Euclid on vectors", "goal by BFS"],
        ),
        ("tap --moves", jugs, &["tap by Euclid on vectors"]),
        ("stones --input -", table, &["stones by formula"]),
    ] {
        let answers = run(&mut program(call.trim_end_matches(" --json")), input, Stdio::piped());
        let mut commands = vec![("pourtable", program(call))];
        for &method in methods {
            assert!(answers == run(&mut rival(method), input, Stdio::piped()), "{call}");
            commands.push((method, rival(method)));
        }
        let is_table = input.path() == table.path();
        let mut calls: Vec<_> = (commands.into_iter())
            .map(|(name, mut command)| (name, move || time(&mut command, input)))
            .collect();
        let mut methods: Vec<Method<'_>> =
            calls.iter_mut().map(|(name, call)| (*name, count, call as _)).collect();
        let source = if is_table { "CSV file with ids" } else { "batch" };
        compare(&format!("{call}, one row of a {source}"), 15, &mut methods);
    }
}

/// The same table as some programs write it, beside a loop on the `csv` crate.
fn compare_csv_forms() {
    let rows = random_rows(500);
    for (writer, [label, number, end]) in [
        ("no quotes", ["r@", "@", "\n"]),
        ("R", ["\"r@\"", "@", "\n"]),
        ("PowerShell", ["\"r@\"", "\"@\"", "\r\n"]),
        ("pandas floats", ["r@", "@.0", "\n"]),
    ] {
        let record = |(row, id): (&Row, u32)| {
            let cells = row.map(|value| number.replace('@', &value.to_string()));
            format!("{},{}{end}", label.replace('@', &id.to_string()), cells.join(","))
        };
        let records: String = rows.iter().zip(0..).map(record).collect();
        let (input, count) = (&file("id,a,b,c\n".to_owned() + &records), rows.len() as f64);
        for (call, method) in [("stones", "csv crate"), ("stones --csv", "csv crate, given back")] {
            let (mut ours, mut other) = (program(call), rival(method));
            // The rival quotes only where it must.
            let [one, two] = [&mut ours, &mut other].map(|it| run(it, input, Stdio::piped()));
            assert!(one.into_iter().filter(|&byte| byte != b'"').eq(two), "{writer}: {call}");
            compare(
                &format!("{call}, one row of CSV: {writer}"),
                9,
                &mut [
                    ("pourtable", count, &mut || time(&mut ours, input)),
                    (method, count, &mut || time(&mut other, input)),
                ],
            );
        }
    }
}

/// It reads from the table too, in batches unless it gives the records back.
fn with_csv_crate(gives_back: bool) -> io::Result<()> {
    let (table, mut record) = (StonesTable::embedded(), csv::ByteRecord::new());
    let mut reader =
        csv::ReaderBuilder::new().buffer_capacity(1 << 16).from_reader(io::stdin().lock());
    let row = |record: &csv::ByteRecord| -> Row {
        let digits = |column: usize| record[column].iter().take_while(|&&byte| byte != b'.');
        [1, 2, 3].map(|at| digits(at).fold(0, |sum, digit| 10 * sum + u32::from(digit - b'0')))
    };
    if gives_back {
        let mut writer =
            csv::WriterBuilder::new().buffer_capacity(1 << 17).from_writer(io::stdout().lock());
        writer.write_record(reader.headers()?.iter().chain(["solvable", "moves"]))?;
        while reader.read_byte_record(&mut record)? {
            let ([a, b, c], mut digits) = (row(&record), itoa::Buffer::new());
            let moves = table.moves(a, b, c).expect("a row");
            record.push_field(if moves.is_some() { b"1" } else { b"0" });
            record.push_field(moves.map_or("", |moves| digits.format(moves)).as_bytes());
            writer.write_byte_record(&record)?;
        }
        return writer.flush();
    }
    Output::to_stdout(|out| {
        let mut rows: Vec<Row> = Vec::new();
        while !reader.is_done() {
            rows.clear();
            while rows.len() < 1024 && reader.read_byte_record(&mut record)? {
                rows.push(row(&record));
            }
            out.counts(&table.moves_batch(&rows).expect("rows"), false)?;
        }
        Ok(())
    })
}

fn compare_one_query() {
    let input = &file("101 100 200\n".to_owned());
    compare(
        "jugs, one query as a process",
        300,
        &mut [
            ("pourtable", 1.0, &mut || time(&mut program("jugs"), input)),
            ("jugs by Euclid", 1.0, &mut || time(&mut rival("jugs by Euclid"), input)),
        ],
    );
}

fn compare_judging() {
    let (input, runs) = (&file("101 100 200\n".to_owned()), 2000);
    let mut judge = Command::new(env!("CARGO_BIN_EXE_pourtable-lab"));
    judge.args(["judge", "stones", "--threads", "1", "--runs", &runs.to_string(), "--"]);
    judge.args([env!("CARGO_BIN_EXE_pourtable"), "stones"]);
    let bare_run = |_| run(&mut program("stones"), input, Stdio::piped()).len() as u64;
    compare(
        "judging a fast solution, one run",
        5,
        &mut [
            ("pourtable-lab judge", runs.into(), &mut || time(&mut judge, input)),
            ("only running it", runs.into(), &mut || (0..runs).map(bare_run).sum()),
        ],
    );
}

pub fn file(text: String) -> NamedTempFile {
    let mut file = NamedTempFile::new().expect("a temporary file");
    file.write_all(text.as_bytes()).expect("room for the rows");
    file
}

pub fn program(call: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pourtable"));
    command.args(call.split(' '));
    command
}

fn rival(method: &str) -> Command {
    let mut command = Command::new(env::current_exe().expect("the benchmark's path"));
    command.env(RIVAL_VARIABLE, method);
    command
}

pub fn time(command: &mut Command, input: &NamedTempFile) -> u64 {
    run(command, input, Stdio::null()).len() as u64
}

pub fn run(command: &mut Command, input: &NamedTempFile, output: Stdio) -> Vec<u8> {
    let input = File::open(input).expect("the rows");
    let finished = command.stdin(input).stdout(output).output().expect("the program starts");
    assert!(finished.status.success());
    finished.stdout
}

pub fn act_as_rival(method: &str) -> io::Result<()> {
    match method {
        "csv crate" => with_csv_crate(false),
        "csv crate, given back" => with_csv_crate(true),
        "stones by formula" => each_batch(|rows, out| out.counts(&vector::stones(rows), false)),
        "jugs by Euclid on vectors" => each_walks(print_amounts),
        "pour counts by Euclid on vectors" => each_walks(print_pour_counts),
        "goal by Euclid on vectors" => {
            each_batch(|rows, out| out.counts(&vector::counts(rows, Goal::AnyJug(7), false), true))
        }
        "tap by Euclid on vectors" => {
            each_batch(|rows, out| out.counts(&vector::counts(rows, Goal::AnyJug(0), true), true))
        }
        "jugs by Euclid" => each_row(|row, out| print_amounts(row, &euclid::entry(row), out)),
        "pour counts by Euclid" => {
            each_row(|row, out| print_pour_counts(row, &euclid::entry(row), out))
        }
        "pour counts by BFS" => {
            let mut bfs = Bfs::new(200);
            each_row(|row, out| {
                let mut list = out.list();
                bfs.pour_counts(row, |amount, pours| {
                    list.push(amount, b':');
                    list.push(pours, b' ');
                });
                list.end(b'\n')
            })
        }
        "goal by BFS" => {
            let mut bfs = Bfs::new(200);
            each_count(|row| bfs.fewest(row, |state| state.contains(&7)))
        }
        _ => each_count(|row| euclid::fewest(row, Goal::AnyJug(7), false)),
    }
}

#[inline(always)]
fn print_amounts([_, _, c]: Row, walks: &Walks, out: &mut Output) -> io::Result<()> {
    out.amounts(Amounts::new(walks, c))
}

fn print_pour_counts(row: Row, walks: &Walks, out: &mut Output) -> io::Result<()> {
    let mut list = out.list();
    PourCounts::new(walks, row[2], Instructions::Avx512).for_each(
        #[inline(always)]
        |(amount, pours)| {
            list.push(amount, b':');
            list.push(pours, b' ');
        },
    );
    list.end(b'\n')
}

/// Prints each row from the walks that Euclid's algorithm finds on vectors.
fn each_walks(print: impl Fn(Row, &Walks, &mut Output) -> io::Result<()>) -> io::Result<()> {
    let mut block = Block::new(false);
    each_batch(|rows, out| {
        let mut result = Ok(());
        vector::for_each_block(rows, |whole, count| {
            vector::find(whole, &mut block);
            let written =
                (0..count).try_for_each(|lane| print(whole[lane], &block.walks(lane), out));
            result = written.and(std::mem::replace(&mut result, Ok(())));
        });
        result
    })
}

fn each_count(mut count: impl FnMut(Row) -> Option<u32>) -> io::Result<()> {
    each_batch(|rows, out| {
        out.counts(&rows.iter().copied().map(&mut count).collect::<Vec<_>>(), true)
    })
}

fn each_row(mut answer: impl FnMut(Row, &mut Output) -> io::Result<()>) -> io::Result<()> {
    each_batch(|rows, out| rows.iter().try_for_each(|&row| answer(row, out)))
}

fn each_batch(mut answer: impl FnMut(&[Row], &mut Output) -> io::Result<()>) -> io::Result<()> {
    let mut rows = Rows::open(io::stdin().lock(), ColumnSpec::up_to(500)).expect("rows");
    Output::to_stdout(|out| {
        while let Some(next) = rows.read(out).expect("rows") {
            match next {
                Next::Rows(batch) => answer(batch.rows, out)?,
                Next::Unanswered(..) => panic!("each record is a row"),
            }
        }
        Ok(())
    })
}
