//! Puzzles past the tables. No sweep has checked their answers, so these tests carry them.

use std::collections::VecDeque;

use pourtable::common::keys::key_totals;
use pourtable::common::question::{Place, Queries, Query, Row};
use pourtable::common::solver::{Solver, exact_pour_counts};
use pourtable::table::format::Kind;
use pourtable::table::jugs::cycle::Turns;
use pourtable::table::jugs::euclid;
use pourtable::{Goal, Jug, JugsTable, StonesTable};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::batches::queries;
use crate::oracle;
use crate::support::{Place as Folder, build, cube, random_rows, seeded, spaced};

const MOST: u32 = 1_000_000;

fn assert_euclid_equals(table: &JugsTable<'_>) {
    let max = table.max();
    (1..=max).into_par_iter().for_each(|a| {
        for key in (1..=max).flat_map(|b| key_totals(a, b, max).map(move |c| [a, b, c])) {
            let (stored, found) = (table.walks(key).unwrap(), euclid::entry(key));
            let (gcd, period) = (stored.cycle.gcd, stored.cycle.period);
            assert_eq!(
                (gcd, period, stored.cycle.turn(gcd), stored.lengths, stored.gaps),
                (found.cycle.gcd, found.cycle.period, found.cycle.u, found.lengths, found.gaps),
                "{key:?}"
            );
        }
    });
}

#[test]
fn euclids_entry_is_the_tables_for_every_key() {
    assert_euclid_equals(&JugsTable::embedded());
}

#[test]
#[ignore = "slow"]
fn euclids_entry_is_the_tables_up_to_431() {
    assert_euclid_equals(&JugsTable::from_bytes(&build(Kind::Jugs, 431)).unwrap());
}

/// Each state and its distance, nearest first. It knows nothing of edges, keys or cycles.
fn search(start: Row, moves: impl Fn(Row, [usize; 2]) -> u32) -> impl Iterator<Item = (Row, u32)> {
    let (mut seen, mut queue) = (FxHashSet::from_iter([start]), VecDeque::from([(start, 0)]));
    std::iter::from_fn(move || {
        let (state, distance) = queue.pop_front()?;
        for [from, to] in [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]] {
            let (mut next, amount) = (state, moves(state, [from, to]));
            (next[from], next[to]) = (state[from] - amount, state[to] + amount);
            if seen.insert(next) {
                queue.push_back((next, distance + 1));
            }
        }
        Some((state, distance))
    })
}

fn pours(sizes: Row, full: usize) -> Vec<(Row, u32)> {
    let start = [0, 1, 2].map(|jug| if jug == full { sizes[jug] } else { 0 });
    search(start, |state, [from, to]| state[from].min(sizes[to] - state[to])).collect()
}

/// Every kind of goal, for some states that are reached and for some that are near those.
fn assert_jugs_equal_a_search(sizes @ [a, b, c]: Row) {
    let (solver, mut random) = (Solver::Jugs(JugsTable::embedded()), seeded((a ^ b ^ c).into()));
    let full = *Jug::ALL.choose(&mut random).unwrap();
    let mut row = sizes;
    row.swap(full.into(), 2);
    let (states, taps) = (pours(row, full.into()), pours([a, b, a + b], 2));
    let first = |states: &[(Row, u32)], is_met: &dyn Fn(Row) -> bool| {
        states.iter().find(|(state, _)| is_met(*state)).map(|&(_, distance)| distance)
    };
    for round in 0..4 {
        let mut pick = |states: &[(Row, u32)]| match round {
            0 => states.last().unwrap().0,
            1 => states.choose(&mut random).unwrap().0.map(|it| it + random.random_range(0..2)),
            _ => states.choose(&mut random).unwrap().0,
        };
        let (state, [x, y, _]) = (pick(&states), pick(&taps));
        let cells = |known: u32| [0, 1, 2].map(|jug| (known >> jug & 1 == 1).then_some(state[jug]));
        for goal in (0..8).map(cells).map(Goal::State).chain(state.map(Goal::AnyJug)) {
            let fewest = first(&states, &|state| goal.is_met_by(state));
            assert_eq!(solver.fewest(Query::Jugs(full, goal), row), Ok(fewest), "{row:?} {goal}");
        }
        for (place, amount) in Place::ALL.into_iter().zip([x.max(y), x, y, x + y]) {
            let fewest = first(&taps, &|[x, y, _]| place.goal(amount).is_met_by([x, y]));
            assert_eq!(solver.fewest(Query::Tap(place), [a, b, amount]), Ok(fewest), "{a} {b}");
        }
    }
    let empty = if full == Jug::A { 2 } else { 0 };
    let found = states.iter().filter(|(state, _)| state[empty] == 0);
    let mut amounts: Vec<_> = found.map(|(state, pours)| (state[full as usize], *pours)).collect();
    amounts.sort_unstable();
    let mut grouped = Vec::new();
    exact_pour_counts(sizes).for_each(|count| grouped.push(count));
    assert!(grouped == amounts && exact_pour_counts(sizes).eq(amounts), "{sizes:?}");
}

