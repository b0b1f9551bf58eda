//! Tells a `#` that starts a comment from one that a spreadsheet left, as in `#N/A` or `#####`.
//!
//! Taken for a comment, a failed formula would drop its row without a word.

use super::cells::{is_separator, unquoted};
use crate::number::is_number;

/// Whether the line is a comment and nothing else, if its first cell is to be a number.
pub fn is_comment(line: &str) -> bool {
    line.trim_start().strip_prefix('#').is_some_and(|after| !is_failed(after, line))
}

/// What a comment says, after its `#`.
pub fn words(comment: &str) -> &str {
    comment.trim_start_matches(['#', ' ', '\t'])
}

/// The line up to a `#` that has spaces around it, and so surely starts a comment.
pub fn before_comment(line: &str) -> &str {
    line.split_once(" # ").map_or(line, |(before, _)| before)
}

/// Whether a cell beside a `#` makes its line a row.
pub fn is_data(cell: &str) -> bool {
    is_number(unquoted(cell)) || cell.trim_start().starts_with(['#', '"'])
}

/// Each language has its own names for failed formulas, so this goes by shape: one word that stands
/// in a row of data. A word in capitals needs less beside it, and one marked like `#WERT!` nothing.
fn is_failed(after: &str, line: &str) -> bool {
    let (name, rest) = after.split_at(after.find(is_separator).unwrap_or(after.len()));
    let is_capitals = !name.is_empty() && !name.contains(char::is_lowercase) || name == "n/a";
    let is_marked = is_capitals
        && (name.ends_with(['!', '?']) || name.trim_matches('/').contains('/') || name == "NV");
    let mark = rest.trim_start_matches(' ').chars().next().filter(|&mark| is_separator(mark));
    let others: Vec<&str> = match mark {
        Some(mark) => rest.trim_end_matches(is_separator).split(mark).skip(1).collect(),
        None => rest.split_whitespace().collect(),
    };
    let data = others.iter().filter(|cell| is_data(cell)).count();
    match mark {
        _ if name.starts_with(|char: char| char.is_ascii_digit() || char == '"') => false,
        _ if others.is_empty() => is_marked,
        Some(_) if is_capitals => data > 0 || others.iter().any(|cell| cell.trim().is_empty()),
        Some(mark) => {
            let is_wide = line.matches(mark).count() > 1 || others[0].starts_with('"');
            data > 0 && is_wide && !(name.is_empty() && mark == '\t')
        }
        None => is_marked && data > 0 || !name.is_empty() && [data, others.len()] == [2; 2],
    }
}
