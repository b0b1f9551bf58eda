//! Tells a `#` that starts a comment from one that a spreadsheet left, as in `#N/A` or `#####`.
//!
//! Taken for a comment, a failed formula would drop its row without a word.

use super::cells::{is_separator, unquoted};
use crate::internal::words::number::is_number;

/// The line up to its comment.
pub fn uncommented(line: &str) -> &str {
    match line.split_once('#') {
        Some((before, after)) if !(before.chars().all(is_separator) && is_failed(after)) => before,
        _ => line,
    }
}

/// Whether the line is a comment and nothing else.
pub fn is_comment(line: &str) -> bool {
    line.trim_start().strip_prefix('#').is_some_and(|after| !is_failed(after))
}

/// What a comment says, after its `#`.
pub fn words(comment: &str) -> &str {
    comment.trim_start_matches(['#', ' ', '\t'])
}

/// Whether a cell beside a `#` makes its line a row.
pub fn is_data(cell: &str) -> bool {
    is_number(unquoted(cell)) || cell.trim_start().starts_with(['#', '"'])
}

/// Each language has its own names for failed formulas, so this goes by shape: a word in capitals
/// that is marked like `#WERT!` and stands alone, or that stands in a row of data.
fn is_failed(after: &str) -> bool {
    let (name, rest) = after.split_at(after.find(is_separator).unwrap_or(after.len()));
    let is_name = (!name.contains(char::is_lowercase) || name == "n/a")
        && name.starts_with(|char: char| !char.is_ascii_digit());
    let is_marked =
        name.ends_with(['!', '?']) || name.trim_matches('/').contains('/') || name == "NV";
    let rest = rest.trim_end_matches(is_separator);
    match rest.chars().next() {
        None => is_name && is_marked,
        Some(' ') => is_name && is_marked && rest.split(is_separator).any(is_data),
        Some(mark) => {
            is_name && rest.split(mark).skip(1).any(|cell| cell.trim().is_empty() || is_data(cell))
        }
    }
}
