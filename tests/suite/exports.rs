//! `pourtable-gen export`, as lines and as arrays.

use pourtable::table::format::Kind;

use crate::oracle;
use crate::support::{JUGS_V1, Place, build, cube, project, spaced};

#[test]
fn exports_list_every_input_in_order() {
    let place = Place::new();
    Kind::TABLES.into_iter().for_each(|puzzle| place.write(puzzle.name(), build(puzzle, 14)));
    let export = |arguments: &str| place.run(&format!("pourtable-gen export {arguments}")).ok();

    let stones = |max, only_solvable: bool| -> String {
        let rows = cube(max).filter_map(|[a, b, c]| match oracle::stones([a, b, c]) {
            Some(path) => Some(format!("{a},{b},{c},1,{}\n", path.len())),
            None => (!only_solvable).then(|| format!("{a},{b},{c},0,\n")),
        });
        "a,b,c,solvable,moves\n".to_owned() + &rows.collect::<String>()
    };
    assert_eq!(export("stones"), stones(14, false));
    assert_eq!(export("stones --solvable --max 11"), stones(11, true));
    let jugs = cube(14).map(|[a, b, c]| {
        format!("{a},{b},{c},\"{:?}\"\n", oracle::amounts([a, b, c])).replace(' ', "")
    });
    assert_eq!(export("jugs"), "a,b,c,amounts\n".to_owned() + &jugs.collect::<String>());

    let rows: String = cube(5).map(|row| spaced(row) + "\n").collect();
    for puzzle in Kind::TABLES {
        let answered = place.feed(&format!("pourtable {puzzle} --json"), &rows).ok();
        assert_eq!(export(&format!("{puzzle} --format jsonl --max 5")), answered);
    }
    place.run("pourtable-gen export jugs --max 15").refused(2, &["1 to 14", "build jugs --max 15"]);
    place.run("pourtable-gen export jugs --solvable").refused(2, &["for stones"]);
}

#[test]
fn exports_have_the_counts_that_the_query_program_gives() {
    let place = Place::new();
    place.run("pourtable-gen build jugs --max 9 --out nine").ok();
    let lines = |rows: &mut dyn Iterator<Item = [u32; 3]>| -> String {
        rows.map(|row| spaced(row) + "\n").collect()
    };
    let (jugs, tap) =
        (lines(&mut cube(9)), lines(&mut cube(9).filter(|&[a, b, goal]| goal <= a.max(b))));
    place.write("jugs.ptb", JUGS_V1);
    for table in ["nine", "jugs.ptb --max 9"] {
        for (format, flag) in [("csv", "--csv"), ("jsonl", "--json")] {
            for (puzzle, rows) in [("jugs --moves", &jugs), ("tap", &tap), ("tap --moves", &tap)] {
                let exported = place.run(&format!(
                    "pourtable-gen export {puzzle} --format {format} --table {table}"
                ));
                assert_eq!(
                    exported.ok(),
                    place.feed(&format!("pourtable {puzzle} {flag}"), rows).ok()
                );
            }
        }
    }
    assert_eq!(
        place.run("pourtable-gen export tap --max 2 --solvable --table nine").ok(),
        "a,b,goal,solvable,moves\n1,1,1,1,1\n1,2,1,1,1\n1,2,2,1,1\n2,1,1,1,1\n2,1,2,1,1\n2,2,2,1,1\n"
    );
    place
        .run("pourtable-gen export nine/pours.ptb --table nine")
        .refused(2, &["stones, jugs or tap"]);
}

/// A place with both tables up to 9, in the folder `nine`, and a `jugs.ptb`.
fn small_tables() -> Place {
    let place = Place::new();
    for kind in Kind::TABLES {
        place.write(&format!("nine/{}", kind.file_names()[0]), build(kind, 9));
    }
    place.write("jugs.ptb", JUGS_V1);
    place
}

