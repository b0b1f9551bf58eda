//! `pourtable-lab grade`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::any_jugs::AnyJugs;
use crate::support::{Place, Ran, seeded};

const STONES: &str = r#""puzzle":"stones","a":10,"b":15,"c":35"#;
const JUGS: &str = r#""puzzle":"jugs","a":3,"b":5,"c":8,"goal":"2""#;
const TAP: &str = r#""puzzle":"tap","a":3,"b":5,"goal":"2""#;
const CLAIM: &str = r#""impossible""#;

fn grade(input: impl AsRef<[u8]>) -> Ran {
    Place::new().feed("pourtable-lab grade", input)
}

fn line(puzzle: &str, attempt: &str) -> String {
    format!("{{{puzzle},\"attempt\":{attempt}}}\n")
}

/// The verdict, `played` and `left` of each line, as in `optimal 2 0`.
fn gradings(ran: &Ran) -> Vec<String> {
    let grading = |end: Value| format!("{} {} {}", end["verdict"], end["played"], end["left"]);
    endings(ran).map(|end| grading(end).replace('"', "")).collect()
}

/// The fields that each line gained. Those before them may be more than a `Value` can hold.
fn endings(ran: &Ran) -> impl Iterator<Item = Value> {
    let ends = ran.stdout.lines().map(|line| &line[line.rfind(r#""verdict":""#).unwrap()..]);
    ends.map(|end| serde_json::from_str(&format!("{{{end}")).unwrap())
}

fn assert_gradings(cases: &[(&str, &str, &str)]) {
    let ran = grade(cases.iter().map(|case| line(case.0, case.1)).collect::<String>());
    assert_eq!(
        gradings(&ran),
        cases.iter().map(|case| case.2).collect::<Vec<_>>(),
        "{}",
        ran.stderr
    );
    assert_eq!(ran.code, Some(0));
}

#[test]
fn attempts_are_played_by_each_puzzles_rules() {
    let stuck = r#""puzzle":"stones","a":1,"b":1,"c":2"#;
    assert_gradings(&[
        (STONES, r#"["C->B","B->A"]"#, "optimal 2 0"),
        (STONES, r#"["A->B"]"#, "illegal 0 2"),
        (STONES, r#"["C->B","B->A","A->B"]"#, "illegal 2 0"),
        (STONES, r#"["fill A"]"#, "illegal 0 2"),
        (STONES, CLAIM, "gave-up 0 2"),
        (stuck, CLAIM, "optimal 0 null"),
        (stuck, "[]", "unfinished 0 null"),
        (r#""puzzle":"stones","a":4,"b":4,"c":4"#, "[]", "optimal 0 0"),
        (r#""puzzle":"stones","a":288,"b":480,"c":384"#, r#"["B->C"]"#, "unfinished 1 3"),
        (JUGS, r#""C->A,A->C,C->B,B->A""#, "solved 4 0"),
        (JUGS, r#""C->B,B->A,B->C""#, "unfinished 3 2"),
        (JUGS, r#""C->B,C->B""#, "illegal 1 1"),
        (JUGS, r#""C->C""#, "illegal 0 2"),
        (JUGS, r#""C->D""#, "illegal 0 2"),
        (JUGS, r#""empty C""#, "illegal 0 2"),
        (TAP, r#""FILL  b;\r\n b to a,""#, "optimal 2 0"),
        (TAP, r#""C->B""#, "illegal 0 2"),
        (r#""puzzle":"tap","a":3.0,"b":"5","c":null,"goal":2,"moves":9"#, CLAIM, "gave-up 0 2"),
    ]);
}

#[test]
fn whatever_an_attempt_holds_it_gets_a_verdict() {
    let deep = "[".repeat(100_000) + &"]".repeat(100_000);
    let at_once = ["null", "7", "1e999", "true", "{}", r#"[""]"#, "[null]", &deep, r#""fill é""#];
    assert_gradings(&at_once.map(|attempt| (JUGS, attempt, "unreadable 0 2")));
    let later = [r#"["C->B",3,"B->A"]"#, r#""c \u2192 b,\ud800""#, r#"["C->B","B->A,A->C"]"#];
    assert_gradings(&later.map(|attempt| (JUGS, attempt, "unreadable 1 1")));
}

#[test]
fn whole_replies_are_read() {
    for (reply, grading) in [
        (
            "So 5 - 3 = 2.\n<answer>\n1. Fill jug B (0, 5)\n2. Pour B into A.\n</answer>",
            "optimal 2 0",
        ),
        ("<answer>```json\n[\"fill B\",\n \"pour B->A\"]\n```</answer> Done.", "optimal 2 0"),
        ("['fill B', {'move': 'B->A', 'state': [3, 2]}]", "optimal 2 0"),
        ("<answer>fill B</answer>, then B->A", "unreadable 0 2"),
        ("<answer></answer>", "unfinished 0 2"),
        ("<answer>fill B\npour A from B</answer>", "unreadable 1 1"),
        ("<answer>fill B\nB->A", "unreadable 0 2"),
        ("First fill B, then B->A.", "unreadable 0 2"),
        ("<answer>\n**Impossible.**\n</answer>", "gave-up 0 2"),
        ("impossible\nfill B", "unreadable 0 2"),
        ("fill B\nimpossible", "unreadable 1 1"),
    ] {
        assert_gradings(&[(TAP, &json!(reply).to_string(), grading)]);
    }
}

#[test]
fn only_the_final_answer_is_graded() {
    for (reply, verdict) in [
        ("<think><answer>@</answer> no</think>impossible", "gave-up"),
        ("<think><answer>@</answer> wait, let me", "unreadable"),
        ("<think>hmm</think>@", "optimal"),
        ("[THINK]<answer>@</answer> no[/THINK]impossible", "gave-up"),
        ("[THINK]hmm[/THINK]@", "optimal"),
        ("<scratchpad><answer>@</answer></scratchpad>impossible", "gave-up"),
        ("<seed:think><answer>@</answer> wait", "unreadable"),
        ("<think type='x'>5 < 6 <answer>@</answer></think >impossible", "gave-up"),
        ("<answer>@</answer> is in <answer></answer> tags, as ``<answer>`` asks.", "optimal"),
        ("<THINKING>a <think> b</Thinking>\n@\n<reasoning>5 - 3</reasoning>", "optimal"),
        ("<answer>fill A</answer>, or not\n</think>\n@", "optimal"),
        ("<think>@</think>\n", "unreadable"),
        ("<think>it`s 5</think> `fill B`, `B->A`", "optimal"),
        ("<answer>@</answer> is between `<answer>` and `</answer>`, with no `<think>`.", "optimal"),
        ("<answer>`fill B`, `B->A`</answer> as `x`", "optimal"),
        ("```\n<answer>@</answer>\n```", "optimal"),
        (r"Not \boxed{fill A}, but $\boxed{@}$.", "optimal"),
        (r"```x``` \boxed{\text{fill } B \\ B \rightarrow A}", "optimal"),
        (r"\boxed{\text{impossible}}", "gave-up"),
        (r"\boxed{@", "unreadable"),
        (r#"{"moves": ["fill B", "B->A"]}"#, "optimal"),
        ("```json\n{\"reasoning\": \"5 - 3\", \"moves\": \"impossible\"}\n```", "gave-up"),
        (r#"{"moves": [], "solvable": false}"#, "unreadable"),
    ] {
        let ran = grade(line(TAP, &json!(reply.replace('@', "fill B, B->A")).to_string()));
        assert!(gradings(&ran)[0].starts_with(verdict), "{reply}: {}", ran.stdout);
    }
    let stuck = r#""puzzle":"stones","a":1,"b":1,"c":2"#;
    let object = r#"{"moves":["fill B","B->A"]}"#;
    assert_gradings(&[(stuck, "null", "unreadable 0 null"), (TAP, object, "optimal 2 0")]);
}

#[test]
fn a_field_that_states_a_rule_is_followed_or_refused() {
    let book = r#""puzzle":"jugs","a":8,"b":5,"c":3,"goal":"4,4,0""#;
    let (pair, tap) = (
        r#""puzzle":"custom","capacities":[3,5],"goal":4"#,
        r#""Puzzle":"Tap","a":3,"b":5,"Goal":4"#,
    );
    for (puzzle, rules, expected) in [
        (book, r#""start":[8,0,0]"#, "gave-up 0 7"),
        (book, r#""FULL":"A","start":"8 0 0","tap":false"#, "gave-up 0 7"),
        (book, r#""full":"c","start":null,"tap":null,"in":null"#, "optimal 0 null"),
        (book, r#""solvable":false,"moves":null"#, "optimal 0 null"),
        (book, r#""goal":3,"solvable":1.0,"moves":0.0"#, "gave-up 0 0"),
        (book, r#""full":null"#, r#""full":"a" for the largest, as in books, or "full":"c""#),
        (book, r#""solvable":true,"moves":7"#, "say which jug starts full"),
        (book, r#""goal":3,"solvable":true,"moves":1"#, "say which jug starts full"),
        (book, r#""goal":3,"moves":0"#, "say which jug starts full"),
        (book, r#""c":8,"goal":3,"in":"b""#, "say which jug starts full"),
        (book, r#""c":8,"a":3,"goal":[0,4,null]"#, "gave-up 0 7"),
        (tap, r#""in":"total""#, "gave-up 0 7"),
        (tap, r#""In":"a","tap":true"#, "optimal 0 null"),
        (tap, r#""start":[2,5]"#, "gave-up 0 1"),
        (pair, r#""Tap":true"#, "gave-up 0 6"),
        (pair, r#""tap":1.0"#, "gave-up 0 6"),
        (pair, r#""tap":0.0"#, "optimal 0 null"),
        (book, r#""full":"a","start":[0,5,0]"#, r#""full" contradicts "start""#),
        (tap, r#""c":7"#, r#"has no "c""#),
        (STONES, r#""goal":0"#, r#"has no "goal""#),
        (book, r#""capacities":[3,5,8]"#, r#"has no "capacities""#),
        (book, r#""full":"d""#, "the letter of a jug"),
        (book, r#""tap":true"#, "contradicts a jugs puzzle"),
        (book, r#""in":"a""#, "needs a goal that is one amount"),
        (pair, r#""in":"total""#, "needs a tap"),
        (pair, r#""tap":true,"Tap":false"#, "given twice"),
        (tap, r#""in_":"total","_in":"a""#, "gave-up 0 7"),
        (pair, r#""tap":true,"goal":9,"or-less":true"#, "gave-up 0 1"),
        (pair, r#""first":"a""#, r#""first" needs two jugs and a tap"#),
        (book, r#""full":"a","orLess":1"#, r#""or_less" needs a goal"#),
        (pair, r#""tap":2"#, "true or false"),
        (STONES, r#""full":"a""#, "stones takes no other rule"),
    ] {
        let ran = grade(line(&format!("{puzzle},{rules}"), CLAIM));
        let is_refused = ran.code == Some(2) && ran.stderr.contains(expected);
        assert!(is_refused || gradings(&ran) == [expected], "{rules}: {ran:?}");
    }
}

#[test]
fn very_many_unclosed_marks_are_unreadable() {
    for mark in [
        "<answer>",
        "<think>",
        "</think>",
        "`<",
        r"\boxed{",
        "[",
        "(",
        "[{'move':",
        "` ``",
        "*_",
        "1. ",
        "<|think|>",
        "[Analysis]",
        "◁",
        "<a b=",
    ] {
        assert_gradings(&[(TAP, &json!(mark.repeat(200_000)).to_string(), "unreadable 0 2")]);
    }
}

#[test]
fn the_reason_quotes_the_item_and_says_what_is_wrong() {
    let cases = [
        (TAP, "fill B, fill B", "Item 2, 'fill B', is illegal: B is full already."),
        (TAP, "fill A, fill B, A->B", "Item 3, 'A->B', is illegal: B is full already."),
        (TAP, "empty A", "Item 1, 'empty A', is illegal: A is empty already."),
        (TAP, "fill C", "Item 1, 'fill C', is illegal: there is no jug C."),
        (JUGS, "A->B", "Item 1, 'A->B', is illegal: A is empty."),
        (JUGS, "C->C", "Item 1, 'C->C', is illegal: it takes two jugs."),
        (JUGS, "fill A", "Item 1, 'fill A', is illegal: there is no tap."),
        (JUGS, "empty C", "Item 1, 'empty C', is illegal: there is no drain."),
        (STONES, "A->C", "Item 1, 'A->C', is illegal: A (10) is not larger than C (35)."),
        (STONES, "C->B; \"hm\"", "Item 2, '\"hm\"', is not a move such as 'A->B'."),
        (STONES, "[C->B]", "'[C->B]' is not a list of moves in quotes."),
        (STONES, "<answer>", "The last '<answer>' is not closed: the reply is cut off."),
    ];
    let ran = grade(cases.map(|case| line(case.0, &json!(case.1).to_string())).concat());
    let reasons: Vec<Value> = endings(&ran).map(|end| end["verdict_reason"].clone()).collect();
    assert_eq!(reasons, cases.map(|case| case.2));
}

#[test]
fn the_summary_gives_the_share_of_optimal_by_length() {
    let stuck = line(r#""puzzle":"stones","a":1,"b":1,"c":2"#, CLAIM);
    let easy = line(r#""puzzle":"tap","a":3,"b":5,"goal":"3""#, r#""fill B, B->A""#);
    let right = line(TAP, r#""fill B, B->A""#);
    let ran = grade(stuck + &right + &line(TAP, CLAIM).repeat(2) + &easy);
    let curve: Vec<&str> = ran.stderr.lines().skip(1).map(str::trim).collect();
    assert_eq!(
        curve,
        [
            "stones",
            "unsolvable: 100.0% optimal (1 of 1)",
            "tap",
            "1 move:   0.0% optimal (0 of 1)",
            "2 moves:  33.3% optimal (1 of 3)",
        ]
    );
}

#[test]
fn random_walks_are_graded_as_the_oracle_grades_them() {
    let (mut random, mut input, mut expected) = (seeded(2), String::new(), Vec::new());
    for _ in 0..400 {
        let jugs = AnyJugs::random(&mut random);
        let AnyJugs { capacities, start, tap, goal } = &jugs;
        let (mut state, mut attempt) = (start.clone(), Vec::new());
        for _ in 0..random.random_range(0..4) {
            let Some((name, next)) = jugs.moves(&state).choose(&mut random).cloned() else { break };
            attempt.push(name);
            state = next;
        }
        let (played, left) = (attempt.len(), jugs.fewest(&state));
        let verdict = match left {
            Some(0) if jugs.fewest(start) == Some(played) => "optimal",
            Some(0) => "solved",
            _ => "unfinished",
        };
        expected.push(format!("{verdict} {played} {}", Value::from(left)));
        let line = json!({
            "puzzle": "custom", "capacities": capacities, "start": start, "tap": tap,
            "goal": goal, "attempt": attempt,
        });
        input += &format!("{line}\n");
    }
    assert_eq!(gradings(&grade(input)), expected);
}

#[test]
fn other_fields_come_back_byte_for_byte() {
    let own =
        b"\"z\":1.10,\"id\":123456789012345678901234,\"\\u0061b\":[1, {\"left\": \"caf\xe9\"}]";
    let rest = format!(r#",{TAP},"attempt":{CLAIM}"#);
    let place = Place::new();
    place.write(
        "in",
        [br#"{"left":7,"verdict_reason":1,"#, &own[..], rest.as_bytes(), br#","verdict":0}"#]
            .concat(),
    );
    let output = place.command("pourtable-lab grade --input in").output().unwrap();
    let added = b",\"verdict\":\"gave-up\",\"played\":0,\"left\":2,\"verdict_reason\":null}\n";
    assert_eq!(output.stdout, [b"{", &own[..], rest.as_bytes(), added].concat());
}

#[test]
fn files_as_people_save_them_are_graded_alike() {
    let clean = line(JUGS, r#""C → B""#) + &line(TAP, CLAIM);
    let saved = format!("\u{feff}{}", clean.replace('\n', "\r\n \r\n"));
    let wide = |bytes: fn(u16) -> [u8; 2]| saved.encode_utf16().flat_map(bytes).collect();
    let Ran { stdout, stderr, .. } = grade(&clean);
    let summary = "0 optimal, 0 solved, 1 unfinished, 0 illegal, 0 unreadable, 1 gave-up";
    assert!(stderr.starts_with(&format!("2 attempts: {summary}\n")));
    for bytes in [wide(u16::to_le_bytes), wide(u16::to_be_bytes), Vec::from(saved.trim_end())] {
        assert_eq!(grade(bytes).ok(), stdout);
    }
}

#[test]
fn a_line_that_is_no_puzzle_stops_the_run_unless_told_to_keep_going() {
    let (mut all, mut causes) = (String::new(), Vec::new());
    let with = |puzzle: &str| line(puzzle, "[]");
    for (bad, cause) in [
        ("{".to_owned(), "ends before"),
        ("[1]".to_owned(), "not a JSON object"),
        ("{} {}".to_owned(), "not valid JSON, from column 4"),
        (format!("{{{TAP}}}"), r#"no "attempt""#),
        (with(r#""puzzle":"chess""#), "stones, jugs, tap or custom"),
        (with(r#""puzzle":"jugs","a":3,"b":5,"c":8"#), r#"no "goal""#),
        (with(r#""puzzle":"tap","a":3,"b":0,"goal":"1""#), "1 to 1000000"),
        (with(r#""puzzle":"custom","capacities":[3,5],"start":[4,0],"goal":"1""#), "not fit"),
        (line(TAP, " NaN"), r#""attempt" is NaN"#),
        (with(r#""moves":NaN"#), "column 10 has NaN"),
        (" ".repeat((16 << 20) + 1), "longer than 16 MiB"),
        ("x".repeat((16 << 20) + 99), "longer than 16 MiB"),
    ] {
        let ran = grade(with(TAP) + "\n" + &bad).refused(2, &["line 3: ", cause]);
        assert_eq!(gradings(&ran), ["unfinished 0 2"]);
        all += &format!("{}\n{}", bad.trim_end_matches('\n'), with(TAP));
        causes.push(cause);
    }
    let ran = Place::new().feed("pourtable-lab grade --keep-going", all);
    let ran = ran.refused(2, &["12 attempts", "12 lines could not be graded"]);
    let lines: Vec<Value> = ran.stdout.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(lines.len(), 2 * causes.len());
    for ((pair, cause), number) in lines.chunks(2).zip(causes).zip((1..).step_by(2)) {
        assert!(pair[0]["error"].as_str().unwrap().contains(cause), "{cause}");
        assert_eq!((&pair[0]["line"], &pair[1]["left"]), (&json!(number), &json!(2)));
    }
    let longest = line(TAP, CLAIM).trim_end().to_owned();
    let ran = grade(" ".repeat((16 << 20) - longest.len()) + &longest + "\r\n");
    assert_eq!(gradings(&ran), ["gave-up 0 2"]);
}

#[test]
fn an_attempt_that_strays_past_the_limit_does_not_stop_the_run() {
    let large = r#""puzzle":"custom","capacities":[999983,999979,999961],"tap":true,
        "start":[123456,654321,1],"goal":"123456,654321,0""#;
    let ran = grade(line(&large.replace('\n', ""), r#""empty A,empty B""#) + &line(TAP, CLAIM));
    assert_eq!(gradings(&ran), ["unfinished 2 null", "gave-up 0 2"]);
    assert!(endings(&ran).map(|end| end["left_unknown"] == true).eq([true, false]));
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let place = Place::new();
    let mut command = place.command("pourtable-lab grade");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (attempt, verdict) in [(CLAIM, "gave-up"), ("[]", "unfinished")] {
        child.stdin.as_ref().unwrap().write_all(line(TAP, attempt).as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().contains(verdict));
    }
    assert!(child.wait().unwrap().success());
}
