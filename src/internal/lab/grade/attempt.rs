//! Reads an attempt, whatever it holds, and plays it as far as it is legal.

use serde_json::value::RawValue;

use super::fields::string;
use super::rating::Rating;
use crate::internal::lab::action::Action;

const SEPARATORS: [char; 4] = [',', ';', '\n', '\r'];

/// How far an attempt got.
pub struct Replay<S> {
    /// The state after its legal moves.
    pub state: S,
    /// Their number.
    pub played: u32,
    /// What was wrong with the next item, if there was one.
    pub stopped_as: Option<Rating>,
}

/// Plays from `start`. `after` gives the state after a move, or `None` if it is illegal.
pub fn replay<S: Copy>(
    attempt: &RawValue,
    start: S,
    after: impl Fn(S, Action) -> Option<S>,
) -> Replay<S> {
    let (mut state, mut played) = (start, 0);
    let mut play = |item: &str| {
        let action = Action::read(item).ok_or(Rating::Unreadable)?;
        state = after(state, action).ok_or(Rating::Illegal)?;
        played += 1;
        Ok(())
    };
    let result = if let Some(text) = string(attempt) {
        text.split(SEPARATORS).filter(|item| !item.trim().is_empty()).try_for_each(play)
    } else if let Ok(items) = serde_json::from_str::<Vec<&RawValue>>(attempt.get()) {
        items.into_iter().try_for_each(|item| play(&string(item).ok_or(Rating::Unreadable)?))
    } else {
        Err(Rating::Unreadable)
    };
    Replay { state, played, stopped_as: result.err() }
}
