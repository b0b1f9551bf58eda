//! The fields of a JSON line, kept as they were written.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Write};

use pourtable::common::rule::is_name;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

/// Names and values in their order, with no number rounded and no escape undone.
pub struct Fields<'a> {
    bytes: &'a [u8],
    text: &'a str,
    pairs: Vec<(&'a RawValue, &'a RawValue)>,
}

impl<'a> Fields<'a> {
    /// Reads an object from `text`, which is `bytes` after [`mask_invalid`].
    pub fn read(bytes: &'a [u8], text: &'a str) -> serde_json::Result<Self> {
        let mut reader = serde_json::Deserializer::from_str(text);
        let pairs = reader.deserialize_map(PairsVisitor)?;
        reader.end().map(|()| Self { bytes, text, pairs })
    }

    /// The last value with this name, as other JSON readers would take it.
    pub fn get(&self, name: &str) -> Option<&'a RawValue> {
        self.pairs.iter().rev().find(|(key, _)| is_named(key, name)).map(|&(_, value)| value)
    }

    /// Each value with this name, however that is written.
    pub fn all(&self, name: &str) -> impl Iterator<Item = &'a RawValue> {
        let is_named = move |key: &RawValue| string(key).is_some_and(|key| is_name(&key, name));
        self.pairs.iter().filter(move |(key, _)| is_named(key)).map(|&(_, value)| value)
    }

    /// Writes all fields but these, each with a comma after it.
    pub fn write_except(&self, out: &mut impl Write, names: &[&str]) -> io::Result<()> {
        for (key, value) in &self.pairs {
            if !names.iter().any(|name| is_named(key, name)) {
                let parts = [self.original(key), b":", self.original(value), b","];
                parts.iter().try_for_each(|part| out.write_all(part))?;
            }
        }
        Ok(())
    }

    fn original(&self, part: &RawValue) -> &'a [u8] {
        let start = part.get().as_ptr().addr() - self.text.as_ptr().addr();
        &self.bytes[start..][..part.get().len()]
    }
}

/// The bytes with a `?` for each that is not UTF-8, so that all keep their places.
pub fn mask_invalid(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map(Cow::from).unwrap_or_else(|_| {
        let chunks = bytes.utf8_chunks();
        chunks.flat_map(|chunk| [chunk.valid(), &"???"[..chunk.invalid().len()]]).collect()
    })
}

/// The text of a string, or `None` for any other value. Half a surrogate pair becomes U+FFFD.
pub fn string(value: &RawValue) -> Option<Cow<'_, str>> {
    let inside = value.get().strip_prefix('"')?.strip_suffix('"')?;
    if !inside.contains('\\') {
        return Some(inside.into());
    }
    value.deserialize_bytes(LossyVisitor).ok().map(Cow::from)
}

fn is_named(key: &RawValue, name: &str) -> bool {
    string(key).is_some_and(|key| key == name)
}

struct PairsVisitor;

impl<'a> Visitor<'a> for PairsVisitor {
    type Value = Vec<(&'a RawValue, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

struct LossyVisitor;

impl Visitor<'_> for LossyVisitor {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
        Ok(String::from_utf8_lossy(bytes).into_owned())
    }
}
