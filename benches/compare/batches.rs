//! Batch lookups in memory, beside single ones and beside the rivals.

use std::hint::black_box;

use pourtable::{Goal, JugsTable, StonesTable};

use crate::{Method, Row, compare, euclid, random_rows, rivals, vector};

const BATCH_ROWS: usize = 4000;

type Counts = Vec<Option<u32>>;
/// A name, and a way to answer some rows for an amount.
type Answerer<'a> = (&'a str, &'a (dyn Fn(&[Row], u32) -> Counts + Sync));

pub fn compare_batches() {
    let (stones, jugs) = (StonesTable::embedded(), JugsTable::embedded());
    let in_range = "the rows are in range";
    let batch = |rows: &[Row], goal: Goal| jugs.moves_batch(rows, goal).expect(in_range);
    let singles = |rows: &[Row], goal: Goal| {
        each(rows, |[a, b, c]| jugs.moves(a, b, c, goal).expect(in_range))
    };
    // Each goal fits in C, and for the tap in a jug, so that nobody can leave early.
    let fitting = |[a, b, c]: Row, amount: u32| [a, b, amount + 1 + c % (200 - amount)];
    time(
        "jugs, an amount in any jug",
        200,
        fitting,
        &[
            ("table", &|rows, n| batch(rows, Goal::AnyJug(n))),
            ("single lookups", &|rows, n| singles(rows, Goal::AnyJug(n))),
            ("Euclid", &|rows, n| each(rows, |row| euclid::fewest(row, Goal::AnyJug(n), false))),
            ("Euclid on vectors", &|rows, n| vector::counts(rows, Goal::AnyJug(n), false)),
        ],
    );
    let in_a = |amount: u32| Goal::State([Some(amount), None, None]);
    time(
        "jugs, an amount in A",
        200,
        fitting,
        &[
            ("table", &|rows, n| batch(rows, in_a(n))),
            ("single lookups", &|rows, n| singles(rows, in_a(n))),
            ("Euclid", &|rows, n| each(rows, |row| euclid::fewest(row, in_a(n), false))),
            ("Euclid on vectors", &|rows, n| vector::counts(rows, in_a(n), false)),
        ],
    );
    let state = |amount: u32| Goal::State([Some(amount), Some(0), None]);
    time(
        "jugs, a whole state",
        200,
        fitting,
        &[
            ("table", &|rows, n| batch(rows, state(n))),
            ("single lookups", &|rows, n| singles(rows, state(n))),
            ("Euclid on vectors", &|rows, n| vector::counts(rows, state(n), false)),
        ],
    );
    time(
        "tap",
        200,
        |[a, b, c], _| [a, b, 1 + c % a.max(b)],
        &[
            ("table", &|rows, _| jugs.tap_moves_batch(rows).expect(in_range)),
            ("single lookups", &|rows, _| {
                each(rows, |[a, b, n]| jugs.tap_moves(a, b, n).expect(in_range))
            }),
            ("Euclid", &|rows, _| {
                each(rows, |row| euclid::fewest(row, Goal::AnyJug(row[2]), true))
            }),
            ("Euclid on vectors", &|rows, _| vector::counts(rows, Goal::AnyJug(0), true)),
        ],
    );
    let solvable: Vec<Row> =
        random_rows(500).into_iter().filter(|&row| rivals::stones_formula(row)).collect();
    let pick = |[a, b, c]: Row, _| solvable[((a * 500 + b) * 500 + c) as usize % solvable.len()];
    let answerers: &[Answerer<'_>] = &[
        ("table", &|rows, _| stones.moves_batch(rows).expect(in_range)),
        ("single lookups", &|rows, _| {
            each(rows, |[a, b, c]| stones.moves(a, b, c).expect(in_range))
        }),
        ("formula", &|rows, _| each(rows, |row| rivals::stones_formula(row).then_some(0))),
        ("formula on vectors", &|rows, _| vector::stones(rows)),
    ];
    time("stones", 500, |row, _| row, answerers);
    time("stones that can be solved", 500, pick, answerers);
}

fn each(rows: &[Row], answer: impl Fn(Row) -> Option<u32>) -> Counts {
    rows.iter().copied().map(answer).collect()
}

/// Each batch has its own amount. `fit` adapts a random row to that.
fn time(job: &str, max: u32, fit: impl Fn(Row, u32) -> Row, answerers: &[Answerer<'_>]) {
    let random = random_rows(max);
    let fitted = |(rows, n): (&[Row], u32)| (rows.iter().map(|&row| fit(row, n)).collect(), n);
    let batches: Vec<(Vec<Row>, u32)> =
        random.chunks(BATCH_ROWS).zip(1..=150).map(fitted).collect();
    for ((rows, n), (name, answer)) in
        batches.iter().flat_map(|batch| answerers.iter().map(move |it| (batch, it)))
    {
        // The formula for stones gives no count.
        let is_same = |(ours, theirs): (Option<u32>, Option<u32>)| {
            ours == theirs || job.starts_with("stones") && ours.and(theirs).is_some()
        };
        assert!(
            answerers[0].1(rows, *n).into_iter().zip(answer(rows, *n)).all(is_same),
            "{job}: {name}"
        );
    }
    let batches = &batches;
    let mut calls: Vec<_> = (answerers.iter())
        .map(|&(name, answer)| {
            (name, move || {
                batches.iter().map(|(rows, n)| black_box(answer(rows, *n)).len() as u64).sum()
            })
        })
        .collect();
    let count = (batches.len() * BATCH_ROWS) as f64;
    let mut methods: Vec<Method<'_>> =
        calls.iter_mut().map(|(name, call)| (*name, count, call as _)).collect();
    compare(&format!("{job}, one row of a batch"), 15, &mut methods);
}
