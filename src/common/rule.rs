//! The names of the fields and columns that state a rule of a puzzle.

use crate::table::format::Kind;

pub const START: &str = "start";
pub const FULL: &str = "full";
pub const IN: &str = "in";
pub const TAP: &str = "tap";
/// A third jug, which a tap puzzle does not have.
pub const C: &str = "c";
pub const FIRST: &str = "first";
pub const LEAST: &str = "least";
pub const OR_LESS: &str = "or_less";

/// Those that `grade` heeds, and that a row with a goal cannot follow.
pub fn beyond_rows(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Stones => &[],
        Kind::Jugs => &[START, FIRST, LEAST, OR_LESS, IN, TAP],
        Kind::Tap => &[START, FIRST, LEAST, OR_LESS, C, FULL],
    }
}

/// Whether a text is this name, in any letter case, and with any `_`, `-` or spaces after its first
/// letter. So `in_` is `in`, and `or-less` is `or_less`.
pub fn is_name(text: &str, name: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        let kept =
            name.bytes().enumerate().filter(|&(at, byte)| at == 0 || !b"_- ".contains(&byte));
        kept.map(|(_, byte)| byte.to_ascii_lowercase())
    }
    letters(text).eq(letters(name))
}
