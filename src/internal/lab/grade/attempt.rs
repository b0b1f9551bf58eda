//! Reads an attempt, whatever it holds, and plays it as far as it is legal.

use serde_json::value::RawValue;

use super::fields::string;
use super::rating::Rating;
use crate::internal::puzzle::action::Action;
use crate::internal::puzzle::rules::Puzzle;
use crate::internal::puzzle::state::State;

const SEPARATORS: [char; 4] = [',', ';', '\n', '\r'];

/// How far an attempt got.
pub struct Replay {
    /// The state after its legal moves.
    pub state: State,
    /// Their number.
    pub played: u32,
    /// What was wrong with the next item, if there was one.
    pub stopped_as: Option<Rating>,
}

pub fn replay(attempt: &RawValue, puzzle: &Puzzle) -> Replay {
    let (mut state, mut played) = (puzzle.start, 0);
    let mut play = |item: &str| {
        let action = Action::read(item).ok_or(Rating::Unreadable)?;
        state = puzzle.after(state, action).ok_or(Rating::Illegal)?;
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
