//! Any input gives the same rows and error by both paths, wherever its reads end.

#![no_main]

use std::io::Read;

use pourtable::internal::rows::{Row, Rows};

const MAX: u32 = 5000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&cut, text)) = bytes.split_first() else { return };
    let (head, tail) = text.split_at(usize::from(cut).min(text.len()));
    let general = drain(Rows::new(text, MAX).without_fast_path());
    assert!(general.0.as_flattened().iter().all(|number| (1..=MAX).contains(number)));
    assert_eq!(drain(Rows::new(head.chain(tail), MAX)), general);
});

fn drain(mut rows: Rows<impl Read>) -> (Vec<Row>, Option<String>) {
    let (mut all, mut batch) = (Vec::<Row>::new(), Vec::<Row>::new());
    loop {
        let is_open = rows.read(&mut batch);
        all.extend(&batch);
        if !matches!(is_open, Ok(true)) {
            return (all, is_open.err().map(|error| error.to_string()));
        }
    }
}
