//! Users' own tables: `--csv`, `--columns`, `--goal-column` and `--keep-going`.

use rand::RngExt;
use serde_json::json;

use crate::accounting;
use crate::row_forms::{FORMS, utf16};
use crate::support::{Place, seeded};

#[track_caller]
fn assert_prints(call: &str, input: &str, expected: &str) {
    assert_eq!(Place::new().feed(&format!("pourtable {call}"), input).ok(), expected, "{input:?}");
}

#[test]
fn a_table_comes_back_with_its_cells_unchanged() {
    let rows = "007,10,15,35,\"x, \"\"y\"\"\r\nz\"\r\n,,,,\r\n\r\n# note\r\n3, 1 ,1.0,\"2\", 물\u{a0}통 \r\n4,1,2,3\r\n";
    let answered = "id,a,b,c,note,solvable,moves\n007,10,15,35,\"x, \"\"y\"\"\r\nz\",1,2\n,,,,,,\n,,,,,,\n\
                    3, 1 ,1.0,\"2\", 물\u{a0}통 ,0,\n4,1,2,3,,1,1\n";
    let text = format!("My piles\r\nid,a,b,c,note\r\n{rows}");
    assert_prints("stones --csv", &text, answered);
    assert_prints("stones --csv", &format!("\u{feff}{text}"), &format!("\u{feff}{answered}"));
    assert_eq!(
        Place::new().feed("pourtable stones --csv", utf16(&text, u16::to_le_bytes)).ok(),
        format!("\u{feff}{answered}")
    );
}

#[cfg(unix)]
#[test]
fn bytes_that_are_not_utf_8_pass_through() {
    let place = Place::new();
    place.write("in.csv", b"a,b,c,caf\xe9\n8,9,10,\xb9\xa0\n");
    place.shell("pourtable jugs --csv --input in.csv > out.csv").ok();
    assert_eq!(place.read("out.csv"), b"a,b,c,caf\xe9,amounts\n8,9,10,\xb9\xa0,\"[1,2,8,9,10]\"\n");
}

