//! A solution's standard input, and whether it was read.

use std::fs::{File, FileTimes};
use std::io::{self, PipeReader, Read, Seek, Write};
use std::process::Stdio;
use std::thread;
use std::time::SystemTime;

pub enum Stdin {
    /// As online judges give it. Fast readers ask for its size, or map it.
    File(File),
    /// The solution's end, and the first bytes written to it.
    Pipe(PipeReader, Vec<u8>),
}

impl Stdin {
    /// A file for one run. It has no name, so it goes away however the judge ends.
    pub fn file(text: &[u8]) -> io::Result<Self> {
        let mut file = unnamed_file()?;
        file.write_all(text)?;
        file.rewind()?;
        file.set_times(FileTimes::new().set_accessed(SystemTime::UNIX_EPOCH))?;
        Ok(Self::File(file))
    }

    /// A pipe that is fed as fast as it is read. Its thread ends when it closes.
    pub fn pipe(texts: impl Iterator<Item = Vec<u8>> + Send + 'static) -> io::Result<Self> {
        let (reader, mut writer) = io::pipe()?;
        let mut texts = texts.peekable();
        let opening: Vec<u8> = texts.peek().into_iter().flatten().copied().take(64).collect();
        thread::Builder::new().spawn(move || texts.try_for_each(|text| writer.write_all(&text)))?;
        Ok(Self::Pipe(reader, opening))
    }

    pub fn share(&self) -> io::Result<Stdio> {
        match self {
            Self::File(file) => file.try_clone().map(Stdio::from),
            Self::Pipe(reader, _) => reader.try_clone().map(Stdio::from),
        }
    }

    /// Whether there was something to read, and a solution that has ended never did.
    pub fn is_unread(&mut self) -> io::Result<bool> {
        match self {
            Self::File(file) => {
                // Mapping it or opening /dev/stdin leaves the position, but sets the access time.
                let metadata = file.metadata()?;
                let is_untouched = metadata.accessed()? == SystemTime::UNIX_EPOCH;
                Ok(is_untouched && metadata.len() > 0 && file.stream_position()? == 0)
            }
            Self::Pipe(reader, opening) => {
                let mut next = vec![0; opening.len()];
                reader.read_exact(&mut next).map(|()| next == *opening)
            }
        }
    }
}

/// In memory, where access times are kept whatever the disks' settings are.
#[cfg(target_os = "linux")]
fn unnamed_file() -> io::Result<File> {
    Ok(rustix::fs::memfd_create("input", rustix::fs::MemfdFlags::CLOEXEC)?.into())
}

#[cfg(not(target_os = "linux"))]
fn unnamed_file() -> io::Result<File> {
    tempfile::tempfile()
}
