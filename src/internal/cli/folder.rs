//! Which file of a folder is a puzzle's table. `build.rs` includes this, for `POURTABLE_DATA`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::container::{HEADER_BYTES, Header, Kind};

/// The file of the latest version, which may not exist. An older one wins if it is alone, or has
/// another bound: an earlier release's generator replaces only the file that it knows.
pub fn table_in(folder: &Path, puzzle: Kind, warn: impl FnOnce(String)) -> PathBuf {
    let mut paths = puzzle.file_names().iter().rev().map(|name| folder.join(name));
    let latest = paths.next().expect("every puzzle has a file");
    match paths.find(|path| path.exists()) {
        Some(older) if !latest.exists() => older,
        Some(older) if bound(&older).zip(bound(&latest)).is_some_and(|(old, new)| old != new) => {
            warn(format!("using {older:?}, as {latest:?} has another bound"));
            older
        }
        _ => latest,
    }
}

fn bound(path: &Path) -> Option<u32> {
    let mut header = [0; HEADER_BYTES];
    // Reading from a named pipe would take its bytes away.
    path.is_file().then(|| File::open(path)?.read_exact(&mut header))?.ok()?;
    Some(Header::read(&header).ok()?.max)
}
