//! Times the lookups and the generator beside their rivals. Run it with `cargo bench`, or one
//! group of it with `cargo bench -- lookups`.

mod batches;
mod euclid;
mod exports;
mod forms;
mod grading;
mod large;
mod lookups;
mod programs;
mod rivals;
mod selection;
mod vector;

use std::hint::black_box;
use std::time::{Duration, Instant};

use pourtable::Amounts;
use pourtable::common::progress::NO_PROGRESS;
use pourtable::generate;
use pourtable::table::format::Kind;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::rivals::Bfs;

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
    let groups: [(&str, fn()); 9] = [
        ("lookups", lookups::compare_lookups),
        ("batches", batches::compare_batches),
        ("programs", programs::compare_programs),
        ("forms", forms::compare_forms),
        ("large", large::compare_large_puzzles),
        ("exports", exports::compare_exports),
        ("grading", grading::compare_grading),
        ("generator", || [1, 2].into_iter().for_each(generator)),
        ("selection", selection::compare_with_building),
    ];
    let chosen: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    for (name, run) in groups {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            run();
        }
    }
}

fn random_rows(max: u32) -> Vec<Row> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    (0..1_000_000).map(|_| [(); 3].map(|()| random.random_range(1..=max))).collect()
}

fn by_euclid(_: &mut Bfs, row: Row) -> u64 {
    Amounts::new(&euclid::entry(row), row[2]).map(u64::from).sum()
}

fn by_search(bfs: &mut Bfs, row: Row) -> u64 {
    let mut sum: u64 = 0;
    bfs.jugs(row, |amount| sum += u64::from(amount));
    sum
}

fn generator(threads: usize) {
    let build = |puzzle: Kind, max: u32| -> u64 {
        generate::build(puzzle, max, NO_PROGRESS).expect("a table").file.len() as u64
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
                ("both tables", 1.0, &mut || build(Kind::Stones, 500) + build(Kind::Jugs, 200)),
                ("Euclid, jugs alone", 1.0, &mut || every_jugs_input(by_euclid)),
                ("BFS, jugs alone", 1.0, &mut || every_jugs_input(by_search)),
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
