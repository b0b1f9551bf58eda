//! Puzzles in a book's words: another full jug, a named jug or a total, and one way to write a goal.

use std::fmt::Write;

use rayon::prelude::*;
use serde_json::{Value, json};

use crate::lab::any_jugs::AnyJugs;
use crate::rivals::Bfs;
use crate::support::{Place, build, cube, random_rows, spaced};

#[test]
fn published_puzzles_take_their_known_counts() {
    let place = Place::new();
    for (call, answer) in [
        ("jugs 8 5 3 --full a --goal 4,4,0 --moves", "7"),
        ("jugs 5 8 3 --full B --goal (4,4,0) --moves", "7"),
        ("tap 3 5 3 --in b --moves", "2"),
        ("tap 3 5 3 --in either --moves", "1"),
        ("tap 3 5 4 --in total --moves", "7"),
        ("tap 1 2 3 --in total --moves", "2"),
        ("tap 3 5 9 --in total --moves", "-"),
        (
            "tap 3 5 3 --in b --json",
            r#"{"puzzle":"tap","a":3,"b":5,"goal":"_,3","solvable":true,"moves":2}"#,
        ),
        (
            "tap 3 5 1e9 --in total --json",
            r#"{"puzzle":"tap","a":3,"b":5,"goal":"total 1000000000","solvable":false,"moves":null}"#,
        ),
        (
            "jugs 8 5 3 --full a --goal 4e9,4294967295,1.0 --json",
            r#"{"puzzle":"custom","capacities":[8,5,3],"start":[8,0,0],"tap":false,"goal":"4000000000,4294967295,1","solvable":false,"moves":null}"#,
        ),
        ("stones 10 15 35 --csv --steps", "a,b,c,solvable,moves,steps\n10,15,35,1,2,C->B; B->A"),
    ] {
        assert_eq!(place.run(&format!("pourtable {call}")).ok().trim_end(), answer, "{call}");
    }
    assert_eq!(place.run("pourtable-lab solve 3 5 --tap --goal Total\t4 --moves").ok(), "7\n");
    assert_eq!(
        place.feed("pourtable tap --csv --steps", "3;5;2\n2;4;3\n3;5;0\n").ok(),
        "a;b;goal;solvable;moves;steps\n3;5;2;1;2;\"fill B; B->A\"\n2;4;3;0;;\n3;5;0;1;0;\n"
    );
}

#[test]
fn every_amount_in_a_named_jug_or_in_total_takes_the_moves_that_a_search_finds() {
    type Held = fn([u32; 3]) -> u32;
    let places: [(&str, Held); 3] =
        [("a", |[x, ..]| x), ("b", |[_, y, _]| y), ("total", |[x, y, _]| x + y)];
    (1..201).into_par_iter().chunks(25).for_each(|firsts| {
        let (mut bfs, mut rows, mut expected) =
            (Bfs::new(200), String::new(), [(); 3].map(|()| String::new()));
        for (a, b) in firsts.iter().flat_map(|&a| (1..=200).map(move |b| (a, b))) {
            (0..a + b + 2).for_each(|goal| writeln!(rows, "{a} {b} {goal}").unwrap());
            let states = bfs.states([a, b, a + b]);
            for ((_, held), expected) in places.iter().zip(&mut expected) {
                let mut fewest = vec![None; (a + b + 2) as usize];
                states.iter().for_each(|&(state, moves)| {
                    _ = fewest[held(state) as usize].get_or_insert(moves)
                });
                for moves in fewest {
                    *expected += moves
                        .map(|moves| itoa::Buffer::new().format(moves).to_owned())
                        .as_deref()
                        .unwrap_or("-");
                    expected.push('\n');
                }
            }
        }
        for ((name, _), expected) in places.iter().zip(expected) {
            let answers =
                Place::new().feed(&format!("pourtable tap --moves --in {name}"), &rows).ok();
            assert!(answers == expected, "--in {name}, with A from {}", firsts[0]);
        }
    });
}