/// Random jugs, of which some share a factor, and many have nearly the water that A and B hold.
fn random_jugs(limit: u32, count: usize) -> Vec<Row> {
    let mut random = seeded(limit.into());
    let jugs = std::iter::repeat_with(|| {
        let factor = *[1, 1, 2, 6, random.random_range(1..limit / 10)].choose(&mut random).unwrap();
        let [a, b] = [(); 2].map(|()| factor * random.random_range(1..=limit / factor));
        let waters = [1..=limit, a.max(b)..=a + b, (a + b).saturating_sub(20).max(1)..=a + b];
        let water = waters.choose(&mut random).unwrap().clone();
        [a, b, random.random_range(water).min(limit)]
    });
    jugs.take(count).collect()
}

#[test]
fn large_jugs_equal_a_plain_search() {
    let fibonacci = [[4181, 6765, 10_946], [6765, 4181, 10_945], [10_946, 6765, 12_000]];
    let others =
        [[1, 9999, 9999], [9999, 1, 10_000], [MOST; 3], [250_000, 750_000, MOST], [3, 5, MOST]];
    let jugs = [random_jugs(400, 1500), random_jugs(5000, 300), fibonacci.into(), others.into()];
    jugs.concat().into_par_iter().for_each(assert_jugs_equal_a_search);
}

#[test]
#[ignore = "slow"]
fn the_largest_jugs_equal_a_plain_search() {
    let special = [
        [MOST - 1, MOST, MOST],
        [1, MOST, MOST],
        [317_811, 514_229, 832_040],
        [514_229, 832_040, MOST],
    ];
    [random_jugs(MOST, 10), special.into()]
        .concat()
        .into_par_iter()
        .for_each(assert_jugs_equal_a_search);
}

fn assert_stones_equal_a_search(piles: Row) {
    let doubles =
        |state: Row, [from, to]: [usize; 2]| if state[from] > state[to] { state[to] } else { 0 };
    let fewest = search(piles, doubles).find(|([a, b, c], _)| a == b && b == c).map(|it| it.1);
    assert_eq!(Solver::Stones(StonesTable::embedded()).fewest(Query::Stones, piles), Ok(fewest));
}

#[test]
fn large_stones_equal_a_plain_search() {
    let mut random = seeded(6);
    let mut split = |sum: u32| {
        let [a, b] = [(); 2].map(|()| random.random_range(1..sum / 2));
        [a, b, sum - a - b]
    };
    let mut piles = [1536, 1536, 3072, 3072, 1500, 1503, 1542]
        .repeat(3)
        .into_iter()
        .map(&mut split)
        .collect::<Vec<_>>();
    piles.extend([[1, 1, 1534], [1, 1535, 1536], [200, 400, 600], [MOST; 3]]);
    piles
        .extend([[1, 1, 94], [3, 7, 14], [1, 1, 7], [11, 13, 72]].map(|it| it.map(|n| n * 10_007)));
    piles.into_par_iter().for_each(assert_stones_equal_a_search);
}

/// A table up to 1 leaves all the work to the search, and one up to 20 a part of it.
#[test]
fn stones_past_a_small_table_equal_a_larger_table() {
    let whole = Solver::Stones(StonesTable::embedded());
    let of_sum =
        |sum: u32| (1..sum).flat_map(move |a| (1..sum - a).map(move |b| [a, b, sum - a - b]));
    let rows: Vec<_> = cube(30).chain(of_sum(384)).chain(of_sum(480).step_by(7)).collect();
    for file in [1, 20].map(|max| build(Kind::Stones, max)) {
        let solver = Solver::Stones(StonesTable::from_bytes(&file).unwrap());
        rows.par_iter().for_each(|&row| {
            assert_eq!(solver.solve_row(Query::Stones, row), whole.solve_row(Query::Stones, row));
        });
    }
}

#[test]
fn jugs_past_a_small_table_equal_a_larger_table_in_any_mix_of_queries() {
    let (file, whole) = (build(Kind::Jugs, 150), Solver::Jugs(JugsTable::embedded()));
    let (solver, mut random) = (Solver::Jugs(JugsTable::from_bytes(&file).unwrap()), seeded(2));
    let rows: Vec<_> = random_rows(200).take(20_001).collect();
    let (taps, jugs): (Vec<_>, _) =
        queries(&[0, 1, 7, 60, u32::MAX]).into_iter().partition(|it| matches!(it, Query::Tap(_)));
    for choices in [taps, jugs] {
        let each: Vec<Query> = rows.iter().map(|_| *choices.choose(&mut random).unwrap()).collect();
        let singles: Vec<_> =
            each.iter().zip(&rows).map(|(&it, &row)| whole.fewest(it, row).unwrap()).collect();
        for solver in [solver, whole] {
            let mut counts = Vec::new();
            solver.fewest_of_all(Queries::Each(&each), &rows, &mut counts).unwrap();
            assert!(counts == singles);
        }
    }
}

