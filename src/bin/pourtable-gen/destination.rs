//! Replaces a table file in one step.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Checks that [`replace`] can put a file at `path`.
pub fn check(path: &Path) -> io::Result<()> {
    open(path)?.discard()
}

/// Puts `bytes` at `path`. A kill or a full disk leaves the old file whole.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// The crate would replace a symbolic link, a named pipe or a device, and those must stay.
fn open(path: &Path) -> io::Result<AtomicWriteFile> {
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not a regular file")),
        _ => AtomicWriteFile::open(follow_links(path)?),
    }
}

/// Unlike `fs::canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: u32 = 40;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(next);
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}
