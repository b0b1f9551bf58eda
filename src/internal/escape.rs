//! Makes text from outside safe to show.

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
