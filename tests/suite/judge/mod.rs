//! `pourtable-lab judge` and `tests`, end to end.

mod census;
#[cfg(unix)]
mod languages;
#[cfg(unix)]
mod limits;
mod mistakes;
mod problems;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod scripts;
#[cfg(target_os = "linux")]
mod signals;
#[cfg(unix)]
mod slow_runs;
mod test_files;

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use crate::oracle;
use crate::rivals::stones_formula;
use crate::support::{program_folder, spaced};

/// The program in `tests/judged`.
fn solution() -> PathBuf {
    let path = program_folder().join(format!("examples/solution{EXE_SUFFIX}"));
    assert!(path.exists(), "`cargo test` builds this, but `cargo test --test` does not: {path:?}");
    path
}

fn right_answer(puzzle: &str, input: [u32; 3]) -> String {
    match puzzle {
        "stones" => u8::from(stones_formula(input)).to_string(),
        _ => spaced(oracle::amounts(input)),
    }
}