#[test]
fn every_form_of_output_is_the_same_past_the_table() {
    let place = Folder::new();
    for kind in Kind::TABLES {
        place.write(&format!("small/{}", kind.file_names()[0]), build(kind, 9));
    }
    let rows: String = random_rows(14).take(400).map(|row| spaced(row) + "\n").collect();
    for question in
        ["stones", "jugs", "jugs --goal 4 --full b", "jugs --goal 0,_,3 --full c", "tap --in total"]
    {
        for form in [
            "",
            " --moves",
            " --steps",
            " --json",
            " --json --moves",
            " --json --steps",
            " --csv --moves",
        ] {
            let call = format!("pourtable {question}{form}");
            let past = place.feed(&format!("{call} --table small --max 14"), &rows);
            assert_eq!(past.ok(), place.feed(&call, &rows).ok(), "{call}");
        }
    }
}

#[test]
fn long_lists_and_solutions_come_out_whole() {
    let place = Folder::new();
    let ask = |call: &str| place.run(&format!("pourtable {call} --max 1e6")).ok();
    assert_eq!(ask("jugs 1 100000 100000"), spaced(0..=100_000) + "\n");
    assert_eq!(ask("jugs 1 20 1030"), spaced(1010..=1030) + "\n");
    let pairs =
        exact_pour_counts([1, 50_000, MOST]).map(|(amount, pours)| format!("{amount}:{pours}"));
    assert_eq!(ask("jugs 1 50000 1000000 --moves"), pairs.collect::<Vec<_>>().join(" ") + "\n");

    let names: Vec<_> = oracle::tap([753, 357], 159).unwrap().into_iter().map(|it| it.0).collect();
    assert!(ask("tap 753 357 159 --steps --csv").ends_with(&(names.join("; ") + "\n")));
    // On the way, a pile passes 2²⁰.
    let large = ask("stones 999990 599994 799992 --steps");
    assert!(large.contains("1199988") && large.ends_with("   799992   799992\n"), "{large}");
}

#[test]
fn grade_plays_piles_and_jugs_of_any_size() {
    let place = Folder::new();
    let lines = r#"{"puzzle":"stones","a":999990,"b":599994,"c":799992,"attempt":"A->B"}
{"puzzle":"stones","a":999990,"b":599994,"c":799992,"attempt":"A->B, B->A"}
{"puzzle":"tap","a":39999,"b":40000,"goal":"1","attempt":"fill B, B->A"}
{"puzzle":"jugs","a":3.000,"b":5,"c":300,"goal":"2.000","attempt":"C->B, B->A"}"#;
    let graded = place.feed("pourtable-lab grade", lines).json_lines();
    let verdicts: Vec<_> = graded.iter().map(|line| line["verdict"].as_str().unwrap()).collect();
    assert_eq!(verdicts, ["unfinished", "optimal", "optimal", "optimal"]);
    assert_eq!(graded[0]["left"], 1);
    for (numbers, part) in [
        (r#""a":1000001,"goal":"2""#, "1 to 1000000"),
        (r#""a":"3.000","goal":"2""#, "thousands"),
        (r#""a":3000,"goal":"2.000""#, "thousands"),
    ] {
        let line = format!(r#"{{"puzzle":"tap","b":5,{numbers},"attempt":""}}"#);
        place.feed("pourtable-lab grade", line).refused(2, &[part]);
    }
}

#[test]
fn a_number_that_is_too_large_gets_the_bound_that_admits_it() {
    let place = Folder::new();
    for (call, part) in [
        ("tap 39999 40000 20000", "use `--max 40000`"),
        ("jugs 300 500 800 --max 400", "use `--max 800`"),
        ("jugs 8 9 21 --max 20", "from 1 to 20\nTo answer it, use `--max 21`"),
        ("stones 1 2 1000001 --max 1000000", "even with --max"),
        ("stones 1 2 3 --max 1000001", "from 1 to 1000000"),
        ("stones 1 2 3 --max 0", "from 1 to 1000000"),
        ("stones 1 2 3 --max -1", "negative"),
        ("stones 1 2 3 --max 1,000", "thousands"),
        ("jugs 8 9 1.000 --max 1000", "thousands"),
        ("jugs 8 9 10 --goal 1.000 --max 1000", "thousands"),
        ("jugs 1 10000 10000 --max 10000 --steps", "the limit is 10000000"),
    ] {
        assert_eq!(place.run(&format!("pourtable {call}")).refused(2, &[part]).stdout, "");
    }
    let ran =
        place.feed("pourtable jugs --max 10000 --steps --keep-going", "1 10000 10000\n1 1 1\n");
    assert!(ran.refused(2, &["line 1: the steps"]).stdout.starts_with("?\njugs 1 1 1"));
}
