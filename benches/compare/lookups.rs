//! Lone lookups in memory.

use std::hint::black_box;

use pourtable::{Amounts, Goal, JugsTable, StonesTable};

use crate::rivals::{self, Bfs};
use crate::{Method, Row, compare, euclid, random_rows};

/// Three numbers and a goal.
type Case = (Row, u32);

pub fn compare_lookups() {
    stones();
    amounts();
    goals();
}

#[inline(never)]
fn total<T: Copy>(inputs: &[T], answer: impl FnMut(T) -> u64) -> u64 {
    black_box(inputs).iter().copied().map(answer).fold(0, u64::wrapping_add)
}

/// The search, which is slow, takes only the first `few` inputs.
fn time<T: Copy + Sync>(
    (job, inputs, few): (&str, &[T], usize),
    table: impl Fn(T) -> u64 + Copy + Sync,
    (name, rival): (&str, impl Fn(T) -> u64 + Copy + Sync),
    mut search: impl FnMut(T) -> u64 + Send,
    other: Option<Method<'_>>,
) {
    let (count, few) = (inputs.len() as f64, &inputs[..few]);
    assert!(inputs.iter().all(|&input| table(input) == rival(input)), "{job}");
    assert!(few.iter().all(|&input| table(input) == search(input)), "{job}");
    let (mut ours, mut theirs) = (|| total(inputs, table), || total(inputs, rival));
    let mut searched = || total(few, &mut search);
    let mut methods: Vec<Method<'_>> =
        vec![("table", count, &mut ours), (name, count, &mut theirs)];
    methods.push(("BFS", few.len() as f64, &mut searched));
    methods.extend(other.map(|(name, jobs, call)| (name, jobs, call as _)));
    compare(job, 15, &mut methods);
}

fn stones() {
    let (table, mut bfs) = (StonesTable::embedded(), Bfs::new(1500));
    time(
        ("stones", &random_rows(500), 300),
        |[a, b, c]| table.moves(a, b, c).expect("in range").is_some().into(),
        ("formula", |row| rivals::stones_formula(row).into()),
        |row| bfs.stones(row).into(),
        None,
    );
}

/// It depends on each amount and on their order, so that no loop can be summed in one step.
#[inline(always)]
fn digest(hash: &mut u64) -> impl FnMut(u32) {
    |amount| *hash = hash.rotate_left(1) ^ u64::from(amount)
}

fn amounts() {
    macro_rules! digested {
        (|$row:pat_param, $emit:ident| $list:expr) => {
            |$row: Row| {
                let mut hash: u64 = 0;
                let $emit = digest(&mut hash);
                $list;
                hash
            }
        };
    }
    let (table, rows, mut bfs) = (JugsTable::embedded(), random_rows(200), Bfs::new(200));
    let job = ("jugs, all amounts", &rows[..], 100_000);
    let lookup =
        digested!(|[a, b, c], emit| table.amounts(a, b, c).expect("in range").for_each(emit));
    let euclid = digested!(|row, emit| Amounts::new(&euclid::entry(row), row[2]).for_each(emit));
    let formula = digested!(|row, emit| rivals::jugs_formula(row, emit));
    assert_eq!(total(&rows, formula), total(&rows, lookup));
    let formula: Method<'_> = ("formula", rows.len() as f64, &mut || total(&rows, formula));
    time(
        job,
        lookup,
        ("Euclid", euclid),
        digested!(|row, emit| bfs.jugs(row, emit)),
        Some(formula),
    );
}

fn goals() {
    let (table, mut bfs) = (JugsTable::embedded(), Bfs::new(200));
    let count = |moves: Option<u32>| moves.map_or(0, |moves| u64::from(moves) + 1);
    let pours = |[a, b, c]: Row, goal: Goal| count(table.moves(a, b, c, goal).expect("in range"));
    // Each goal fits, so that neither side can leave early.
    let cases = |most: fn(Row) -> u32| -> Vec<Case> {
        let draws = random_rows(200).into_iter().zip(random_rows(1 << 30));
        draws.map(|(row, [draw, ..])| (row, 1 + draw % most(row))).collect()
    };
    let random = cases(|[_, _, c]| (c - 1).max(1));
    let same = vec![([3, 5, 8], 4); random.len()];
    for (job, cases) in [("jugs, an amount in any jug", &random), ("the same, 3 5 8 and 4", &same)]
    {
        time(
            (job, cases, 100_000),
            |(row, goal)| pours(row, Goal::AnyJug(goal)),
            ("Euclid", |(row, goal)| count(euclid::fewest(row, Goal::AnyJug(goal), false))),
            |(row, goal)| count(bfs.fewest(row, |state| state.contains(&goal))),
            None,
        );
    }
    time(
        ("jugs, an amount in A", &cases(|[a, _, c]| a.min(c)), 100_000),
        |(row, goal)| pours(row, Goal::State([Some(goal), None, None])),
        ("Euclid", |(row, goal)| {
            count(euclid::fewest(row, Goal::State([Some(goal), None, None]), false))
        }),
        |(row, goal)| count(bfs.fewest(row, |[x, ..]| x == goal)),
        None,
    );
    time(
        ("tap", &cases(|[a, b, _]| a.max(b)), 100_000),
        |([a, b, _], goal)| count(table.tap_moves(a, b, goal).expect("in range")),
        ("Euclid", |(row, goal)| count(euclid::fewest(row, Goal::AnyJug(goal), true))),
        |([a, b, _], goal)| count(bfs.fewest([a, b, a + b], |[x, y, _]| x == goal || y == goal)),
        None,
    );
}