#[test]
fn separators_and_headers_are_kept_or_supplied() {
    for (input, expected) in [
        ("8 9 10\n", "a,b,c,amounts\n8,9,10,@\n"),
        ("8\n9\n10\n", "a,b,c,amounts\n8,9,10,@\n"),
        ("8\t9\t10 # x\n", "a\tb\tc\tamounts\n8\t9\t10\t@\n"),
        ("8,0;9;10;\n", "a;b;c;amounts\n8,0;9;10;@\n"),
        ("n|a|b|c\nx,y|8|9|10\n", "n,a,b,c,amounts\n\"x,y\",8,9,10,@\n"),
        ("a|b|c|note\n8|9|10|the 5\" one\n", "a,b,c,note,amounts\n8,9,10,\"the 5\"\" one\",@\n"),
        ("| a | b | c |\n|--|--|--|\n| 8 | 9 | 10 |\n", "a,b,c,amounts\n8,9,10,@\n"),
        (
            " n | a | b | c\n--+--+--+--\n x | 8 | 9 | 10\n(1 row)\n",
            "n,a,b,c,amounts\nx,8,9,10,@\n",
        ),
        (" a | b | c\n--+--+--\n 8 | 9 | 10\n(1 row)\n\n", "a,b,c,amounts\n8,9,10,@\n"),
        ("|a|b|c|n|\n|8|9|10|\"x\\|y\"|\n", "a,b,c,n,amounts\n8,9,10,\"\"\"x|y\"\"\",@\n"),
        ("|**a**|b|c|\n|-|-|-|\n|8|9|10|\n", "**a**,b,c,amounts\n8,9,10,@\n"),
        ("sep=;\na;b;c\n8;9;10\n", "sep=;\na;b;c;amounts\n8;9;10;@\n"),
        ("sep=|\na|b|c\n8|9|10\n", "sep=|\na|b|c|amounts\n8|9|10|@\n"),
        ("# id,c,b,a\n1,10,9,8\n", "# id,c,b,a,amounts\n1,10,9,8,@\n"),
        ("#Tries;a;b;c\n1;8;9;10\n", "#Tries;a;b;c;amounts\n1;8;9;10;@\n"),
        ("# c,b,a,id\n10,9,8,1\n", "c,b,a,id,amounts\n10,9,8,1,@\n"),
        ("# of case,a,b,c\n1,8,9,10\n", "# of case,a,b,c,amounts\n1,8,9,10,@\n"),
        ("a,b,c,Amounts,amounts_2\n8,9,10,,\n", "a,b,c,Amounts,amounts_2,amounts_3\n8,9,10,,,@\n"),
    ] {
        let expected = expected.replace(",@", ",\"@\"").replace('@', "[1,2,8,9,10]");
        assert_prints("jugs --csv", input, &expected);
    }
    let rows = "008 9 10\n8 9 10\n".repeat(3);
    let answered =
        "008,9,10,@\n8,9,10,@\n".repeat(3).replace('@', r#""[1,2,8,9,10]","[1,2,3,3,0]""#);
    assert_prints("jugs --csv --moves", &rows, &format!("a,b,c,amounts,moves\n{answered}"));
    let ran = Place::new().feed("pourtable jugs --csv --keep-going", "\t9\t10\n");
    assert!(ran.stdout.starts_with("a\tb\tc\tamounts\terror\n\t9\t10\t\t"), "{ran:?}");
    assert_prints("tap 3 5 4 --csv", "", "a,b,goal,solvable,moves\n3,5,4,1,6\n");
}

#[test]
fn what_comes_back_can_be_read_again() {
    let place = Place::new();
    for form in FORMS {
        let table = place.feed("pourtable jugs --csv", form).ok();
        assert_prints("jugs", &table, "1 2 8 9 10\n5 6 7 8 9 10\n");
    }
}

#[test]
fn columns_can_have_other_names() {
    assert_prints("jugs --columns Groß,mid,big", "big,a,MID,groß\n10,x,9,8\n", "1 2 8 9 10\n");
    assert_prints("jugs --columns 2,1,0", "0,1,2\n10,9,8\n", "1 2 8 9 10\n");
    assert_prints("tap --moves --goal-column Want", "want,b,a\n4,5,3\n", "6\n");
    let place = Place::new();
    for input in ["a,b,c\n8,9,10\n", "8,9,10\n"] {
        place.feed("pourtable jugs --columns x,y,z", input).refused(2, &["line 1", "x, y and z"]);
    }
    for names in ["x,y", "x,y,X", "x,,z"] {
        place.run(&format!("pourtable jugs --columns {names}")).refused(2, &["--columns"]);
    }
}

#[test]
fn each_row_can_have_its_own_goal() {
    let goals = "a,b,c,goal\n3,5,8,\"0,4,4\"\n3,5,7,2 _ _\n2,4,8,3.0\n";
    assert_prints("jugs --goal-column GOAL --moves", goals, "7\n2\n-\n");
    let place = Place::new();
    assert_prints("jugs --moves", goals, "7\n2\n-\n");
    for table in [
        &b"a b c goal\n3 5 8 4\n"[..],
        b"# a b c goal\n3.000000000000000000e+00 5.0 8.0 4.000000000000000000e+00\n",
        b"## goal,a,b,c\n4,3,5,8\n",
        b"| a | b | c | `goal` |\n| 3 | 5 | 8 | 4 |\n",
        b"a;b;c;goal\xa0\n3;5;8;4\n",
        b"a;b;c;\xe2\x80\x8bgoal\n3;5;8;4\n",
    ] {
        assert_eq!(place.feed("pourtable jugs --moves", table).ok(), "6\n");
    }
    assert_prints("jugs --columns a,b,c", goals, "3 4 5 6 7 8\n2 3 4 5 6 7\n4 6 8\n");
    place.feed("pourtable jugs --goal 2", goals).refused(2, &["both --goal and the column goal"]);
    for (input, cause) in [
        ("a,b,c\n3,5,8\n", "names goal"),
        ("a,b,c,goal\n3,5,8,\n", "line 2: '' is not a goal"),
        ("a,b,c,goal\n3,5,8,0,4,4\n", "line 2"),
        ("a b c goal\n3 5 8 x 4 4\n", "has more cells"),
        ("a b c goal\n3 5 8\n", "has fewer cells"),
        ("id a b c goal\n1 3 5 8 4\n", "not spaces"),
        ("a,b,c,goal,goal\n3,5,8,1,2\n", "twice"),
    ] {
        assert_eq!(
            place.feed("pourtable jugs --goal-column goal", input).refused(2, &[cause]).stdout,
            ""
        );
    }
}

#[test]
fn each_row_can_say_which_jug_is_full_or_where_the_amount_is_wanted() {
    let (jugs, tap) = ("a,b,c,full\n8,5,3,A\n3,5,8,\n", "a,b,goal,in\n3,5,4,total\n3,5,4,\n");
    assert_prints("jugs --goal 4,4,0 --moves", jugs, "7\n-\n");
    assert_prints("tap --moves", tap, "7\n6\n");
    assert_prints("tap --moves --columns a,b,goal", tap, "7\n6\n");
    assert_prints("tap --moves --columns a,b,goal --in either", tap, "6\n6\n");
    assert_prints("tap --moves --columns x,y,z", "x,y,z,in_\n3,5,7,total\n", "5\n");
    assert_prints("tap --moves --columns x,y,in", "x,y,in\n3,5,4\n", "6\n");
    assert_prints("jugs --goal 4,4,0 --moves --columns a,b,c", jugs, "7\n-\n");
    assert_prints("tap --moves", "a,b,goal,in\n3,5,4,a\n3,5,4,b\n6,10,8,total\n", "-\n6\n7\n");
    assert_prints("stones", "a,b,c,n\n1,1,1,\n1,1,1,\n2,2,2,try all pours\n", "1\n1\n1\n");
    for (call, input, cause) in [
        ("jugs", jugs, "line 2: with A or B full, a goal is needed"),
        ("jugs --goal 4 --full b", jugs, "both --full and the column full"),
        ("tap", "a,b,goal,in,in_\n3,5,4,a,b\n", "names column in twice"),
        ("tap", "# columns: in, a, b, goal\ntotal,3,5,4\n", "line 2"),
        ("tap", "a|b|goal|note|in\n3|5|4|b|a|\n", "has more cells"),
        ("jugs", "# a,b,goal\n3,5,4\n", "in another order"),
        ("tap --in a", tap, "both --in and the column in"),
        ("tap", "a,b,goal,in\n3,5,4,c\n", "line 2: column in has 'c'"),
    ] {
        Place::new().feed(&format!("pourtable {call}"), input).refused(2, &[cause]);
    }
}

#[cfg(unix)]
#[test]
fn the_input_is_never_also_the_output() {
    let attempt = r#"{"puzzle":"tap","a":3,"b":5,"goal":"2","attempt":"fill B"}"#;
    for (call, line) in
        [("pourtable stones --keep-going", "1 2 3"), ("pourtable-lab grade", attempt)]
    {
        let place = Place::new();
        place.write("f", line);
        for input in ["--input f", "< f"] {
            let script = format!("ulimit -f 100; {call} {input} >> f");
            place.shell(&script).refused(2, &["is also the output"]);
            assert_eq!(place.read("f"), line.as_bytes());
        }
    }
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_does_not_excuse_a_wrong_row() {
    for command in ["yes 1 2 x | pourtable stones", "yes {} | pourtable-lab grade"] {
        let script = format!("{{ {command} --keep-going 2>/dev/null; echo $? >&2; }} | head -1");
        assert_eq!(Place::new().shell(&script).stderr, "2\n", "{command}");
    }
}

#[test]
fn a_goal_that_may_have_a_mark_for_thousands_is_refused() {
    let solve = |goal: &str| {
        Place::new().run(&format!("pourtable-lab solve 1 500 --tap --moves --goal {goal}"))
    };
    solve("1,500").refused(2, &["1500 for one", "[1, 500]"]);
    assert_eq!(
        [solve("[1,500]").ok(), solve("0,500").ok(), solve("1500").ok()],
        ["2\n", "1\n", "-\n"]
    );
}

#[test]
fn no_row_is_lost_from_a_table_that_is_shuffled_sorted_shortened_or_misquoted() {
    let mut random = seeded(8);
    let mut choose = |count| random.random_range(0..count);
    let read = (0..50_000).filter(|_| accounting::check_a_damaged_table(&mut choose)).count();
    assert!(read > 30_000, "only {read} tables were read");
}

#[test]
fn a_wrong_row_keeps_its_place_when_the_run_goes_on() {
    let place = Place::new();
    let run = |flags: &str, input: &str| {
        place.feed(&format!("pourtable stones --keep-going{flags}"), input).refused(2, &["line "])
    };
    let table = "id,a,b,c\nq,,,\n1,10,15,35\n2,=1+1,1,1\n3,1,1,2,x,y\n\"open,1,1,1\n4,1,1,2\n";
    assert_eq!(run("", table).stdout, "?\n1\n?\n?\n?\n0\n");
    let lines = run(" --json", table).json_lines();
    assert_eq!(lines[2], json!({"line": 4, "error": "'=1+1' is not a number"}));
    let csv = run(" --csv", table).stdout;
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(lines[0], "id,a,b,c,solvable,moves,error");
    assert_eq!(lines[2..4], ["1,10,15,35,1,2,", "2,=1+1,1,1,,,\"line 4: '=1+1' is not a number\""]);
    assert!(lines[4].starts_with("3,1,1,\"2,x,y\",,,\"line 5"), "{csv}");
    assert_eq!(lines[6], "4,1,1,2,0,,");

    for (input, answers) in [
        ("x 2 3\n1 2 3\n", "?\n1\n"),
        ("2\n1 2 3\n1 1 2\n", "?\n1\n0\n"),
        ("1\n2\nx\n1\n2\n3\n", "?\n1\n"),
        ("1\n2 3\n1\n2\n3\n", "?\n?\n?\n?\n?\n"),
        // The order of the columns is unknown from here on.
        ("1 2 3\nc b a\n1 2 3\n", "1\n"),
        ("x,y,z\n1,2,3\n", ""),
    ] {
        assert_eq!(run("", input).stdout, answers, "{input:?}");
    }
}

#[test]
fn every_record_of_a_random_table_comes_back_unchanged_with_its_answer_or_an_error() {
    let mut random = seeded(7);
    (0..20_000).for_each(|_| accounting::check_a_table(&mut |count| random.random_range(0..count)));
}

#[test]
fn a_wrong_row_neither_vanishes_nor_changes_how_the_others_are_read() {
    let place = Place::new();
    for (flags, input, answers, cause) in [
        ("", "id,a,b,c\n#1,8,9,10\n#2,,,\n#3,NA,NA,NA\n#4 is to come\n", "@??", "line 4: 'NA'"),
        (
            "",
            "8,9,10\n#Error,5,8\n#4,5,6\n#TODO, later,,\n#Error,#Error,\n#Error 5 8\n",
            "@?????",
            "'#Error'",
        ),
        ("", "a,b,c,note\n#Div/0!,5,8,z\n8,9,10,z\n", "?@", "'#Div/0!'"),
        ("", "a,b,c,note\n3,5,8,\"big\n8,9,10\n8,9,10,pipe 6\"\n", "?", "line 2: '8,9,10,pipe"),
        ("", "a,b,c,note\n3,5,8,\"\n8,9,10,x\n\n3,5,8,\"\n", "?", "remove the stray quotes"),
        ("", "n,a,m,b,c\n\"x,8,\"x,9,\"10\n\",8,\",9,10\"\n", "??", "not closed properly"),
        ("", "a,b,c,note\n3,5,8,\"\n3,5,300,\"\n8,9,10,\n", "?@", "another separator"),
        ("", "a,b,c\n8,9,10\n#Error,,\n", "@?", "'#Error'"),
        ("", "# of tries,a,b,c\n2,8,9,\n2,8,9,10\n", "?@", "column c is empty or missing"),
        ("", "a|b|c|note\n3|5|8|\"big\n8|9|10|x\n8|9|10|5\"\n", "?", "'8|9|10|x' could be a row"),
        ("", "n\ta\tb\tc\n\"big\t3\t5\t8\n5\"\t8\t9\t10\n", "?", "stray quotes"),
        ("", "a,b,c,note\n3,5,8,\"big\n8,9,10,5\"\n", "?", "stray quotes"),
        ("", "# c,b,a\n10,,8\n10,9,8\n", "?@", "column b is empty"),
        ("", "# a,b,c\n8,,\n9,,\n10,,\n8,9,10\n", "???@", "column b is empty"),
        ("", "# a|b|c\n\"10\"||\n8|9|10\n", "?@", "is empty or missing"),
        ("", "n;c;m;b;a\na b c;###;\"x\ny\";9;8\nx;10;y;9;8\n", "?@", "'###'"),
        ("", "# c,b,a\n10,9\n10 9 8\n", "?@", "is empty or missing"),
        ("", "id,a,b,c\nq,,,\nid,a,b,c\n1,8,9,10\n", "?@", "line 2"),
        ("", "# c\tb\ta\n\t#Error\t11\n10\t9\t8\n", "?@", "'#Error'"),
        ("", "n\ta\tb\tc\tm\n\"x\ny\"\t8\t9\t0\ta b c\nx\t8\t9\t10\n", "?@", "'0'"),
        ("", "137,,#WERT!\n8,9,10\n", "?@", "line 1"),
        ("", "a,b,c,n\nx\",\"\nx\",\"\nx\",\"\n8,9,10\n", "???@", "line 3: the quote"),
        ("", "3 #N/A 8\n8 9 10\n", "?@", "'#N/A'"),
        ("", "#TODO,x,y\n8,9,10\n", "?@", "put a space after the #"),
        (" --columns x1,x2,x3", "x1,x2,x3\n8,9,10\nx3,x2,x1\n10,9,8\n", "@", "other columns"),
        (
            " --columns x,y,z",
            "My jugs\nid,x,y,w\n1,8,9,10\n",
            "",
            "line 2: 'id,x,y,w' is not a row, and no header names x, y and z",
        ),
        (
            "",
            "Jug A (L);Jug B (L);Jug C (L)\n8;9;10\n",
            "",
            "--columns 'Jug A (L),Jug B (L),Jug C (L)'",
        ),
        ("", "Small A\tMid B\tBig C\n8\t9\t10\n", "", "--columns 'Small A,Mid B,Big C'"),
    ] {
        let ran =
            place.feed(&format!("pourtable jugs --keep-going{flags}"), input).refused(2, &[cause]);
        assert_eq!(
            ran.stdout,
            answers.replace('?', "?\n").replace('@', "1 2 8 9 10\n"),
            "{input:?}"
        );
    }
}

#[test]
fn a_goal_may_have_a_decimal_comma() {
    assert_prints(
        "jugs --goal-column want --moves",
        "a;b;c;want\n3;5;8;4,0\n3;5;8;0,4,4\n",
        "6\n7\n",
    );
    for (goal, cause) in [("4,5", "not a goal"), ("1,000", "not a goal")] {
        Place::new()
            .feed("pourtable jugs --goal-column g", format!("a;b;c;g\n3;5;8;{goal}\n"))
            .refused(2, &[cause]);
    }
}

#[test]
fn no_hint_leads_to_a_wrong_answer() {
    let place = Place::new();
    for (call, input, hint) in [
        ("jugs", "Jug A,Jug B,Jug C\\n8,9,10", "in that order, with --columns 'Jug A,Jug B,Jug C'"),
        ("jugs", "Jug C,Jug B,Jug A\\n10,9,8", "in that order, with --columns X,Y,Z"),
        ("tap", "target,a,b\\n4,3,5", "in that order, with --columns X,Y,Z"),
        ("tap", "# goal,x,y\\n4,3,5", "in another order"),
        ("jugs", r#"{"a":8,"b":9,"c":10}"#, "convert JSON to CSV"),
    ] {
        place.shell(&format!("printf '{input}' | pourtable {call}")).refused(2, &[hint]);
    }
    place.run("pourtable tap 1,500 2,500 500").refused(2, &["'1,500'", "thousands"]);
}

#[test]
fn a_record_whose_quotes_may_be_stray_ones_gets_one_error_and_stays_whole() {
    let record = "3,5,8,\"x\n8,9,10,y\"";
    let ran = Place::new()
        .feed("pourtable stones --csv --keep-going", format!("a,b,c,note\n{record}\n1,2,3,z\n"))
        .refused(2, &["line 2", "remove the stray quotes", "another separator"]);
    let found = accounting::records(&ran.stdout, ',');
    assert_eq!(found[1][..6], ["3", "5", "8", "x\n8,9,10,y", "", ""]);
    assert_eq!(found[2..], [["1", "2", "3", "z", "1", "1", ""]]);
}

#[test]
fn a_row_of_totals_needs_two_rows_above_it() {
    assert_prints("stones", "name,a,b,c\nAnn,1,2,3\nAll Saints,1,2,3\n", "1\n1\n");
}

#[test]
fn a_column_that_would_change_the_puzzle_is_refused_with_a_remedy_that_works() {
    let (jugs, tap) = (["in", "Tap"], ["c", "full"]);
    for (call, header, row, own, remedy, answer) in [
        ("jugs", "a,b,c,goal", "3,5,8,1", jugs, "--columns a,b,c --goal-column goal", "4\n"),
        ("jugs --goal 1", "a,b,c", "3,5,8", jugs, "--columns a,b,c", "4\n"),
        ("tap", "a,b,goal", "3,5,1", tap, "--columns a,b,goal", "4\n"),
        ("tap --goal-column n", "a,b,n", "3,5,1", tap, "--columns a,b,n", "4\n"),
    ] {
        for name in ["Start", "`first`", "least", "or-less", "Or Less"].iter().chain(&own) {
            let text = format!("{header},{name}\n{row},b\n");
            let ran = Place::new().feed(&format!("pourtable {call} --csv"), &text);
            assert_eq!(ran.refused(2, &["line 1", &format!("{remedy}\n")]).stdout, "");
            assert_prints(&format!("{call} --moves {remedy}"), &text, answer);
        }
    }
    assert_prints("jugs", "a,b,c,start,first\n8,9,10,1,Ann\n", "1 2 8 9 10\n");
    assert_prints("jugs --moves --goal-column least", "a,b,c,least\n3,5,8,1\n", "4\n");
}

#[test]
fn a_state_as_the_goal_of_a_tap_gets_the_call_that_answers_it() {
    let place = Place::new();
    for goal in ["3,2", "3,0", "_,2"] {
        let call = format!("`pourtable-lab solve 3 7 --tap --goal {goal}`");
        place.run(&format!("pourtable tap 3 7 {goal}")).refused(2, &[&call]);
    }
    place.run("pourtable tap 3 200 0,150").refused(2, &[r#"--goal "[0,150]"`"#]);
    place.run("pourtable tap 3 7 1,500").refused(2, &["thousands"]);
    for (goal, written) in [("3,2", "3,2"), ("total 4", "\"total 4\"")] {
        let call = format!("solve 3 7 --tap --goal {written}`");
        place.feed("pourtable tap", format!("a;b;goal\n3;7;{goal}\n")).refused(2, &[&call]);
    }
    for text in ["3 7 3,0\n", "a,b,goal\n3,7,\"3,0\"\n"] {
        place.feed("pourtable tap", text).refused(2, &["--tap --goal 3,0`"]);
    }
    assert_prints("tap --moves", "a;b;goal\n3;5;4,0\n", "6\n");
    assert_prints("tap 3,0 5,0 4,0 --moves", "", "6\n");
}
