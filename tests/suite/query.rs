//! `pourtable`, end to end.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use pourtable::table::format::Kind;

use crate::support::{Place, build, finish, random_rows, spaced};
use crate::{oracle, rivals};

#[test]
fn each_promised_form_of_answer_is_exact() {
    let place = Place::new();
    for (call, answer) in [
        ("stones 10 15 35", "1"),
        ("stones 1 1 2", "0"),
        ("stones 10 15 35 --moves", "2"),
        ("stones 1 1 2 --moves", "-"),
        ("stones 7 7 7 --moves", "0"),
        ("jugs 8 9 10", "1 2 8 9 10"),
        ("jugs 8 9 10 --moves", "1:1 2:2 8:3 9:3 10:0"),
        ("jugs 3 5 8 --goal 0,4,4", "1"),
        ("jugs 3 5 8 --goal 2,1,5", "0"),
        ("jugs 3 5 8 --goal 0,4,4 --moves", "7"),
        ("jugs 3 5 7 --goal 2,_,_ --moves", "2"),
        ("tap 3 5 4", "1"),
        ("tap 3 5 4 --moves", "6"),
        ("tap 3 5 0 --moves", "0"),
        ("tap 2 3 4 --moves", "-"),
        (
            "tap 2 4 3 --steps",
            "jugs 2 4 and a tap, goal 3: no solution: 3 is not a multiple of 2, which divides every capacity and the start",
        ),
        (
            "tap 3 5 4294967295 --json",
            r#"{"puzzle":"tap","a":3,"b":5,"goal":"4294967295","solvable":false,"moves":null}"#,
        ),
        (
            "tap 3 5 2 --json --steps",
            r#"{"puzzle":"tap","a":3,"b":5,"goal":"2","solvable":true,"moves":2,"steps":[{"move":"fill B","state":[0,5]},{"move":"B->A","state":[3,2]}]}"#,
        ),
        ("jugs 3 5 8 --goal 4294967295 --moves", "-"),
        (
            "stones 1 2 3 --json",
            r#"{"puzzle":"stones","a":1,"b":2,"c":3,"solvable":true,"moves":1}"#,
        ),
        (
            "stones 1 1 2 --json --steps",
            r#"{"puzzle":"stones","a":1,"b":1,"c":2,"solvable":false,"moves":null,"steps":null}"#,
        ),
        (
            "stones 1 1 1 --json --steps",
            r#"{"puzzle":"stones","a":1,"b":1,"c":1,"solvable":true,"moves":0,"steps":[]}"#,
        ),
        ("jugs 8 9 10 --json", r#"{"puzzle":"jugs","a":8,"b":9,"c":10,"amounts":[1,2,8,9,10]}"#),
        (
            "jugs 3 5 8 --goal 4 --json",
            r#"{"puzzle":"jugs","a":3,"b":5,"c":8,"goal":"4","solvable":true,"moves":6}"#,
        ),
        (
            "jugs 3 5 8 --goal 0,5,_ --json --steps",
            r#"{"puzzle":"jugs","a":3,"b":5,"c":8,"goal":"0,5,_","solvable":true,"moves":1,"steps":[{"move":"C->B","state":[0,5,3]}]}"#,
        ),
        (
            "jugs 1 1 1 --json --moves",
            r#"{"puzzle":"jugs","a":1,"b":1,"c":1,"amounts":[0,1],"ways":[{"amount":0,"moves":1},{"amount":1,"moves":0}]}"#,
        ),
        (
            "jugs 1 1 1 --json --steps",
            r#"{"puzzle":"jugs","a":1,"b":1,"c":1,"amounts":[0,1],"ways":[{"amount":0,"moves":1,"steps":[{"move":"C->B","state":[0,1,0]}]},{"amount":1,"moves":0,"steps":[]}]}"#,
        ),
    ] {
        assert_eq!(place.run(&format!("pourtable {call}")).ok(), format!("{answer}\n"), "{call}");
        let words: Vec<&str> = call.split(' ').collect();
        let batch = [&["pourtable", words[0]], &words[4..]].concat().join(" ");
        let rows = (words[1..4].join(" ") + "\n").repeat(9);
        assert_eq!(place.feed(&batch, rows).ok(), format!("{answer}\n").repeat(9), "{call}");
    }
}

#[test]
fn batches_longer_than_any_buffer_are_right() {
    let place = Place::new();
    let text =
        |max| random_rows(max).take(20_000).map(|row| spaced(row) + "\n").collect::<String>();
    let stones = random_rows(500)
        .take(20_000)
        .map(|row| ["0\n", "1\n"][usize::from(rivals::stones_formula(row))]);
    assert!(place.feed("pourtable stones", text(500)).ok() == stones.collect::<String>());
    let jugs = random_rows(200).take(20_000).map(|row| spaced(oracle::amounts(row)) + "\n");
    place.write("rows.txt", text(200));
    assert!(place.run("pourtable jugs --input rows.txt").ok() == jugs.collect::<String>());
}

#[test]
fn a_row_may_be_one_argument() {
    let place = Place::new();
    for words in [&["8,9,10"][..], &["8 9 10"], &["8,", "9,", "10"], &["8.0", "+9", "1e1"]] {
        assert_eq!(finish(place.command("pourtable jugs").args(words), b"").ok(), "1 2 8 9 10\n");
    }
    finish(place.command("pourtable jugs").args(["8", "", "9", "10"]), b"").refused(2, &["empty"]);
}

#[test]
fn a_wrong_call_names_the_value_and_the_range() {
    let place = Place::new();
    for (call, parts) in [
        ("stones 0 1 2", &["'0'", "1 to 500"][..]),
        ("stones 1 501 2", &["'501'", "1 to 500", "`--max 501`"]),
        ("jugs 1 1 5000", &["'5000'", "1 to 200", "`--max 5000`"]),
        ("jugs 300 500 800", &["'300'", "`--max 800`"]),
        ("tap 3 201 999", &["'201'", "two whole numbers from 1 to 200", "`--max 201`"]),
        ("jugs 3 5 --goal 4", &["too few", "`pourtable tap 3 5 4`"]),
        ("stones sizes.csv", &["--input sizes.csv"]),
        ("jugs 1 2 3 --csv --steps", &["needs a goal"]),
        ("jugs 8 5 3 --full a", &["need a goal"]),
        ("tap 3 5 --goal 4", &["`pourtable tap 3 5 4`"]),
        ("stones -3 3 3", &["'-3' is negative", "1 to 500"]),
        ("jugs 1 2", &["too few", "1 to 200"]),
        ("jugs 1 2 3 4", &["too many", "1 to 200"]),
        ("jugs 1 2 x", &["'x'", "1 to 200"]),
        ("jugs 3 5 8 --goal 4,4", &["0,4,4"]),
        ("jugs 3 5 8 --goal -1", &["negative"]),
        ("jugs 3 5 8 --goal 1,,2", &["not a number"]),
        ("stones 1 2 3 --goal 1", &["--goal"]),
        ("stones 1 2 3 --moves --steps", &["--steps"]),
        ("stones 1 2 3 --input rows.txt", &["--input"]),
        #[cfg(unix)]
        ("stones --input .", &["a folder"]),
        ("stones --input absent.txt", &["absent.txt", "no such file"]),
    ] {
        assert_eq!(place.run(&format!("pourtable {call}")).refused(2, parts).stdout, "");
    }
}

#[cfg(unix)]
#[test]
fn a_files_name_cannot_steer_the_terminal() {
    let place = Place::new();
    place.write("bad\x1b[2J", "x y\n");
    place.write("table\x1b[2J", build(Kind::Stones, 3));
    for call in [
        "pourtable jugs --input no@",
        "pourtable jugs --input bad@",
        "pourtable jugs bad@",
        "pourtable jugs 1 2 3 --table bad@",
        "pourtable @",
        "pourtable-gen verify table@",
        "pourtable-gen build stones --out new@",
        "pourtable-gen info a b@",
        "pourtable-lab tests stones --max 3 --count 1 --out tests@",
        "pourtable-lab judge stones --max 3 -- ./no@",
    ] {
        let ran = place.run(&call.replace('@', "\x1b[2J"));
        let printed = ran.stdout + &ran.stderr;
        assert!(!printed.contains('\x1b') && printed.contains("\\u{1b}[2J"), "{call}: {printed:?}");
    }
}

#[test]
fn the_answers_before_a_wrong_row_are_printed() {
    let place = Place::new();
    place.write("rows.txt", "8 9 10\n".repeat(20_000) + "8 9 201\n3 5 8\n");
    let ran = place
        .run("pourtable jugs --input rows.txt")
        .refused(2, &["rows.txt: line 20001: '201'", "1 to 200"]);
    assert!(ran.stdout == "1 2 8 9 10\n".repeat(20_000));
}

#[test]
fn a_table_file_sets_the_range() {
    let place = Place::new();
    place.write("small.ptb", build(Kind::Jugs, 9));
    place.write("large.ptb", build(Kind::Stones, 1000));
    place.run("pourtable jugs 8 9 10 --table small.ptb").refused(2, &["1 to 9"]);
    place.run("pourtable jugs 8 9 10 --goal 1 --table small.ptb").refused(2, &["1 to 9"]);
    assert_eq!(place.run("pourtable stones 1000 250 250 --moves --table large.ptb").ok(), "2\n");
}

#[test]
fn a_program_that_writes_one_row_and_waits_gets_its_answer() {
    let place = Place::new();
    for rows in [
        ["8 9 10\n", "1 1 1\n"],
        ["8 9 10\r", "1 1 1\r"],
        ["id,a,b,c\nx,8,9,10\n", "y,1,1,1\n"],
        ["8\n9\n10\n", "1\n1\n1\n"],
    ] {
        let mut command = place.command("pourtable jugs");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (row, answer) in rows.into_iter().zip(["1 2 8 9 10", "0 1"]) {
            child.stdin.as_ref().unwrap().write_all(row.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    let place = Place::new();
    place.write("t.ptb", build(Kind::Jugs, 60));
    for command in [
        "yes 8 9 10 | pourtable jugs",
        "yes 1 2 3 | pourtable stones --json",
        "pourtable-gen export t.ptb",
        "pourtable-lab sample stones --moves 8 --count 5000",
    ] {
        let ran = place.shell(&format!("{{ {command}; echo $? >&2; }} | head -1"));
        assert_eq!(ran.stderr, "0\n", "{command}");
    }
    for command in [
        "pourtable jugs 8 9 10",
        "pourtable --help",
        "pourtable-gen verify t.ptb",
        "pourtable-gen info t.ptb",
        "pourtable-lab draw jugs 3 5 8",
    ] {
        place.shell(&format!("{command} > /dev/full")).refused(1, &["cannot write"]);
    }
}

#[test]
fn every_help_shows_examples() {
    let place = Place::new();
    for (program, commands) in [
        ("pourtable", &["stones", "jugs", "tap"][..]),
        ("pourtable-gen", &["build", "verify", "info", "export"]),
        ("pourtable-lab", &["judge", "tests", "solve", "sample", "grade", "draw", "page"]),
    ] {
        for call in commands
            .iter()
            .map(|command| format!("{program} {command}"))
            .chain([program.to_owned()])
        {
            let help = place.run(&format!("{call} --help")).ok();
            assert!(help.contains(&format!("Examples:\n  {call} ")), "{help}");
        }
    }
}
