//! Input as people type and save it.

use std::io::{self, Read};

use pourtable::common::question::Row;
use pourtable::query::input::{ColumnSpec, Next, Rows};

/// The rows, and the error that stopped them.
pub fn drain(source: impl Read, max: u32) -> (Vec<Row>, Option<String>) {
    let mut all = Vec::new();
    let read = || -> Result<(), Box<dyn std::error::Error>> {
        let mut rows = Rows::open(source, ColumnSpec::up_to(max))?;
        while let Some(next) = rows.read(&mut io::sink())? {
            match next {
                Next::Rows(batch) => all.extend(batch.rows),
                Next::Unanswered(_, bad) => bad.map_or(Ok(()), Err)?,
            }
        }
        Ok(())
    };
    let error = read().err().map(|error| error.to_string());
    (all, error)
}

fn read(text: impl AsRef<[u8]>) -> (Vec<Row>, Option<String>) {
    drain(text.as_ref(), 200)
}

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(to_bytes).collect()
}

/// Each of these is the rows 8 9 10 and 2 5 10.
pub const FORMS: &[&str] = &[
    "8 9 10\n2 5 10",
    "  8\t9   10 \r\n\r\n \r\n2 5 10\r\n",
    "8,9,10\r2;5;10\r",
    "8, 9, 10,\n,,\n\"\",\"\"\n2 ; 5 ; 10;;\n",
    "# mine\n8 9 10 # first\n# 1 1 1\n2,5,10 #second\n",
    "# a b c\n8 9 10 # a b c\n2 5 10\n",
    "# columns: id, a, b, c\n8,9,10\n2,5,10\n",
    "\"8\",\"9\",\"10\"\n\"2\" \"5\" \"10\"\n",
    "8.0 9. 1e1\n+2 005 100E-1\n",
    "8.000 0.9e+1 1.000000000000000000e+01\n2 5 10\n",
    "\u{feff}8\u{a0}9\u{202f}10\n\u{feff}2\u{3000}5 10\n",
    "8\n9\n10\n\n2 # again\n5\n\"10\"\n",
    "a,b,c\n8,9,10\n# note\n2 5 10 # note\n",
    "C A B\n10 8 9\n10 2 5\n",
    "b, c, a\n9,10,8\n5,10,2\n",
    "\u{feff}\"A\";\"B\";\"C\";\r\n8;9;10;\r\n;;;\r\n2;5;10;\r\n",
    "id,c,b,a,note\n1,10,9,8,\"x, y\"\n2,10,5,2,물통 🫙\n",
    "note, a, b, c\n \"x, y\", 8, 9, 10\n\"say \"\"hi\"\"\", \"2\", 5, 10\n",
    "note,a,b,c\n\"two\n\n1\nlines\",8,9,10\n5\" jug,2,5,10\n",
    "note,a,b,c\n\"Big\" jug,8,9,10\nit's; fine,2,5,10\n",
    "#,a,b,c\n#1,8,9,10\n# a comment\n# 2,2,5,10\n",
    "# Tries,a,b,c\n\"states:\n3,2,3\nend\",8,9,10\n2,2,5,10\n",
    "#,\"two\nlines\",a,b,c,note\n1,7,8,9,10\n2,7,2,5,10\n",
    "#id,\"two\nlines\",a,b,c\n1,7,8,9,10\n2,7,2,5,10\n",
    "#\ta\tb\tc\n\t8\t9\t10\nx\t2\t5\t10\n",
    "# of case,a,b,c\n1,8,9,10\n2,2,5,10\n",
    "a,b,c,note\n8,9,10,#1 a b c\n# a comment, with a comma\n2,5,10\n",
    ",a,b,c\n0,8,9,10\n1,2,5,10\n",
    "id\ta\tb\tc\n\t8\t9\t10\nx, y\t2\t5\t10\n",
    "id,\"long\nname\",a,b,c\n1,x,8,9,10\n2,y,2,5,10\n",
    "Jug sizes, 5\" wide\nExported,2026-01-02\n2026\n\na,b,c\n8,9,10\n2,5,10\n",
    "Jugs A B C\nby hand\n\nc,b,a\n10,9,8\n10,5,2\n",
    "######\n#TODO more\n8 9 10 #OK!\n# 2,2,2\n2\t\t5\t\t10\n",
    "Report\n12 March 2024\n\na\tb\tc\n8\t9\t10\t\n2 5 10\n",
    "id,a,b,c\n1,8,9,10\n,,,\n2,2,5,10\n",
    "sep=;\r\na;b;c\r\n8;9;10\r\n2;5;10\r\n",
    "sep=|\na|b|c\n8|9|10\n2|5|10\n",
    "sep=,\n8,9,10\n2,5,10\n",
    "8|9|10\n2 | 5 | 10\n",
    "id|a|b|c\nx y|8|9|10\n|2|5|10\n",
    "8,0;9,0;10,0\n2,00\t5\t1,0e1\n",
    "id;a;b;c\n1,5;8,0;9,0;10,0\n2;2;5;10\n",
    "id,a,b,c\n1,\"8,0\",9,10\n2,2,5,10\n",
    "# made by numpy\n# c,b,a\n10,9,8\n# c,b,a\n# a, b and c are sizes\n10,5,2\n",
    "#C,B,A\n\n1.0e+01 9.0e+00 8.0e+00\n10 5 2\n",
    "# c,b,a\nid,a,b,c\n# c,b,a\n1,8,9,10\n2,2,5,10\n",
    "#TODO, later\n8,9,10\n#한글, 메모\n#WHY? I have no idea\n2,5,10\n",
    "id,a,b,c\n# easy, then hard\n1,8,9,10\n#TODO, \tlater\n2,2,5,10\n",
    "id,note,a,b,c\n#1,\"two\nlines\",8,9,10\n2,,2,5,10\n",
    "c,b,a\n10,9,8\n\u{feff}C,B,A\n10,5,2\n",
    "id,\"long\nname\",a,b,c\n1,x,8,9,10\nid,\"long\nname\",a,b,c\n2,y,2,5,10\n",
    "a,b,c,n\n8,9,10,x,\n2,5,10,,\n",
    "My jugs\n# c,b,a\n10,9,8\n10,5,2\n",
    "# a b c\n8\n9\n10\n2\n5\n10\n",
    "2024,,\na,b,c\n8,9,10\n2,5,10\n",
    "# of case,a,b,c,note\n# a note\n#1,8,9,10\n2,2,5,10,x\n",
    "# c,b,a\n# litres\n#\n10,9,8\n10,5,2\n",
    "# id,c,b,a\n1,10,9,8\n2,10,5,2\n",
    "\t\t8 9 10\n\t\t2 5 10\n",
    "2026\na,b,c\n8,9,10\n2,5,10\n",
    "12 March 2024\na,b,c\n8,9,10\n2,5,10\n",
    "a,b,c,note,x,y\n8,9,10,\"two\nlines\",1,2\n2,5,10,\"steps:\n1\n2\",3,4\n",
    "| a | b | c |\n|---|---|---|\n| 8 | 9 | 10 |\n| 2 | 5 | 10 |\n",
    "## Jugs\n\n|    |   c |   b |   a |\n|---:|----:|----:|----:|\n|  0 | 10 | 9 | 8 |\n| 1 | 10 | 5 | 2 |\n",
    "a | b | c\n-|-|-\n8 | 9 | 10\n2 | 5 | 10\n",
    " id | c  | b | a \n----+----+---+---\n  1 | 10 | 9 | 8\n    | 10 | 5 | 2\n(2 rows)\n\n",
    "+---+---+----+\n| a | b | c  |\n+---+---+----+\n| 8 | 9 | 10 |\n| 2 | 5 | 10 |\n+---+---+----+\n",
    "a  b  c \n-  -  --\n8  9  10\n2  5  10\n",
    "n|a|b|c|m\n|8|9|10|\n|2|5|10|\n",
    "Exported 29 12 2026\nRows: 2, page 1 of 1\nid,a,b,c\n1,8,9,10\n2,2,5,10\n",
    "| note | x | a | b | c | n |\n|-|-|-|-|-|-|\n| \" | \" | 8 | 9 | 10 | 12 |\ngcd \\| 5 | \" | 2 | 5 | 10 | 1\n",
    " # | n | a | b | c\n---+---+---+---+---\n \" | \" | 8 | 9 | 10\n   |   | 2 | 5 | 10\n(2 Zeilen)\n\n",
    "a|b|c\n8|9|10\n2|5|10\n(2개 행)\n",
    "id,a,b,c,note\nall,8,9,10,\n1,2,5,10,sum\n",
];

