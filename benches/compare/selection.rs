//! Choosing the judge's inputs, beside building the table that they are chosen from.

use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::compare;

pub fn compare_with_building() {
    let folder = TempDir::new().expect("a temporary folder");
    let run = |program: &str, arguments: &str| -> u64 {
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).current_dir(&folder).stderr(Stdio::null());
        command.status().expect("it starts").success().then_some(1).expect("it succeeds")
    };
    for (puzzle, max) in [("stones", 500), ("stones", 5000), ("jugs", 200)] {
        let build = format!("build {puzzle} --max {max} --out .");
        // Nearly all the work of a selection comes before its first input.
        let mut selections =
            (0..).map(|n| format!("tests {puzzle} --count 1 --table . --out {puzzle}{max}-{n}"));
        let mut select =
            || run(env!("CARGO_BIN_EXE_pourtable-lab"), &selections.next().expect("more"));
        let mut build = || run(env!("CARGO_BIN_EXE_pourtable-gen"), &build);
        build();
        compare(
            &format!("{puzzle} up to {max}"),
            3,
            &mut [("choosing inputs", 1.0, &mut select), ("building the table", 1.0, &mut build)],
        );
    }
}
