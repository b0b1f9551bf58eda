//! Choosing the judge's inputs, beside building the table that they are chosen from.

use pourtable::container::{Container, Puzzle};
use pourtable::internal::generate;
use pourtable::internal::lab::answers::Answers;
use pourtable::internal::lab::selection;
use pourtable::internal::progress::Progress;
use pourtable::internal::table::Table;

use crate::compare;

pub fn compare_with_building() {
    let tables = [(Puzzle::Stones, 500), (Puzzle::Stones, 5000), (Puzzle::Jugs, 200)];
    for (puzzle, max) in tables {
        let build = || {
            let mut files =
                generate::build(puzzle, max, &Progress::hidden()).expect("a table").files;
            files.pop().expect("the newest version")
        };
        let table = Table::new(Container::open(build().leak()).expect("a whole file"));
        let select = || selection::select(&Answers { table, max }, 500, 0).expect("inputs");
        compare(
            &format!("{puzzle} up to {max}"),
            3,
            &mut [
                ("choosing 500 inputs", 1.0, &mut || select().inputs.len() as u64),
                ("building the table", 1.0, &mut || build().len() as u64),
            ],
        );
    }
}
