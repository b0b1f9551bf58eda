//! Hints for the places where a newcomer goes wrong. They change no answer.

use std::path::Path;

use crate::container::Kind;
use crate::internal::puzzle::action::letter;
use crate::internal::rows::Row;
use crate::internal::rows::error::Cause;
use crate::internal::rows::header::Headings;
use crate::internal::words::escape::shown;
use crate::internal::words::number;

/// For arguments that are no row.
pub fn for_arguments(
    kind: Kind,
    goal: Option<&str>,
    words: &[String],
    cause: &Cause,
) -> Option<String> {
    let is_file = |word: &str| {
        let ending = Path::new(word).extension().and_then(|ending| ending.to_str());
        Path::new(word).is_file()
            || ending.is_some_and(|ending| ending.starts_with(char::is_alphabetic))
    };
    match (cause, words, kind) {
        (_, [word], _) if is_file(word) => Some(format!(
            "to read a file, use `pourtable {kind} --input {}`",
            shown(Path::new(word))
        )),
        (Cause::TooFew { found: 2, .. }, _, Kind::Jugs) => {
            Some(format!("for two jugs and a tap, use `{}`", tap_call("pourtable", words, goal)))
        }
        _ => None,
    }
}

/// The call for a tap puzzle, with as many of its numbers as are known.
pub fn tap_call(program: &str, jugs: &[String], goal: Option<&str>) -> String {
    let read = |word: &str| number::whole(word.trim(), 0).ok().map(|number| number.to_string());
    let mut jugs = jugs.iter().flat_map(|word| word.split([' ', ','])).filter_map(read);
    let [a, b] = ["A", "B"].map(|name| jugs.next().unwrap_or(name.to_owned()));
    format!("{program} tap {a} {b} {}", goal.and_then(read).as_deref().unwrap_or("GOAL"))
}

/// A goal in the input is not read unasked, as that would change the form of the answers.
pub fn for_header(headings: &Headings) -> Option<&'static str> {
    let column = headings.names.iter().position(|name| name == "goal")?;
    (!headings.columns.contains(&column))
        .then_some("the column `goal` is not read. To use it, add --goal-column goal")
}

/// For jugs that have a solution only if this other one starts full.
pub fn for_full_jug([a, b, c]: Row, jug: usize) -> String {
    let name = letter(jug);
    format!(
        "only C, the last jug, starts full. For jugs {a} {b} {c} with {name} full, add --full {}",
        name.to_ascii_lowercase()
    )
}