#[test]
fn every_question_has_the_lines_of_the_query_program() {
    let place = small_tables();
    let table = |header: &str, rows: Vec<Vec<u32>>| -> String {
        let lines = rows.into_iter().map(|row| spaced(row).replace(' ', ",") + "\n");
        format!("{header}\n{}", lines.collect::<String>())
    };
    let jugs = table("a,b,c", cube(9).map(Vec::from).collect());
    let pours = |full: usize| {
        let goals = |row: [u32; 3]| (1..=row[full]).map(move |goal| [&row[..], &[goal]].concat());
        table("a,b,c,goal", cube(9).flat_map(goals).collect())
    };
    let tap = |most: fn(u32, u32) -> u32| {
        let fits = |&[a, b, goal]: &[u32; 3]| a.max(b) <= 9 && goal <= most(a, b);
        table("a,b,goal", cube(18).filter(fits).map(Vec::from).collect())
    };
    for (export, query, rows) in [
        ("jugs --goal 4", "jugs --goal 4 --full c", &jugs),
        ("jugs --goal 4,_,0 --full B", "jugs --goal 4,_,0 --full b", &jugs),
        ("pours", "jugs --full c", &pours(2)),
        ("pours --full a", "jugs --full a", &pours(0)),
        ("tap --in b", "tap --in b", &tap(u32::max)),
        ("tap --in total", "tap --in total", &tap(|a, b| a + b)),
    ] {
        for (format, flag, is_no) in [("csv", "--csv", ",0,\n"), ("jsonl", "--json", "null}\n")] {
            let answers = place.feed(&format!("pourtable {query} {flag}"), rows).ok();
            let call = format!("pourtable-gen export {export} --format {format} --table nine");
            assert_eq!(place.run(&call).ok(), answers, "{call}");
            let solvable = answers.split_inclusive('\n').filter(|line| !line.ends_with(is_no));
            assert_eq!(place.run(&(call + " --solvable")).ok(), solvable.collect::<String>());
        }
    }
}

/// The text of an array's header, and its bytes.
fn array(place: &Place, arguments: &str) -> (String, Vec<u8>) {
    let mut command = place.command(&format!("pourtable-gen export {arguments} --format npy"));
    let mut bytes = command.output().unwrap().stdout;
    let items = bytes.split_off(128);
    assert!(bytes.starts_with(b"\x93NUMPY\x01\x00\x76\x00") && bytes.ends_with(b" \n"));
    (String::from_utf8(bytes.split_off(10)).unwrap().trim_end().to_owned(), items)
}

fn header(item: &str, shape: &str) -> String {
    format!("{{'descr': '{item}', 'fortran_order': False, 'shape': ({shape})}}")
}

