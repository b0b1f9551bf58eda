//! Whole exports to `/dev/null`: each question as an array, beside the same as CSV.

use std::process::{Command, Stdio};

use crate::compare;

pub fn compare_exports() {
    // All of `pours` has 804,000,000 lines of CSV, which would take too long.
    for question in ["stones", "jugs", "jugs --goal 4", "tap", "pours --max 100"] {
        compare(
            &format!("export {question}"),
            3,
            &mut [
                ("npy", 1.0, &mut || export(question, "npy")),
                ("CSV", 1.0, &mut || export(question, "csv")),
            ],
        );
    }
    compare("export pours", 3, &mut [("npy", 1.0, &mut || export("pours", "npy"))]);
}

fn export(question: &str, format: &str) -> u64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pourtable-gen"));
    command.arg("export").args(question.split(' ')).args(["--table", "data", "--format", format]);
    let status = command.stdout(Stdio::null()).stderr(Stdio::null()).status().expect("it starts");
    assert!(status.success(), "{question}");
    0
}
