//! The fast path and the general one agree, wherever a buffer ends.

use std::io::{self, Read};

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::accounting::given_back;
use crate::row_forms::{FORMS, drain, utf16};
use crate::support::{cube, seeded, spaced};

/// Gives its bytes a few at a time.
struct Trickle<'a> {
    bytes: &'a [u8],
    most: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.bytes).take(self.most as u64).read(buffer)
    }
}

/// With no byte to look ahead to, the fast path takes no row.
fn one_by_one(bytes: &[u8], max: u32) -> (Vec<[u32; 3]>, Option<String>) {
    drain(Trickle { bytes, most: 1 }, max)
}

/// Returns the number of rows.
#[track_caller]
fn assert_paths_agree(bytes: &[u8], max: u32) -> usize {
    let general = one_by_one(bytes, max);
    for cut in 0..=bytes.len() {
        let (head, tail) = bytes.split_at(cut);
        assert_eq!(drain(head.chain(tail), max), general, "{} cut at {cut}", bytes.escape_ascii());
    }
    for most in [2, 3, 29] {
        assert_eq!(drain(Trickle { bytes, most }, max), general, "{}", bytes.escape_ascii());
    }
    general.0.len()
}

#[test]
fn on_nearly_clean_rows() {
    let mut random = seeded(4);
    let mut rows = 0;
    for _ in 0..400 {
        let max = *[200, 500, 9999, 10_000].choose(&mut random).unwrap();
        let mut text = Vec::new();
        for _ in 0..10 {
            let numbers = [(); 3]
                .map(|()| (random.random_range(0..=max) >> random.random_range(0..8)).max(1));
            let separator = [" ", " ", "\t", ",", ";", ", "].choose(&mut random).unwrap();
            text.extend(numbers.map(|number| number.to_string()).join(separator).bytes());
            text.extend(
                ["\n", "\n", "\r\n", "\r", " \n", "\n\n"].choose(&mut random).unwrap().bytes(),
            );
        }
        for _ in 0..random.random_range(0..3) {
            let at = random.random_range(0..text.len());
            let byte = *b"0019 ,;\t\r\n#.-/:e\"\0\xb0\xff".choose(&mut random).unwrap();
            if random.random() { text.insert(at, byte) } else { text[at] = byte }
        }
        rows += assert_paths_agree(&text, max);
    }
    assert!(rows > 2000, "only {rows} rows were compared");
}

#[test]
fn on_every_byte_at_every_place_of_a_row() {
    let text = b"200 1 1\n1 1 1\n12 200 3\r\n7 7 7\n7 7 7\n7 7 7\n7 7 7\n";
    for (at, byte) in (14..24).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
        let mut bytes = *text;
        bytes[at] = byte;
        let general = one_by_one(&bytes, 200);
        assert_eq!(drain(&bytes[..], 200), general, "{}", bytes.escape_ascii());
    }
}

#[test]
fn on_every_byte_at_every_place_of_a_record() {
    for text in [
        &b"id,c,b,a\n1,200,1,1\n1,1,1,1\nx y,12,200,3\r\n7,7,7,7\n"[..],
        b"\"n\",a,b,c\n1,200,1,1\n1,1,1,1\n\"x,\"\"y\",\"12\",2.0,\"3.0\"\r\n",
        b"a;b;c;id\n200;1;1;1\n1;1;1;1\n1;012;3;#,x\r\n7;7;7;7\n",
    ] {
        for (at, byte) in (25..text.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            // The fast path needs some bytes to look ahead to.
            let mut bytes = [text, &[b'\n'; 64]].concat();
            bytes[at] = byte;
            assert_eq!(drain(&bytes[..], 200), one_by_one(&bytes, 200), "{}", bytes.escape_ascii());
        }
    }
}

#[test]
fn on_quotes_at_every_place_of_a_long_record() {
    let mut random = seeded(5);
    let mut rows = 0;
    for _ in 0..20_000 {
        let parts = ["\"", "\"", "\"\"", ",", "\",\"", " ", "7", "xxxxxxx"];
        let count = random.random_range(0..4);
        let note: String = (0..count).map(|_| *parts.choose(&mut random).unwrap()).collect();
        let [before, after] = [70, 40].map(|most| "x".repeat(random.random_range(0..most)));
        let record = format!("{before},\"{after}{note}\",8,\"9\",10");
        let text = format!("m,n,a,b,c\n,,200,1,1\n,,1,1,1\n{record}{}", "\n".repeat(32));
        let general = one_by_one(text.as_bytes(), 200);
        assert_eq!(drain(text.as_bytes(), 200), general, "{record}");
        rows += general.0.len() - 2;
    }
    assert!((5000..19_000).contains(&rows), "{rows} records were right");
}

#[test]
fn on_numbers_of_every_length() {
    let rows: Vec<_> = cube(5).map(|row| row.map(|digits| 98_765 % 10_u32.pow(digits))).collect();
    let text: String = rows.iter().map(|&row| spaced(row) + "\n").collect();
    assert_eq!(drain(text.as_bytes(), 99_999), (rows, None));
}

#[test]
fn on_every_form_and_encoding() {
    for form in FORMS {
        assert_eq!(assert_paths_agree(form.as_bytes(), 200), 2);
        assert_eq!(assert_paths_agree(&utf16(form, u16::to_le_bytes), 200), 2);
    }
}

#[test]
fn on_every_byte_at_every_place_of_a_goal_and_a_rule() {
    for text in [
        &b"a,b,c,goal,full\n3,5,8,4,c\n3,5,8,1,\n8,5,3,0,a\r\n3,5,8,\"0,4,_\",B\n"[..],
        b"full;goal;a;b;c\nc;4;3;5;8\n;1;3;5;8\n\"a\"; 12;20;5;3\n ;2.0;3;5;8\n",
    ] {
        for (at, byte) in (35..text.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            let mut bytes = [text, &[b'\n'; 64]].concat();
            bytes[at] = byte;
            let general = given_back(&mut Trickle { bytes: &bytes, most: 1 }, 200);
            assert!(given_back(&mut &bytes[..], 200) == general, "{}", bytes.escape_ascii());
        }
    }
}

#[test]
fn no_form_of_row_takes_an_allocation() {
    for (header, row) in [
        ("a,b,c,goal,full", "8,5,3,\"4,4,_\",a"),
        ("a b c goal", "3 5 8 4"),
        ("| a | b | c | goal |\n|-|-|-|-|", "| 3 | 5 | 8 | (0, 4, 4) |"),
        ("", "3\n5\n8"),
        ("", "3.0e0,  5,  8 # easy"),
    ] {
        let allocations = |rows: usize| {
            let text = format!("{header}\n{}", format!("{row}\n").repeat(rows));
            let answer = || assert_eq!(given_back(&mut text.as_bytes(), 200).1, Ok(()));
            allocation_counter::measure(answer).count_total
        };
        assert!(allocations(4000) < allocations(2000) + 20, "{row}");
    }
}
