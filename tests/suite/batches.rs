//! Batch lookups give what single ones give, on each instruction set that this machine has.

use pourtable::common::question::{Place, Queries, Query};
use pourtable::common::solver::Solver;
use pourtable::table::format::Kind;
use pourtable::table::jugs::cycle::{Cycle, Turns};
use pourtable::table::jugs::euclid::small_entry;
use pourtable::table::simd::{self, Instructions};
use pourtable::{Error, Goal, Jug, JugsTable, StonesTable};

use crate::support::{JUGS_V1, build, cube, random_rows};

pub fn on_each_instruction_set(solver: Solver<'_>) -> [Solver<'_>; 3] {
    [Instructions::Baseline, Instructions::Avx2, Instructions::Avx512].map(|limit| match solver {
        Solver::Stones(table) => Solver::Stones(table.limited_to(limit)),
        Solver::Jugs(table) => Solver::Jugs(table.limited_to(limit)),
    })
}

/// Also if there is an error: the answers before it, and the same cause.
#[track_caller]
pub fn assert_same(solver: &Solver<'_>, query: Query, rows: &[[u32; 3]]) {
    let (mut counts, mut singles) = (Vec::new(), Vec::new());
    let found = solver.fewest_of_all(Queries::Same(query), rows, &mut counts);
    let single =
        rows.iter().try_for_each(|&row| solver.fewest(query, row).map(|it| singles.push(it)));
    assert!(counts == singles && found == single, "{found:?}, but {single:?}");
}

pub fn queries(amounts: &[u32]) -> Vec<Query> {
    let mut goals = vec![Goal::State([None; 3])];
    for &x in amounts {
        goals.extend([Goal::AnyJug(x), Goal::Total(x)]);
        for known in 1..8 {
            let cell = |jug: usize| (known >> jug & 1 == 1).then_some([x, x / 2, x % 3][jug]);
            goals.push(Goal::State([0, 1, 2].map(cell)));
        }
    }
    let jugs = goals.into_iter().flat_map(|goal| Jug::ALL.map(|full| Query::Jugs(full, goal)));
    jugs.chain([Place::Either, Place::A, Place::B, Place::Total].map(Query::Tap)).collect()
}

#[test]
fn every_kind_of_goal_has_the_counts_of_single_lookups() {
    let rows: Vec<_> = cube(12).chain(random_rows(200).take(2001)).collect();
    let taps = [0, 201, 400, 401, u32::MAX].map(|amount| [199, 200, amount]).repeat(20);
    for solver in on_each_instruction_set(Solver::Jugs(JugsTable::embedded())) {
        for query in queries(&[0, 1, 4, 7, 60, 200, 1 << 31, u32::MAX]) {
            assert_same(&solver, query, &rows);
            if let Query::Tap(_) = query {
                assert_same(&solver, query, &taps);
            }
        }
    }
}

#[test]
fn pours_counted_in_groups_are_those_counted_one_by_one() {
    for solver in on_each_instruction_set(Solver::Jugs(JugsTable::embedded())) {
        for [a, b, c] in cube(20).chain(random_rows(200).take(2000)) {
            let (counts, mut grouped) =
                (solver.jugs().unwrap().pour_counts(a, b, c).unwrap(), Vec::new());
            counts.clone().for_each(|count| grouped.push(count));
            assert!(counts.eq(grouped), "{a} {b} {c}");
        }
    }
}

#[test]
fn all_stones_have_the_counts_of_single_lookups() {
    let large = build(Kind::Stones, 2500);
    let scaled = |factor: u32| cube(12).map(move |row| row.map(|pile| pile * factor));
    let rows: Vec<_> = [1, 7, 199, 208].into_iter().flat_map(scaled).collect();
    for solver in on_each_instruction_set(Solver::Stones(StonesTable::from_bytes(&large).unwrap()))
    {
        assert_same(&solver, Query::Stones, &rows);
        assert_same(&solver, Query::Stones, &cube(100).collect::<Vec<_>>());
    }
}

#[test]
fn a_batch_may_have_any_length_and_each_row_its_own_amount() {
    let (rows, amounts): (Vec<[u32; 3]>, Vec<u32>) =
        random_rows(20).take(140).zip((0..9).cycle()).unzip();
    for jugs in [JugsTable::embedded(), JugsTable::from_bytes(JUGS_V1).unwrap()] {
        for solver in on_each_instruction_set(Solver::Jugs(jugs)) {
            let single =
                |(&[a, b, c], &n): (&[u32; 3], &u32)| jugs.moves(a, b, c, Goal::AnyJug(n)).unwrap();
            let (singles, mut counts): (Vec<_>, _) =
                (rows.iter().zip(&amounts).map(single).collect(), vec![]);
            let each: Vec<_> =
                amounts.iter().map(|&n| Query::Jugs(Jug::C, Goal::AnyJug(n))).collect();
            for length in 0..rows.len() {
                let queries = Queries::Each(&each[..length]);
                solver.fewest_of_all(queries, &rows[..length], &mut counts).unwrap();
                assert_eq!(counts, singles[..length]);
                assert_same(
                    &Solver::Stones(StonesTable::embedded()),
                    Query::Stones,
                    &rows[..length],
                );
                assert_same(&solver, Query::Tap(Place::B), &rows[..length]);
            }
        }
    }
}

#[test]
fn a_number_out_of_range_is_an_error_that_says_which_row() {
    let (stones, jugs) = (StonesTable::embedded(), JugsTable::embedded());
    for (index, wrong) in [(0, 0), (63, 501), (64, u32::MAX), (149, 1 << 31)] {
        let mut rows = [[3, 5, 8]; 150];
        rows[index][index % 2] = wrong;
        let goal = Goal::AnyJug(4);
        for found in
            [stones.moves_batch(&rows), jugs.moves_batch(&rows, goal), jugs.tap_moves_batch(&rows)]
        {
            let error = found.unwrap_err();
            assert!(
                error.to_string().starts_with(&format!("{wrong}, in the row at index {index},"))
            );
            assert!(matches!(error, Error::OutOfRange { row, .. } if row == Some(index)));
        }
    }
}

/// No table is that large in the tests, and these are the only steps that round.
#[test]
fn floating_point_is_exact_up_to_the_largest_bounds() {
    let max = Kind::Jugs.limit();
    for (low, high) in (1..=max).flat_map(|low| (low..=max).map(move |high| (low, high))) {
        assert_eq!(simd::remainder(high, low), high % low);
        let (gcd, sum) = (num_integer::gcd(low, high), low + high);
        let laps = (0..low).find(|laps| (gcd + laps * high) % low == 0).unwrap();
        let (cycle, is_right) = Cycle::new([low, high], gcd, laps);
        assert!(is_right && cycle.period == sum / gcd, "{low} {high}");
        let worked_out =
            [[low, high], [high, low]].map(|[a, b]| (a, small_entry([a, b, sum]).cycle));
        // The error grows with the total.
        let totals = |cycle| (sum.saturating_sub(gcd + 2)..sum).map(move |total| (cycle, total));
        for ((a, cycle), total) in worked_out.into_iter().chain([(low, cycle)]).flat_map(totals) {
            assert_eq!(cycle.has(total), total % gcd == 0, "{low} {high} {total}");
            assert!(
                total % gcd != 0 || cycle.turn(total) * a % sum == total,
                "{low} {high} {total}"
            );
        }
    }
}
