//! Replaces a file in one step.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Puts `bytes` at `path`. A kill or a full disk leaves the old file whole.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A rename cannot cross file systems, so the new file starts beside the old one.
    let folder = path.parent().filter(|parent| *parent != "").unwrap_or(Path::new("."));
    // Made like any other file: tempfile's own would be private to its owner.
    let mut new = (tempfile::Builder::new().prefix(".pourtable-").suffix(".tmp"))
        .make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(path) {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(path)?;
    // Makes the rename last. Not every system can, and the file is whole either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
