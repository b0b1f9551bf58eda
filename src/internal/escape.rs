//! Makes text from outside safe to show.

use std::path::Path;

/// Bytes as one line in which nothing is invisible or can steer a terminal.
pub fn escaped(bytes: &[u8]) -> String {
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
