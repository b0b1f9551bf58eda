//! Any input comes back as a table, the same by both paths and wherever its reads end. And in a
//! table that the input describes, every record is accounted for.

#![no_main]

#[path = "../../tests/suite/accounting.rs"]
mod accounting;

use std::env;
use std::io::{self, Read};
use std::sync::LazyLock;

use pourtable::common::question::Row;
use pourtable::query::input::{ColumnSpec, Next, Rows};

use accounting::{check_a_damaged_table, check_a_table, given_back, records};

/// What `--max` is: the variable `MAX`, or else the table's bound.
static MAX: LazyLock<u32> =
    LazyLock::new(|| env::var("MAX").map_or(200, |max| max.parse().expect("MAX is a number")));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&cut, text)) = bytes.split_first() else { return };
    let (head, tail) = text.split_at(usize::from(cut).min(text.len()));
    // With no byte to look ahead to, the fast path takes no row.
    let general = drain(ByteByByte(text));
    assert!(general.iter().flatten().flatten().all(|number| (1..=*MAX).contains(number)));
    assert_eq!(drain(head.chain(tail)), general);

    let (table, result) = given_back(&mut head.chain(tail), *MAX);
    assert_eq!((table.clone(), result), given_back(&mut ByteByByte(text), *MAX));
    // The header ends with the separator and `error`, unless a heading of the user's has that name.
    let table = String::from_utf8_lossy(&table);
    if let Some(separator) = [',', ';', '\t']
        .into_iter()
        .find(|mark| table.contains(&format!("{mark}amounts{mark}error\n")))
    {
        let table = table.trim_start_matches('\u{feff}');
        let found =
            records(table.strip_prefix(&format!("sep={separator}\n")).unwrap_or(table), separator);
        assert!(
            found.iter().all(|record| record.len() == found[0].len())
                || text.windows(5).any(|word| word == b"error"),
            "{table:?}"
        );
    }

    let choices = || bytes.iter().copied().map(usize::from);
    let (mut one, mut other) = (choices(), choices());
    check_a_table(&mut |count| one.next().unwrap_or(count - 1) % count);
    check_a_damaged_table(&mut |count| other.next().unwrap_or(count - 1) % count);
});

struct ByteByByte<'a>(&'a [u8]);

impl Read for ByteByByte<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

fn drain(source: impl Read) -> Vec<Result<Row, String>> {
    let mut all: Vec<Result<Row, String>> = Vec::new();
    let result = Rows::open(source, ColumnSpec::up_to(*MAX)).and_then(|mut rows| {
        while let Some(next) = rows.read(&mut io::sink())? {
            match next {
                Next::Rows(batch) => all.extend(batch.rows.iter().copied().map(Ok)),
                Next::Unanswered(_, bad) => all.extend(bad.map(|bad| Err(bad.to_string()))),
            }
        }
        Ok(())
    });
    all.extend(result.err().map(|error| Err(error.to_string())));
    all
}
