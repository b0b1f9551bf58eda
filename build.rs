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

use format::{Container, Kind, TableHeader};

const FOLDER_VARIABLE: &str = "POURTABLE_DATA";
const DEFAULT_FOLDER: &str = "data";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rustc-check-cfg=cfg(tables)");
    println!("cargo::rerun-if-env-changed={FOLDER_VARIABLE}");
    let chosen = env::var_os(FOLDER_VARIABLE).filter(|name| !name.is_empty()).map(PathBuf::from);
    let out = PathBuf::from(env::var("OUT_DIR")?);

    let mut problems: Vec<String> = Vec::new();
    for kind in Kind::TABLES {
        // A folder may leave one table to the default. With neither, it is surely the wrong folder.
        let own = chosen.as_deref().filter(|folder| {
            find(folder, kind).is_some()
                || Kind::TABLES.iter().all(|&it| find(folder, it).is_none())
        });
        let folder = own.unwrap_or(Path::new(DEFAULT_FOLDER));
        // A table that is moved in keeps its old time, but the folder's changes.
        println!("cargo::rerun-if-changed={}", folder.display());
        let path = find(folder, kind).unwrap_or(folder.join(kind.file_names()[0]));
        match read(kind, &path) {
            // A copy, so that the bytes embedded are the bytes checked.
            Ok((bytes, layout)) => {
                fs::write(out.join(format!("{kind}.ptb")), bytes)?;
                fs::write(out.join(format!("{kind}.rs")), layout)?;
            }
            Err(cause) => problems.push(format!(
                "{}: {cause}. Regenerate it, in {}, with \
                 `cargo run --release --bin pourtable-gen -- build {kind}{}`.",
                path.display(),
                env::var("CARGO_MANIFEST_DIR")?,
                own.map_or(String::new(), |_| format!(" --out {folder:?}")),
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

/// A puzzle's table in a folder. A broken link counts, so that it gets an error.
fn find(folder: &Path, kind: Kind) -> Option<PathBuf> {
    kind.file_names()
        .iter()
        .map(|name| folder.join(name))
        .find(|path| path.symlink_metadata().is_ok())
}

/// The bytes of a table that is whole, and its `Layout` as Rust code, for `src/table/embedded.rs`.
fn read(kind: Kind, path: &Path) -> Result<(Vec<u8>, String), Box<dyn Error>> {
    let bytes = fs::read(path)?;
    let Container { header, sections, checksum } = Container::open(&bytes)?;
    header.require(kind)?;
    let TableHeader { version, max, .. } = header;
    let sections = sections.map(|it| (it.as_ptr().addr() - bytes.as_ptr().addr(), it.len()));
    let layout = format!(
        "Layout {{ version: {version}, max: {max}, sections: {sections:?}, checksum: {checksum} }}"
    );
    Ok((bytes, layout))
}