#[test]
fn any_full_jug_gets_the_first_of_the_shortest_solutions_in_its_own_letters() {
    let (place, rows): (_, Vec<_>) =
        (Place::new(), cube(6).chain(random_rows(200).take(20)).collect());
    let text: String = rows.iter().map(|&row| spaced(row) + "\n").collect();
    for (full, goal) in
        (0..3).flat_map(|full| ["2", "3,_,_", "_,2,0", "_,_,1"].map(|goal| (full, goal)))
    {
        let call = format!("pourtable jugs --full {} --goal {goal} --json", ["a", "b", "c"][full]);
        let [counts, lines] =
            ["", " --steps"].map(|flag| place.feed(&format!("{call}{flag}"), &text).json_lines());
        for ((row, count), line) in rows.iter().zip(counts).zip(lines) {
            let start: Vec<u32> =
                (0..3).map(|jug| if jug == full { row[jug] } else { 0 }).collect();
            let jugs = AnyJugs {
                capacities: row.to_vec(),
                start: start.clone(),
                tap: false,
                goal: goal.into(),
            };
            let fewest = jugs.fewest(&start);
            assert_eq!([&count["moves"], &line["moves"]], [&json!(fewest); 2], "{call} {row:?}");
            let mut state = start;
            for left in (0..fewest.unwrap_or(0)).rev().take(4) {
                let nearer = jugs
                    .moves(&state)
                    .into_iter()
                    .filter(|(_, next)| jugs.fewest(next) == Some(left));
                let first = nearer.min().unwrap();
                let step = &line["steps"][fewest.unwrap() - 1 - left];
                assert_eq!(step, &json!({"move": first.0, "state": first.1}), "{call} {row:?}");
                state = first.1;
            }
        }
    }
}

#[test]
fn each_new_form_is_graded_from_its_own_line() {
    let place = Place::new();
    let calls = [
        "jugs 8 5 3 --full a --goal 4",
        "tap 3 5 1 --in a",
        "tap 3 5 3 --in b",
        "tap 3 5 4 --in total",
    ];
    let attempt = |call: &str| {
        let mut line =
            place.run(&format!("pourtable {call} --json --steps")).json_lines().remove(0);
        line["attempt"] = line["steps"]
            .as_array()
            .unwrap()
            .iter()
            .map(|step| step["move"].clone())
            .collect::<Value>();
        format!("{line}\n")
    };
    place.feed("pourtable-lab grade", calls.map(attempt).concat()).refused(0, &["4 optimal"]);
}

#[test]
fn a_typed_puzzle_whose_full_jug_is_in_doubt_is_refused() {
    let place = Place::new();
    for program in ["pourtable", "pourtable-lab draw"] {
        for (call, flag) in [
            ("10 7 3 --goal 3", "--full a"),
            ("3 8 5 --goal 4", "--full b"),
            ("3 8 8 --goal 3,5,0", "--full b"),
        ] {
            let ran = place.run(&format!("{program} jugs {call}"));
            assert_eq!(ran.refused(2, &[flag, "--full c"]).stdout, "");
        }
        for call in ["8 5 8 --goal 3", "2 4 8 --goal 3", "12 8 5", "12 8 5 --goal 6 --full c"] {
            assert_eq!(place.run(&format!("{program} jugs {call}")).refused(0, &[]).stderr, "");
        }
    }
    for (call, title) in [
        ("pourtable jugs 10 7 3 --goal 3 --steps --full c", "jugs 10 7 3, C full, goal 3: 0 pours"),
        ("pourtable-lab solve 10 7 3 --goal 3", "jugs 10 7 3, A full, goal 3: 1 pour"),
        ("pourtable-lab solve 3 5 --tap --start 1,2 --goal 3", "and a tap, start 1,2, goal 3"),
        ("pourtable-lab draw jugs 10 7 3 --goal 3 --full b", "7 and 3 litres, B full"),
    ] {
        assert!(place.run(call).ok().contains(title), "{call}");
    }
}

