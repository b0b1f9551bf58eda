//! Choosing the judge's inputs, beside building the table that they are chosen from.

use pourtable::container::{Container, Kind};
use pourtable::internal::generate;
use pourtable::internal::lab::answers::Answers;
use pourtable::internal::lab::selection;
use pourtable::internal::puzzle::progress::UNSEEN;
use pourtable::internal::puzzle::solver::Solver;

use crate::compare;

pub fn compare_with_building() {
    let tables = [(Kind::Stones, 500), (Kind::Stones, 5000), (Kind::Jugs, 200)];
    for (puzzle, max) in tables {
        let build = || generate::build(puzzle, max, UNSEEN).expect("a table").file;
        let solver = Solver::new(Container::open(build().leak()).expect("a whole file"), UNSEEN);
        let select =
            || selection::select(&Answers { kind: puzzle, solver, max }, 500, 0).expect("inputs");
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
