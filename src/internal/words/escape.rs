//! Makes text from outside safe to show.

use std::fmt;
use std::path::Path;

/// Bytes as one line in which nothing is invisible or can steer a terminal.
pub(crate) fn escaped(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for char in chunk.valid().chars() {
            if char.is_ascii_graphic() { text.push(char) } else { text.extend(char.escape_debug()) }
        }
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}

/// A file's name, made safe in the same way.
pub fn shown(path: &Path) -> String {
    escaped(path.as_os_str().as_encoded_bytes())
}

/// The start of some input, shown in quotes and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        const MOST_CHARS: usize = 60;
        let mut chars = text.trim().chars();
        let shown = escaped(chars.by_ref().take(MOST_CHARS).collect::<String>().as_bytes());
        Self(if chars.next().is_some() { shown + "..." } else { shown })
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}'", self.0)
    }
}
