//! Reads an attempt, whatever it holds, and plays it as far as it is legal.

use std::borrow::Cow;

use serde_json::value::RawValue;

use super::fields::string;
use super::rating::Rating;
use super::{answer, item, split};
use crate::container::Kind;
use crate::internal::puzzle::action::{Action, letter};
use crate::internal::puzzle::rules::Puzzle;
use crate::internal::puzzle::state::State;
use crate::internal::words::escape::Excerpt;

/// How far an attempt got.
pub struct Replay {
    /// The state after its legal moves.
    pub state: State,
    /// Their number.
    pub played: u32,
    /// What stopped it, if anything did, and a sentence on why.
    pub fault: Option<(Rating, String)>,
}

/// Plays an attempt. `None` is for the claim that there is no solution.
pub fn replay(attempt: &RawValue, puzzle: &Puzzle) -> Option<Replay> {
    let unreadable = |reason: String| {
        Some(Replay { state: puzzle.start, played: 0, fault: Some((Rating::Unreadable, reason)) })
    };
    let play_list = |json: &str, written: &str| match split::listed(json) {
        Some(items) => play(items, puzzle),
        None => unreadable(format!("{} is not a list of moves in quotes.", Excerpt::from(written))),
    };
    match string(attempt).as_deref().map(answer::find) {
        None if attempt.get() == "null" => None,
        None => play_list(attempt.get(), attempt.get()),
        Some(Err(reason)) => unreadable(reason.to_owned()),
        Some(Ok(answer)) => match split::as_list(answer) {
            Some(json) => play_list(&json, answer),
            None => play(split::separated(answer), puzzle),
        },
    }
}

fn play<'a>(mut items: impl Iterator<Item = Cow<'a, str>>, puzzle: &Puzzle) -> Option<Replay> {
    let (mut state, mut played) = (puzzle.start, 0);
    while let Some(text) = items.next() {
        let (rating, cause) = match item::read(&text, state.count()) {
            Some(action) => match puzzle.after(state, action) {
                Some(next) => {
                    (state, played) = (next, played + 1);
                    continue;
                }
                None => (Rating::Illegal, format!("illegal: {}", objection(puzzle, state, action))),
            },
            None if played == 0 && item::is_impossible(&text) && items.next().is_none() => {
                return None;
            }
            None => (Rating::Unreadable, "not a move such as 'A->B'".to_owned()),
        };
        let reason = format!("Item {}, {}, is {cause}.", played + 1, Excerpt::from(&*text));
        return Some(Replay { state, played, fault: Some((rating, reason)) });
    }
    Some(Replay { state, played, fault: None })
}

/// Why a move that the puzzle refuses cannot be made.
fn objection(puzzle: &Puzzle, state: State, action: Action) -> String {
    let noun = if puzzle.kind == Kind::Stones { "pile" } else { "jug" };
    let last = match action {
        Action::Pour(source, target) => source.max(target),
        Action::Fill(jug) | Action::Empty(jug) => jug,
    };
    let held = |jug: u8| state.get(jug.into());
    match action {
        Action::Fill(_) if puzzle.kind != Kind::Tap => "there is no tap".to_owned(),
        Action::Empty(_) if puzzle.kind != Kind::Tap => "there is no drain".to_owned(),
        _ if usize::from(last) >= state.count() => format!("there is no {noun} {}", letter(last)),
        Action::Pour(source, target) if source == target => format!("it takes two {noun}s"),
        Action::Pour(source, target) if puzzle.kind == Kind::Stones => {
            let [from, to] =
                [source, target].map(|pile| format!("{} ({})", letter(pile), held(pile)));
            format!("{from} is not larger than {to}")
        }
        Action::Pour(jug, _) if held(jug) == 0 => format!("{} is empty", letter(jug)),
        Action::Empty(jug) => format!("{} is empty already", letter(jug)),
        Action::Pour(_, jug) | Action::Fill(jug) => format!("{} is full already", letter(jug)),
    }
}
