//! Puzzles past the tables: `pourtable --max` as a process, beside the usual solution in memory.

use std::process::Stdio;

use pourtable::table::text::join;

use crate::programs::{file, program, run, time};
use crate::{Row, compare, random_rows, rivals};

pub fn compare_large_puzzles() {
    for max in [1000, 40_000, 1_000_000] {
        let fit = |[a, b, goal]: Row| [a, b, 1 + goal % a.max(b)];
        let rows: Vec<Row> = random_rows(max).into_iter().take(200_000).map(fit).collect();
        let input = file(rows.iter().map(|row| join(row, " ") + "\n").collect());
        let mut ours = program(&format!("tap --moves --max {max}"));
        // The rival is slow, so it takes only the first few.
        let few = &rows[..(20_000_000 / max as usize)];
        let rival = || -> String {
            let line = |count: Option<u32>| count.map_or("-\n".to_owned(), |it| format!("{it}\n"));
            few.iter().map(|&row| line(rivals::tap_by_pouring(row))).collect()
        };
        assert!(run(&mut ours, &input, Stdio::piped()).starts_with(rival().as_bytes()));
        compare(
            &format!("tap up to {max}, one row"),
            5,
            &mut [
                ("pourtable", rows.len() as f64, &mut || time(&mut ours, &input)),
                ("pouring both ways", few.len() as f64, &mut || rival().len() as u64),
            ],
        );
    }
}
