//! Times the lookups and the generator beside their rivals. Run it with `cargo bench`.

mod grading;
mod programs;
mod rivals;
mod selection;

use std::hint::black_box;
use std::time::{Duration, Instant};

use pourtable::container::Puzzle;
use pourtable::internal::generate;
use pourtable::internal::progress::Progress;
use pourtable::{Goal, JugsTable, StonesTable};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use rivals::Bfs;

type Row = [u32; 3];

/// A way to do a job: its name, how many times one call does the job, and the call.
type Method<'a> = (&'a str, f64, &'a mut (dyn FnMut() -> u64 + Send));

fn main() {
    if let Ok(method) = std::env::var(programs::RIVAL_VARIABLE) {
        return programs::act_as_rival(&method).expect("the rival's input and output work");
    }
    // `cargo test --benches` runs this too, but without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    println!("{:<44}{:>14}{:>22}", "", "time", "table's speed over it");
    stones_lookup();
    jugs_lookup();
    jugs_goal();
    programs::compare_batches();
    programs::compare_one_query();
    grading::compare_grading();
    generator(1);
    generator(2);
    selection::compare_with_building();
}

fn random_rows(max: u32) -> Vec<Row> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    (0..1_000_000).map(|_| [(); 3].map(|()| random.random_range(1..=max))).collect()
}

fn total(rows: &[Row], answer: impl FnMut(Row) -> u64) -> u64 {
    black_box(rows).iter().copied().map(answer).sum()
}

fn stones_lookup() {
    let (table, rows) = (StonesTable::embedded(), random_rows(500));
    let mut bfs = Bfs::new(1500);
    let lookup = |[a, b, c]: Row| u64::from(table.moves(a, b, c).expect("in range").is_some());
    let formula = |row: Row| u64::from(rivals::stones_formula(row));
    let mut search = |row: Row| u64::from(bfs.stones(row));
    let few = &rows[..1000];
    assert!(few.iter().all(|&row| lookup(row) == formula(row) && lookup(row) == search(row)));
    compare(
        "stones, one random input",
        7,
        &mut [
            ("table", rows.len() as f64, &mut || total(&rows, lookup)),
            ("formula", rows.len() as f64, &mut || total(&rows, formula)),
            ("BFS", few.len() as f64, &mut || total(few, &mut search)),
        ],
    );
}

fn jugs_formula(row: Row) -> u64 {
    let mut sum: u64 = 0;
    rivals::jugs_formula(row, |amount| sum += u64::from(amount));
    sum
}

fn jugs_search(bfs: &mut Bfs, row: Row) -> u64 {
    let mut sum: u64 = 0;
    bfs.jugs(row, |amount| sum += u64::from(amount));
    sum
}

fn jugs_lookup() {
    let (table, rows) = (JugsTable::embedded(), random_rows(200));
    let mut bfs = Bfs::new(200);
    let lookup = |[a, b, c]: Row| table.amounts(a, b, c).expect("in range").map(u64::from).sum();
    let mut search = |row: Row| jugs_search(&mut bfs, row);
    assert!(rows.iter().all(|&row| lookup(row) == jugs_formula(row) && lookup(row) == search(row)));
    compare(
        "jugs, one random input, all amounts",
        7,
        &mut [
            ("table", rows.len() as f64, &mut || total(&rows, lookup)),
            ("formula", rows.len() as f64, &mut || total(&rows, jugs_formula)),
            ("BFS", rows.len() as f64, &mut || total(&rows, &mut search)),
        ],
    );
}

fn jugs_goal() {
    let (table, random) = (JugsTable::embedded(), random_rows(200));
    let mut bfs = Bfs::new(200);
    for (name, rows, goal) in [
        ("one random input", random.clone(), 7),
        ("3 5 8", vec![[3, 5, 8]; random.len()], 4),
        ("199 2 199", vec![[199, 2, 199]; random.len()], 100),
    ] {
        let goal = black_box(goal);
        let count = |moves: Option<u32>| moves.map_or(0, |moves| u64::from(moves) + 1);
        let lookup =
            |[a, b, c]: Row| count(table.moves(a, b, c, Goal::AnyJug(goal)).expect("in range"));
        let euclid = |row: Row| count(rivals::jugs_euclid(row, goal));
        let mut search = |row: Row| count(bfs.jugs_goal(row, goal));
        let few = &rows[..100_000];
        assert!(few.iter().all(|&row| lookup(row) == euclid(row) && lookup(row) == search(row)));
        compare(
            &format!("jugs, {name}, the pours to {goal} litres"),
            7,
            &mut [
                ("table", rows.len() as f64, &mut || total(&rows, lookup)),
                ("Euclid", rows.len() as f64, &mut || total(&rows, euclid)),
                ("BFS", few.len() as f64, &mut || total(few, &mut search)),
            ],
        );
    }
}

fn generator(threads: usize) {
    let build = |puzzle: Puzzle, max: u32| -> u64 {
        generate::build(puzzle, max, &Progress::hidden()).expect("a table").files.len() as u64
    };
    let every_jugs_input = |answer: fn(&mut Bfs, Row) -> u64| -> u64 {
        let slice = |a: u32| -> u64 {
            let mut bfs = Bfs::new(200);
            let rows = (1..=200).flat_map(|b| (1..=200).map(move |c| [a, b, c]));
            rows.map(|row| answer(&mut bfs, row)).sum()
        };
        (1..=200).into_par_iter().map(slice).sum()
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads");
    pool.install(|| {
        compare(
            &format!("every input, threads: {threads}"),
            3,
            &mut [
                ("all three tables", 1.0, &mut || {
                    build(Puzzle::Stones, 500) + build(Puzzle::Jugs, 200)
                }),
                ("formula, jugs alone", 1.0, &mut || every_jugs_input(|_, row| jugs_formula(row))),
                ("BFS, jugs alone", 1.0, &mut || every_jugs_input(jugs_search)),
            ],
        );
    });
}

/// Prints each method's best time. They take turns, so that a busy moment favours none.
fn compare(job: &str, rounds: u32, methods: &mut [Method<'_>]) {
    let mut best = vec![f64::INFINITY; methods.len()];
    for _ in 0..rounds {
        for ((_, jobs, call), best) in methods.iter_mut().zip(&mut best) {
            let started = Instant::now();
            black_box(call());
            *best = best.min(started.elapsed().as_secs_f64() / *jobs);
        }
    }
    println!("{job}");
    for ((name, ..), seconds) in methods.iter().zip(&best) {
        let time = match *seconds {
            ..1e-6 => format!("{:.1}ns", seconds * 1e9),
            _ => format!("{:.1?}", Duration::from_secs_f64(*seconds)),
        };
        println!("  {name:<42}{time:>14}{:>21.2}x", seconds / best[0]);
    }
}
