//! Any input comes back as a table, the same by both paths and wherever its reads end. And in a
//! table that the input describes, every record is accounted for.

#![no_main]

#[path = "../../tests/suite/accounting.rs"]
mod accounting;

use std::io::{self, Read};

use accounting::{check_a_damaged_table, check_a_table, given_back, records};
use pourtable::internal::input::{ColumnSpec, Next, Row, Rows};

const MAX: u32 = 5000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&cut, text)) = bytes.split_first() else { return };
    let (head, tail) = text.split_at(usize::from(cut).min(text.len()));
    let general = drain(text, false);
    assert!(general.iter().flatten().flatten().all(|number| (1..=MAX).contains(number)));
    assert_eq!(drain(head.chain(tail), true), general);

    let table = given_back(&mut head.chain(tail));
    assert_eq!(table, given_back(&mut &text[..]));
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

    for check in [check_a_table, check_a_damaged_table] {
        let mut choices = bytes.iter().copied().map(usize::from);
        check(&mut |count| choices.next().unwrap_or(count - 1) % count);
    }
});

fn drain(source: impl Read, is_fast: bool) -> Vec<Result<Row, String>> {
    let mut all: Vec<Result<Row, String>> = Vec::new();
    let result = Rows::open(source, ColumnSpec::up_to(MAX)).and_then(|mut rows| {
        rows.may_be_clean = is_fast;
        while let Some(next) = rows.read(&mut io::sink())? {
            match next {
                Next::Clean(clean, _) => all.extend(clean.rows().iter().copied().map(Ok)),
                Next::Record(record) => {
                    all.extend(record.row.map_err(|bad| bad.to_string()).transpose())
                }
            }
        }
        Ok(())
    });
    all.extend(result.err().map(|error| Err(error.to_string())));
    all
}
