//! Small parts of messages, and text from outside made safe to show.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};

/// Bytes as one line in which nothing is invisible or can steer a terminal.
pub fn escape(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for char in chunk.valid().chars() {
            if char.is_ascii_graphic() { text.push(char) } else { text.extend(char.escape_debug()) }
        }
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    text
}

/// `str::trim`, with no call for the usual cell, which has nothing to trim.
#[inline(always)]
pub fn trim(text: &str) -> &str {
    let is_visible = |end: Option<&u8>| end.is_some_and(u8::is_ascii_graphic);
    if is_visible(text.as_bytes().first()) && is_visible(text.as_bytes().last()) {
        text
    } else {
        text.trim()
    }
}

/// Text as one word of a shell's command, and safe to print.
pub fn shell_word(text: &str) -> String {
    let text = escape(text.as_bytes());
    match text.chars().all(|char| char.is_alphanumeric() || ",_-./".contains(char)) {
        true => text,
        false => format!("'{}'", text.replace('\'', r"'\''")),
    }
}

/// The start of some input, shown in quotes and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        const MAX_CHARS: usize = 60;
        let mut chars = text.trim().chars();
        let shown = escape(chars.by_ref().take(MAX_CHARS).collect::<String>().as_bytes());
        Self(if chars.next().is_some() { shown + "..." } else { shown })
    }
}

impl From<&[u8]> for Excerpt {
    fn from(bytes: &[u8]) -> Self {
        Self::from(&*String::from_utf8_lossy(bytes))
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}'", self.0)
    }
}

/// A count with its noun, as in `1 move` and `2 moves`.
pub fn pluralize(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The items, with this between them.
pub fn join(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<String>>().join(separator)
}

/// The items as in `3, 5 and 8`.
pub fn join_with_and(items: impl IntoIterator<Item: Display>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// The name of the pile or jug with this index.
pub fn letter(index: impl Into<usize>) -> char {
    ('A'..='Z').nth(index.into()).unwrap_or('?')
}

/// The index of the pile or jug with this name, in either case.
pub fn parse_letter(name: &str) -> Option<u8> {
    match name.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_uppercase() - b'A'),
        _ => None,
    }
}