#[test]
fn every_form_gives_the_same_rows_in_every_encoding() {
    let expected = (vec![[8, 9, 10], [2, 5, 10]], None);
    for form in FORMS {
        assert_eq!(read(form), expected, "{form:?}");
        assert_eq!(read(utf16(form, u16::to_le_bytes)), expected, "{form:?}");
        assert_eq!(read(utf16(form, u16::to_be_bytes)), expected, "{form:?}");
    }
    assert_eq!(read(b"a\xa0,b,c,caf\xe9,\xb0C\n8,9,10,\xb9\xb0\xc5\xeb\n2,5,10,\0\n"), expected);
}

#[track_caller]
fn assert_stops(text: impl AsRef<[u8]>, rows_before: usize, message: &str) {
    let (rows, error) = read(&text);
    let shown = text.as_ref()[..text.as_ref().len().min(80)].escape_ascii();
    assert!(error.as_ref().is_some_and(|error| error.starts_with(message)), "{shown}: {error:?}");
    assert_eq!(rows.len(), rows_before, "{shown}");
}

#[test]
fn a_wrong_row_stops_the_run_with_its_line_value_and_cause() {
    for (row, message) in [
        ("2 5", "'2 5' has too few"),
        ("2", "'2' has too few"),
        ("2 5 10 4", "'2 5 10 4' has too many"),
        ("1,100 20", "'1,100 20' has too few"),
        ("2,0;5,0", "'0;5' is not a number"),
        ("2,,10", "column b is empty"),
        (",2,5,10", "',2,5,10' has too many"),
        ("2,5,10#5", "'10#5' is not a number"),
        ("#4,5,6", "'#4' is not a number. If it starts a comment"),
        ("#Error,,", "'#Error' is not a number"),
        ("'2' '5' '10'", "''2'' is not a number"),
        ("\"2 5 10\"", "'\"2' is not a number"),
        ("2 5 1.5", "'1.5' is a fraction"),
        ("2 5 8.00000000000000000001", "'8.00000000000000000001' is a fraction"),
        ("2 5 1e-1", "'1e-1' is a fraction"),
        ("2 -5 10", "'-5' is negative"),
        ("2 5 0", "'0' is out of range"),
        ("2 5 201", "'201' is out of range"),
        ("2 5 4294967306", "'4294967306' is out of range"),
        ("2 5 1e999999999", "'1e999999999' is out of range"),
        ("2 5 NaN", "'NaN' is not a number"),
        ("2 5 .", "'.' is not a number"),
        ("\"1,100\",5,10", "the mark in '1,100' may be for decimals or thousands"),
        ("\"2\"1,5,10", "'\"2\"1' is not a number"),
        ("2,#N/A,10", "'#N/A' is not a number"),
        ("#NV;5;10", "'#NV' is not a number"),
        ("#¡VALOR! 5 10", "'#¡VALOR!' is not a number"),
        ("#####\t5\t10", "'#####' is not a number"),
        ("2\u{200b} 5 10", "'2\\u{200b}' is not a number"),
        ("#N/A,5,10", "'#N/A' is not a number"),
        ("#YOK,#YOK,#YOK", "'#YOK' is not a number"),
        ("#N/A,,,x", "'#N/A' is not a number"),
        ("1,000;9;10", "the mark in '1,000' may be"),
        ("2,5;9;10", "'2,5' is a fraction"),
        ("2 5 \x1b[1m", "'\\u{1b}[1m' is not a number"),
    ] {
        for end in ["\n", "\r\n", "\r"] {
            assert_stops(["8 9 10", "", row, "3 5 8"].join(end), 1, &format!("line 3: {message}"));
        }
    }
}

