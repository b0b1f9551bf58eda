//! Checks each puzzle's table file and hands them to the compiler.
//!
//! A bad table must not fail this script while the programs are being built, or the generator
//! that mends it could not be built either. It leaves `cfg(tables)` unset instead, and any
//! code that asks for an embedded table stops with the remedy: see `src/table/not_embedded.rs`.

#[allow(dead_code, reason = "only the checks are needed here")]
#[path = "src/table/format.rs"]
mod format;

use std::env;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use format::{Container, Kind};

const FOLDER_VARIABLE: &str = "POURTABLE_DATA";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rustc-check-cfg=cfg(tables)");
    println!("cargo::rerun-if-env-changed={FOLDER_VARIABLE}");
    let chosen = env::var_os(FOLDER_VARIABLE).filter(|name| !name.is_empty()).map(PathBuf::from);
    let folder = chosen.as_deref().unwrap_or(Path::new("data"));
    // A table that is moved in keeps its old time, but the folder's changes.
    println!("cargo::rerun-if-changed={}", folder.display());
    let out = PathBuf::from(env::var("OUT_DIR")?);

    let mut problems: Vec<String> = Vec::new();
    for kind in Kind::TABLES {
        let mut paths = kind.file_names().iter().map(|name| folder.join(name));
        let path = paths.find(|path| path.exists()).unwrap_or(folder.join(kind.file_names()[0]));
        match read(kind, &path) {
            // A copy, so that the bytes embedded are the bytes checked.
            Ok(bytes) => fs::write(out.join(format!("{kind}.ptb")), bytes)?,
            Err(cause) => problems.push(format!(
                "{}: {cause}. Regenerate it, in {}, with \
                 `cargo run --release --bin pourtable-gen -- build {kind}{}`.",
                path.display(),
                env::var("CARGO_MANIFEST_DIR")?,
                chosen.as_ref().map_or(String::new(), |_| format!(" --out {folder:?}")),
            )),
        }
    }

    if problems.is_empty() {
        println!("cargo::rustc-cfg=tables");
    } else if cfg!(feature = "cli") {
        // In this attribute, single braces would be read as parameters.
        let message = problems.join(" ").replace('{', "{{").replace('}', "}}");
        let attribute = format!("#[diagnostic::on_unimplemented(message = {message:?})]");
        fs::write(out.join("whole_tables.rs"), attribute + " pub trait WholeTables {}")?;
    } else {
        println!("cargo::error={}", problems.join(" "));
    }
    Ok(())
}

/// The bytes of a table that is whole.
fn read(kind: Kind, path: &Path) -> Result<Vec<u8>, Box<dyn Error>> {
    let bytes = fs::read(path)?;
    Container::open(&bytes)?.header.require(kind)?;
    Ok(bytes)
}