#[test]
fn a_row_whose_full_jug_is_in_doubt_is_a_wrong_row() {
    let place = Place::new();
    let rows = "3 5 8\n".repeat(20_000) + "8 12 5\n3 5 8\n";
    let ran = place.feed("pourtable jugs --goal 6", &rows).refused(2, &["line 20001", "--full b"]);
    assert_eq!(ran.stdout, "1\n".repeat(20_000));
    for call in ["pourtable jugs", "pourtable jugs --goal 6 --full c"] {
        assert_eq!(place.feed(call, &rows).refused(0, &[]).stderr, "", "{call}");
    }
    let table = "a,b,c,goal,full\n12,8,5,6,\n12,8,5,6,a\n12,8,5,6,C\n8,5,8,3,\n8,5,8,3 5 0,\n";
    let ran = place.feed("pourtable jugs --moves --keep-going", table);
    assert_eq!(ran.refused(2, &["line 2: ", "a in the column full"]).stdout, "?\n6\n-\n1\n?\n");
    let ran = place.feed("pourtable jugs --goal 6 --csv --keep-going", "3 5 8\n12 8 5\n3 5 8\n");
    assert!(ran.stdout.contains("\n3,5,8,1,3,\n12,8,5,,,\"line 2: say which"), "{ran:?}");
    let beyond = place.feed("pourtable jugs --goal 6", "1200 8 5\n").refused(2, &["out of range"]);
    assert!(!beyond.stderr.contains("solve"), "{beyond:?}");
}

/// Runs each command that reads a goal for three jugs.
fn every_reading(place: &Place, goal: &str, flags: &str) -> [String; 5] {
    let line = json!({"puzzle": "jugs", "a": 2, "b": 4, "c": 8, "goal": goal, "attempt": null});
    [
        place.run(&format!("pourtable jugs 2 4 8 --steps --goal {goal}{flags}")),
        place.feed(
            &format!("pourtable jugs --steps --goal-column g{flags}"),
            format!("a|b|c|g\n2|4|8|{goal}"),
        ),
        place.run(&format!("pourtable-lab solve 2 4 8 --goal {goal}")),
        place.run(&format!("pourtable-lab draw jugs 2 4 8 --goal {goal}{flags}")),
        place.feed(&format!("pourtable-lab grade{flags}"), line.to_string()),
    ]
    .map(|ran| ran.stdout + &ran.stderr)
}

#[test]
fn a_bad_goal_gets_the_same_message_and_a_hopeless_one_the_same_reason_everywhere() {
    let place = Place::new();
    for (goal, cause) in [
        ("4,4", "it has 2 cells"),
        ("[4]", "it has 1 cell"),
        ("x", "'x' is not a number"),
        ("1,000,000", "thousands"),
        ("total4", "without a tap"),
    ] {
        let [first, others @ ..] = every_reading(&place, goal, "");
        let message = first.strip_prefix("error: ").unwrap();
        assert!(message.contains(cause) && message.contains("(0,4,4 or 2,_,_)"), "{message}");
        assert!(others.iter().all(|other| other.ends_with(message)), "{others:?}");
    }
    let reasons = every_reading(&place, "[_,3,_]", "");
    assert!(
        reasons[..4].iter().all(|text| text.contains("3 is not a multiple of 2")),
        "{reasons:?}"
    );
}

#[test]
fn a_point_before_three_zeros_is_refused_in_a_goal_wherever_it_could_mean_thousands() {
    let place = Place::new();
    // The header alone sets the bound.
    let with_bound = |max: u32| {
        let mut file = build(pourtable::table::format::Kind::Jugs, 8);
        file.truncate(file.len() - 4);
        file[12..16].copy_from_slice(&max.to_le_bytes());
        place.write("t.ptb", [&file[..], &crc32fast::hash(&file).to_le_bytes()].concat());
    };
    let refusals =
        |flags| every_reading(&place, "1.000", flags).map(|text| text.contains("thousands"));
    assert_eq!(refusals(""), [false, false, true, false, false]);
    with_bound(1000);
    // `grade` goes by the jugs of its line.
    assert_eq!(refusals(" --table t.ptb"), [true, true, true, true, false]);
    with_bound(500);
    assert_eq!(place.run("pourtable tap 1 1 1.000 --table t.ptb").ok(), "1\n");
    place.run("pourtable tap 1 1 1.000 --in total --table t.ptb").refused(2, &["thousands"]);
}
