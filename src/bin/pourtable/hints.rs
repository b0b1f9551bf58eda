//! Hints for the places where a newcomer goes wrong. They change no answer.

use std::path::Path;

use pourtable::Goal;
use pourtable::internal::cli::arguments::GoalArgument;
use pourtable::internal::escape::shown;
use pourtable::internal::rows::error::Cause;
use pourtable::internal::rows::reader::Rows;
use pourtable::internal::rows::{Row, number};

use crate::answer::Query;

/// For arguments that are no row.
pub fn for_arguments(query: Query<'_>, words: &[String], cause: &Cause) -> Option<String> {
    let is_file = |word: &str| {
        let ending = Path::new(word).extension().and_then(|ending| ending.to_str());
        Path::new(word).is_file()
            || ending.is_some_and(|ending| ending.starts_with(char::is_alphabetic))
    };
    match (cause, words, query) {
        (_, [word], _) if is_file(word) => {
            Some(format!("to read a file, use --input {}", shown(Path::new(word))))
        }
        (Cause::TooFew { found: 2, .. }, _, Query::Amounts(_) | Query::Goal(..)) => {
            let jugs = words.iter().flat_map(|word| word.split([' ', ',']));
            let jugs: Vec<u32> = jugs.filter_map(|word| number::whole(word).ok()).collect();
            let goal = match query {
                Query::Goal(_, GoalArgument { goal: Goal::AnyJug(_), text }) => text,
                _ => "GOAL",
            };
            let [a, b] = jugs[..] else { return None };
            Some(format!("for two jugs and a tap, use `pourtable tap {a} {b} {goal}`"))
        }
        _ => None,
    }
}

/// A goal in the input is not read unasked, as that would change the form of the answers.
pub fn for_header(query: Query<'_>, rows: &Rows<'_>) -> Option<&'static str> {
    let is_unread =
        |column: usize| rows.extra.is_none() && !rows.headings.columns.contains(&column);
    let column = rows.headings.names.iter().position(|name| name == "goal");
    (matches!(query, Query::Amounts(_) | Query::Goal(..)) && column.is_some_and(is_unread))
        .then_some("the column `goal` is not read. To use it, add --goal-column goal")
}

/// Most books write the full jug first, and here it is the last.
pub fn for_answer(query: Query<'_>, row: Row) -> Option<String> {
    let Query::Goal(table, &GoalArgument { mut goal, .. }) = query else { return None };
    let largest = usize::from(row[1] > row[0]);
    if row[largest] <= row[2] || query.moves(row) != Ok(None) {
        return None;
    }
    let mut jugs = row;
    jugs.swap(largest, 2);
    if let Goal::State(wanted) = &mut goal {
        wanted.swap(largest, 2);
    }
    let [a, b, c] = jugs;
    table.moves(a, b, c, goal).ok()??;
    Some(format!(
        "only C, the last jug, starts full. For a full jug of {c}, use `pourtable jugs {a} {b} {c} --goal {goal}`"
    ))
}
