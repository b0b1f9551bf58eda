//! Replaces a file in one step.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

const PREFIX: &str = ".pourtable-";
const SUFFIX: &str = ".tmp";

/// A place for a file.
pub struct Destination {
    /// As the user named it.
    pub path: PathBuf,
    /// At the end of any symbolic links, which stay.
    target: PathBuf,
}

impl Destination {
    /// Checks that a file can be put at `path`, and clears away what killed builds left there.
    pub fn prepare(path: &Path) -> io::Result<Self> {
        let destination = Self { path: path.to_owned(), target: follow_links(path)? };
        destination.old_file()?;
        tempfile::tempfile_in(destination.folder()).map_err(|error| error.kind())?;
        remove_leftovers(destination.folder());
        Ok(destination)
    }

    /// Puts `bytes` there. A kill or a full disk leaves the old file whole.
    pub fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        // Made like any other file: tempfile's own would be private to its owner.
        let mut new = (tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX))
            .make_in(self.folder(), |path| File::create_new(path))?;
        // Tells other builds that this is no leftover. Where there are no locks, they remove none.
        let _ = new.as_file().lock();
        if let Some(old) = self.old_file()? {
            // Before the mode, as a change of owner clears some of its bits.
            #[cfg(unix)]
            keep_owners(new.as_file(), &old);
            new.as_file().set_permissions(old.permissions())?;
        }
        new.as_file_mut().write_all(bytes)?;
        new.as_file().sync_all()?;
        new.persist(&self.target)?;
        // Makes the rename last. Not every system can, and the file is whole either way.
        let _ = File::open(self.folder()).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// The file that is there. Anything else, such as a named pipe or a device, must stay.
    fn old_file(&self) -> io::Result<Option<Metadata>> {
        // The system follows some links that name no file, such as /dev/stdout to a pipe.
        match fs::metadata(&self.path) {
            Ok(old) if old.is_dir() => Err(ErrorKind::IsADirectory.into()),
            Ok(old) if !old.is_file() => Err(io::Error::other("it is not a regular file")),
            old => Ok(old.ok()),
        }
    }

    /// A rename cannot cross file systems, so the new file starts beside the old one.
    fn folder(&self) -> &Path {
        let parent = self.target.parent().filter(|parent| !parent.as_os_str().is_empty());
        parent.unwrap_or(Path::new("."))
    }
}

/// Only root may give a file away, but anyone may give it to a group of theirs.
#[cfg(unix)]
fn keep_owners(new: &File, old: &Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    let _ = fchown(new, None, Some(old.gid()));
    let _ = fchown(new, Some(old.uid()), None);
}

/// Unlike `fs::canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: u32 = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(next);
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

/// A leftover that cannot be removed is no reason not to build.
fn remove_leftovers(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        if name.to_str().is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX))
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