#[test]
fn an_array_has_each_answer_at_the_numbers_of_its_puzzle() {
    let place = small_tables();
    let indices = || cube(10).map(|row| row.map(|number| number - 1));
    let item = |sizes: &[u32], path: &dyn Fn() -> Option<oracle::Path>| match sizes.contains(&0) {
        true => -2,
        false => path().map_or(-1, |path| path.len() as i16),
    };
    let words = |items: &mut dyn Iterator<Item = i16>| items.flat_map(i16::to_le_bytes).collect();

    let stones = indices().map(|row| item(&row, &|| oracle::stones(row)) as u8).collect();
    assert_eq!(array(&place, "stones --table nine"), (header("|i1", "10, 10, 10"), stones));
    let bits = |row: [u32; 3]| match row.contains(&0) {
        true => 0,
        false => oracle::amounts(row).into_iter().map(|amount| 1 << amount).sum(),
    };
    let in_b = |row: [u32; 3]| item(&row, &|| oracle::jugs_goal(row, |[_, y, _]| y == 2));
    let pours =
        |row: [u32; 3], goal| item(&row, &|| oracle::jugs_goal(row, |state| state.contains(&goal)));
    let each_goal = |row| (0..10).map(move |goal| pours(row, goal));
    let tap = |[a, b, goal]: [u32; 3]| item(&[a, b], &|| oracle::tap([a, b], goal));
    // With a tap, a third jug holds what A and B do not.
    let in_total = |[a, b, total]: [u32; 3]| {
        item(&[a, b], &|| oracle::jugs_goal([a, b, a + b], |[x, y, _]| x + y == total))
    };
    let totals = || cube(19).map(|row| row.map(|it| it - 1)).filter(|&[a, b, _]| a.max(b) < 10);
    let expected: [(&str, &str, &str, Vec<u8>); 6] = [
        ("jugs", "|u1", "10, 10, 10, 2", words(&mut indices().map(bits))),
        ("jugs --goal _,2,_", "<i2", "10, 10, 10", words(&mut indices().map(in_b))),
        ("pours", "<i2", "10, 10, 10, 10", words(&mut indices().flat_map(each_goal))),
        (
            "pours --full a",
            "<i2",
            "10, 10, 10, 10",
            words(&mut indices().flat_map(|[a, b, c]| each_goal([c, b, a]))),
        ),
        ("tap", "<i2", "10, 10, 10", words(&mut indices().map(tap))),
        ("tap --in total", "<i2", "10, 10, 19", words(&mut totals().map(in_total))),
    ];
    for (question, item, shape, items) in expected {
        for table in ["nine", "jugs.ptb --max 9"] {
            let found = array(&place, &format!("{question} --table {table}"));
            assert!(found == (header(item, shape), items.clone()), "{question} from {table}");
        }
    }
}

#[test]
fn an_array_of_many_parts_has_them_in_order() {
    let place = Place::new();
    place.write("t.ptb", std::fs::read(project("data/pours.ptb")).unwrap());
    let (_, items) = array(&place, "pours --max 50 --table t.ptb");
    let table = pourtable::JugsTable::embedded();
    assert_eq!(items.len(), 2 * 51_usize.pow(4));
    for (row @ [a, b, c], goal) in cube(50).zip((0..=50).cycle()) {
        let at = 2 * (((a * 51 + b) * 51 + c) * 51 + goal) as usize;
        let moves = table.moves(a, b, c, pourtable::Goal::AnyJug(goal)).unwrap();
        assert_eq!(items[at..at + 2], moves.map_or(-1, |it| it as i16).to_le_bytes(), "{row:?}");
    }
}

#[test]
fn flags_that_do_not_fit_the_question_are_refused_before_any_output() {
    let place = small_tables();
    for (arguments, part) in [
        ("stones --goal 4", "--goal is for jugs"),
        ("tap --goal 4", "every goal"),
        ("pours --goal 4", "every goal"),
        ("jugs --goal 4,4", "not a goal"),
        ("jugs --full a", "need a goal"),
        ("tap --full a", "--full is for jugs"),
        ("pours --in a", "--in is for tap"),
        ("stones --format npy --solvable", "--solvable does not go with npy"),
        ("jugs --format npy --moves", "--moves does not go with npy"),
        ("pours --format npy --max 10", "1 to 9"),
    ] {
        let ran = place.run(&format!("pourtable-gen export {arguments} --table nine"));
        assert_eq!(ran.refused(2, &[part]).stdout, "");
    }
    place.write("pours", build(Kind::Stones, 1));
    assert_eq!(place.run("pourtable-gen export pours").ok(), "a,b,c,solvable,moves\n1,1,1,1,0\n");
}

#[cfg(target_os = "linux")]
#[test]
fn an_array_or_a_source_file_ends_at_a_closed_pipe_and_fails_on_a_full_disk() {
    let place = small_tables();
    for call in ["export stones --format npy", "embed stones --lang c"] {
        let closed = place.shell(&format!("{{ pourtable-gen {call}; echo $? >&2; }} | true"));
        assert_eq!(closed.stderr, "0\n");
        let full = place.shell(&format!("pourtable-gen {call} --table nine >/dev/full"));
        full.refused(1, &["cannot write"]);
    }
}