#[test]
fn a_wrong_row_of_a_table_is_neither_shifted_nor_dropped() {
    for (rows, message) in [
        ("2,2,,10,x", "column b is empty"),
        ("2,,,,x", "column a is empty"),
        ("2,2,5", "column c is empty or missing"),
        ("2,1,100,5,10,x", "'2,1,100,5,10,x' has more cells than the header"),
        ("2,#REF!,5,10,x", "'#REF!' is not a number"),
        ("2,\"2\"1,5,10,x", "'\"2\"1' is not a number"),
        ("2,2,5,10,\"open\n3,3,5,8,x", "the quote that opens"),
        ("2,2,5,10,\"open\n3,3,5,8,\"x\"", "the quote that opens"),
        ("2,2,5,10,\"open\n3,3,5,8,\"x, y\"", "the quote that opens"),
    ] {
        assert_stops(
            format!("id,a,b,c,note\n1,8,9,10,\"x\ny\"\n{rows}\n"),
            1,
            &format!("line 4: {message}"),
        );
    }
    assert_stops("id a b c\n1 8 9 10\n", 0, "line 1: 'id a b c' has a column that is not read");
    assert_stops(b"a,b,c\n8\xbd,9,10\n", 0, "line 2: '8\u{fffd}' is not a number, and not UTF-8");
    assert_stops("n|x|a|b|c|m\n\"|\"|8|9|10|12\n", 0, r#"line 2: '"|"|8|9|10|12' has quotes"#);
    for (row, cause) in [("|8|9|10|", "fewer"), ("8|9|10|x|y", "more"), ("|8|9|10\\|x|", "fewer")] {
        let error = read(format!("a|b|c|n\n-|-|-|-\n{row}\n")).1.unwrap();
        assert!(error.contains(&format!("has {cause} cells than the header")), "{error}");
    }
    for label in ["Grand Total", "Total (n=2)", "**Sum**"] {
        let text = format!("a,b,c,n\n8,9,10,\n3,5,8,\n11,14,18,{label}\n");
        assert_stops(text, 2, &format!("line 4: '11,14,18,{label}' holds the totals"));
    }
    assert_stops("a,b,c,\n8,9,10,x\n1,100,5,10\n", 1, "line 3: '1,100,5,10' has more cells");
    assert_stops("|a|b|c|\n|-|-|-|\n|8|9|10|\n|-|-|-|\n", 1, "line 4: '-' is not a number");
    let totalled = "id,a,b,c\n1,8,9,10\nsum,2,5,10\nTotal:,10,14,20\n";
    assert_stops(
        "id,a,b,c\nx,8,9,10\ny,3,5,8\nAll,11,14,18\n",
        2,
        "line 4: 'All,11,14,18' holds the totals",
    );
    assert_stops("ann,8,NA,NA\nname,a,b,c\nzed,4,5,8\n", 0, "line 1: 'ann,8,NA,NA' could be a row");
    assert_stops("8L,9L,10L\na,b,c\n4,5,8\n", 0, "line 1: '8L,9L,10L' could be a row");
    assert_stops(
        "# capC,capB,capA\n10,9,8\n",
        0,
        "line 1: '# capC,capB,capA' names the columns in another",
    );
    assert_stops(totalled, 2, "line 4: 'Total:,10,14,20' holds the totals");
    let large = "id,a,b,c\n1,8,9,150\n2,2,5,150\nSum,10,14,300\n";
    assert_stops(large, 2, "line 4: 'Sum,10,14,300' holds the totals");
    assert_stops("a\tb\tc\n8\t9\t10\n\t9\t10\t5\n", 1, "line 3: '9\\t10\\t5' has more cells");
    assert_stops("a\tb\tc\n1 100\t20\t\n", 0, "line 2: '1 100' is not a number");
    assert_stops("a,b,c,A\n1,2,3,4\n", 0, "line 1: the header names column a twice");
}

#[test]
fn the_top_of_the_input_is_never_guessed_at() {
    for (text, rows_before, message) in [
        ("", 0, "the input has no rows"),
        ("# only this\n\n", 0, "the input has no rows"),
        ("a,b,c\n", 0, "the input has no rows"),
        ("8 9 x\n2 5 10\n", 0, "line 1: 'x' is not a number"),
        ("x 9 10\n2 5 10\n", 0, "line 1: 'x' is not a number"),
        ("\nTitle\nMore\n8 9 10\n", 0, "line 3: 'More' is not a row"),
        ("x,y,z\n8,9,10\n", 0, "line 1: 'x,y,z' is not a row"),
        ("Title\n8 9 10\na,b,c\n2,5,10\n", 0, "line 1: 'Title' is not a row"),
        ("2026 12 25\na,b,c\n2,5,10\n", 0, "line 1: '2026' is out of range"),
        ("8 9 10 first case\na b c\n1 2 3\n", 0, "line 1: '8 9 10 first case' could be a row"),
        ("ann,8,9,10\nbob,3,5,8\nname,a,b,c\nzed,4,5,8\n", 0, "line 1: 'ann,8,9,10' could be"),
        ("Title\nann,8,x,10\nname,a,b,c\n", 0, "line 2: 'ann,8,x,10' could be a row"),
        ("# 1,8,9,10\nid,a,b,c\n2,3,5,8\n", 0, "line 1: '# 1,8,9,10' could be a row"),
        ("# columns: c b a\n10 9 8\n", 0, "line 1: '# columns: c b a' names the columns in"),
        ("# c,b,a,id\n8,9,10\n", 0, "line 1: '# c,b,a,id' names the columns in another"),
        ("||a||b||c||\n|8|9|10|\n", 0, "line 1: the header starts with ||"),
        ("┌─┬─┬─┐\n│ a │ b │ c │\n│ 8 │ 9 │ 10 │\n", 0, "line 1: the table has box"),
        ("shape: (1, 3)\n│ a ┆ b ┆ c │\n│ 8 ┆ 9 ┆ 10 │\n", 0, "line 2: the table has box"),
        ("8L,9L,10L\n", 0, "line 1: '8L' is not a number"),
        ("PK\x03\x04\0\0", 0, "line 1: this is not text"),
        ("8 9 10\nc,b,a\n2,5,10\n", 1, "line 2: 'c,b,a' has other columns"),
        ("2\n8 9 10\n2 5 10\n", 0, "line 1: '2' has too few numbers: 1 (if the input starts"),
        ("1\n8\n9\n10\n", 1, "line 4: the input ends in the middle of a row"),
        ("1000\n9\n10\n", 0, "line 1: '1000' is out of range"),
        ("8\n9\n", 0, "line 2: the input ends in the middle of a row"),
        ("8\n9\n10\n2 5 10\n", 1, "line 4: '2 5 10' is not one number"),
    ] {
        assert_stops(text, rows_before, message);
    }
    let titled = |lines: usize| "Title\n".repeat(lines) + "a,b,c\n8,9,10\n";
    assert_eq!(read(titled(20)), (vec![[8, 9, 10]], None));
    assert_stops(titled(21), 0, "line 21: 'Title' is not a row");
}

#[test]
fn row_labels_with_no_heading_are_refused() {
    for text in [
        "a,b,c,n\n1,8,9,10,\n",
        "\"a\" \"b\" \"c\"\n\"1\" 8 9 10\n",
        "   a  b   c\nfirst  8  9  10\n",
        "n\ta\tb\tc\n1\t7\t8\t9\t10\n",
    ] {
        let (rows, error) = read(text);
        assert!(
            rows.is_empty() && error.is_some_and(|error| error.contains("row labels")),
            "{text:?}"
        );
    }
}

#[test]
fn a_header_in_a_comment_excuses_no_wrong_row_and_no_other_order() {
    assert_stops("# a b c\n8x 9 10\n2 5 10\n", 0, "line 2: '8x' is not a number");
    assert_stops("# id,a,b,c\n1,x,9,10\n2,2,5,10\n", 0, "line 2: ");
    assert_stops("# c,b,a\n10,9,8\n# a,b,c\n2,5,10\n", 1, "line 3: '# a,b,c' has other columns");
    assert_stops("8\n#N/A\n10\n", 0, "line 2: '#N/A' is not a number");
}

#[test]
fn other_names_get_the_flag_that_reads_them() {
    for (header, remedy) in [
        ("Title\nx,y,z", "x,y,z"),
        ("jug 1;jug 2;jug 3", "'jug 1,jug 2,jug 3'"),
        ("id,x,y,z", "X,Y,Z"),
    ] {
        let error = read(format!("{header}\n8,9,10\n")).1.unwrap();
        assert!(error.ends_with(&format!("--columns {remedy}")), "{error}");
    }
}

/// Quadratic work would not end.
#[test]
fn any_number_of_comments_and_blank_lines_may_stand_at_the_top() {
    for (top, row) in
        [("# the 5\" jug", "8 9 10"), ("id,a,b,c", "1,8,9,10"), ("# x,a,b,c", "8,9,10")]
    {
        let text = format!("{top}\n{}{row}\n", "# a note, \"with a quote\n\n".repeat(50_000));
        let text = if top.starts_with("id") { text.replace(", \"", " \"") } else { text };
        assert_eq!(read(text), (vec![[8, 9, 10]], None), "{top}");
    }
}

#[test]
fn a_point_before_three_zeros_is_refused_only_where_it_could_mean_thousands() {
    let read = |max| drain(&b"1.000 2 3"[..], max);
    assert_eq!(read(999).0, [[1, 2, 3]]);
    assert!(read(1000).1.unwrap().contains("thousands"));
}

#[test]
fn half_a_character_at_the_end_is_not_dropped() {
    let whole = utf16("8 9 10", u16::to_le_bytes);
    assert_stops(&whole[..whole.len() - 1], 0, "line 1: '1\u{fffd}' is not a number");
}

#[test]
fn endless_lines_and_fields_are_refused() {
    let endless = |start: &'static str, byte| drain(start.as_bytes().chain(io::repeat(byte)), 200);
    assert_eq!(endless("8 9 10\n", b' ').1.unwrap(), "line 2: the line is longer than 1 MiB");
    assert!(
        endless("a,b,c,note\n8,9,10,\"", b'\n')
            .1
            .unwrap()
            .starts_with("line 2: the quote that opens")
    );
    assert!(endless("", b'\n').1.unwrap().ends_with("16 MiB above the first row"));
    let padded = |length: usize| format!("8 9 10{}\n", " ".repeat(length - 6));
    assert_eq!(read(padded(1 << 20)), (vec![[8, 9, 10]], None));
    assert_stops(padded((1 << 20) + 1), 0, "line 1: the line is longer");
}

#[test]
fn a_missing_number_in_a_lone_column_shifts_no_row() {
    let (rows, error) = read("3\n5\n4\n3\n\"\"\n4\n7\n\"\"\n2\n9\n\"\"\n6\n");
    assert!(rows == [[3, 5, 4]] && error.unwrap().starts_with("line 5: column b is empty"));
}

#[test]
fn no_subtotal_is_answered_after_the_first() {
    let two = "x,1,2,3\ny,5,5,2\nSubtotal,6,7,5\n";
    let text = format!("n,a,b,c\n{two}{}{two}Total,12,14,10\n", "z,99,1,1\n".repeat(9));
    let (output, _) = crate::accounting::given_back(&mut text.as_bytes(), 200);
    assert_eq!(String::from_utf8(output).unwrap().matches("holds the totals").count(), 3);
    let (rows, error) = read(format!("n,a,b,c\nw,1,1,1\nSubtotal,1,1,1\n{two}"));
    assert!(rows.len() == 4 && error.unwrap().starts_with("line 6: 'Subtotal,6,7,5' holds"));
}
