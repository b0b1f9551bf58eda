//! Checks the two table files and hands them to the compiler.
//!
//! A bad table must not fail this script while the programs are being built, or the generator
//! that mends it could not be built either. It leaves `cfg(tables)` unset instead, and the
//! programs that embed the tables stop with the remedy.

#[allow(dead_code, reason = "only the checks are needed here")]
#[path = "src/container.rs"]
mod container;

use std::env;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use container::{Container, Puzzle};

const FOLDER_VARIABLE: &str = "POURTABLE_DATA";

fn main() {
    println!("cargo::rustc-check-cfg=cfg(tables)");
    println!("cargo::rerun-if-env-changed={FOLDER_VARIABLE}");
    let chosen = env::var_os(FOLDER_VARIABLE).filter(|name| !name.is_empty()).map(PathBuf::from);
    let folder = chosen.as_deref().unwrap_or(Path::new("data"));

    let mut problems: Vec<String> = Vec::new();
    for puzzle in Puzzle::ALL {
        let path = folder.join(puzzle.file_name());
        println!("cargo::rerun-if-changed={}", path.display());
        if let Err(cause) = stage(puzzle, &path) {
            let out = chosen.as_ref().map(|folder| format!(" --out \"{}\"", folder.display()));
            problems.push(format!(
                "{}: {cause}. Regenerate it with \
                 `cargo run --release --bin pourtable-gen -- build {puzzle}{}`.",
                path.display(),
                out.unwrap_or_default(),
            ));
        }
    }

    if problems.is_empty() {
        println!("cargo::rustc-cfg=tables");
    } else if cfg!(feature = "cli") {
        println!("cargo::rustc-env=POURTABLE_PROBLEM={}", problems.join(" "));
    } else {
        println!("cargo::error={}", problems.join(" "));
    }
}

/// Copies a table to `OUT_DIR`, so that the bytes embedded are the bytes checked.
fn stage(puzzle: Puzzle, path: &Path) -> Result<(), Box<dyn Error>> {
    let bytes = fs::read(path)?;
    Container::open(&bytes)?.header.require(puzzle)?;
    let out = env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?;
    Ok(fs::write(Path::new(&out).join(puzzle.file_name()), bytes)?)
}
