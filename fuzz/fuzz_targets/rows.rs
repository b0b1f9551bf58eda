//! Any input gives the same records by both paths, wherever its reads end, also past wrong ones.

#![no_main]

use std::io::Read;

use pourtable::internal::rows::Row;
use pourtable::internal::rows::error::ReadError;
use pourtable::internal::rows::reader::{Batch, Rows};
use pourtable::internal::rows::wanted::Wanted;

const MAX: u32 = 5000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&cut, text)) = bytes.split_first() else { return };
    let (head, tail) = text.split_at(usize::from(cut).min(text.len()));
    let general = drain(text, false);
    assert!(general.iter().flatten().flatten().all(|number| (1..=MAX).contains(number)));
    assert_eq!(drain(head.chain(tail), true), general);
});

fn drain(source: impl Read, is_fast: bool) -> Vec<Result<Row, String>> {
    let (mut all, mut batch) = (Vec::<Result<Row, String>>::new(), Batch::default());
    let result: Result<(), ReadError> =
        Rows::open(source, Wanted::up_to(MAX)).and_then(|mut rows| {
            let width = rows.headings.cells.len();
            loop {
                if is_fast {
                    rows.read_clean(&mut batch)?;
                    all.extend(batch.rows.iter().copied().map(Ok));
                }
                let Some(record) = rows.read()? else { return Ok(()) };
                assert_eq!(record.cells(width).count(), width);
                all.extend(record.row.map_err(|bad| bad.to_string()).transpose());
            }
        });
    all.extend(result.err().map(|error| Err(error.to_string())));
    all
}
