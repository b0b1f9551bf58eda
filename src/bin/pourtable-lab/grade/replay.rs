//! Plays an attempt as far as it is legal.

use std::borrow::Cow;

use pourtable::Move;
use pourtable::common::puzzle::Puzzle;
use pourtable::common::state::State;
use pourtable::common::variant::Variant;
use pourtable::table::format::Kind;
use pourtable::table::text::{Excerpt, letter};
use serde_json::value::RawValue;

use super::answer::Answer;
use super::fields::string;
use super::mark::trim_padding;
use super::verdict::Verdict;
use super::{chat, item, list, reasoning, remark};

/// How far an attempt got.
pub struct Replay {
    /// The state after its legal moves.
    pub state: State,
    /// Their number, and the litres that they moved.
    pub played: u32,
    pub water: u64,
    /// What stopped it, if anything did, and a sentence on why.
    pub fault: Option<(Verdict, String)>,
}

/// Plays an attempt. `None` is for the claim that there is no solution.
pub fn replay(attempt: &RawValue, puzzle: &Puzzle) -> Option<Replay> {
    let attempt = list::unwrap_moves(attempt.get()).unwrap_or(attempt);
    let is_chat = chat::is_chat(attempt);
    let played = match if is_chat { chat::reply(attempt) } else { string(attempt) } {
        Some(reply) => play_reply(&reply, puzzle),
        None if is_chat => Err("The chat does not end in a reply from the assistant.".to_owned()),
        None if attempt.get() == "null" => Err("There is no reply.".to_owned()),
        None => play_list(attempt.get(), attempt.get(), puzzle),
    };
    played.unwrap_or_else(|reason| {
        let fault = Some((Verdict::Unreadable, reason));
        Some(Replay { state: puzzle.start, played: 0, water: 0, fault })
    })
}

/// The error says why it is unreadable.
fn play_reply(reply: &str, puzzle: &Puzzle) -> Result<Option<Replay>, String> {
    let reply = reasoning::remove(reply)?;
    let answer = Answer::find(trim_padding(&reply))?;
    let moves = list::unwrap_moves(&answer.text);
    let text = moves.map_or(Cow::from(&*answer.text), |it| string(it).unwrap_or(it.get().into()));
    let json = list::as_list(&text);
    if json.is_none() && text.trim_start().starts_with('{') {
        return Err(r#"An object may have only "moves" and "reasoning"."#.to_owned());
    }
    let played = match &json {
        Some(json) => play_list(json, &text, puzzle)?,
        None => play(list::split_items(&text), puzzle),
    };
    if played.is_some() && remark::denies(&answer.remark) {
        return Err("After its moves, the reply says that there is no solution.".to_owned());
    }
    let jugs = puzzle.sizes.count();
    let read = |text: Cow<'_, str>| item::read(&text, jugs);
    let moves = || match json.as_deref().and_then(list::list_items) {
        Some(items) => items.map_while(read).collect(),
        None => list::split_items(&text).map_while(read).collect(),
    };
    if remark::ends_in_other_moves(&answer.remark, jugs, moves) {
        return Err("After its answer, the reply ends in other moves.".to_owned());
    }
    Ok(played)
}

fn play_list(json: &str, written: &str, puzzle: &Puzzle) -> Result<Option<Replay>, String> {
    let wrong = || format!("{} is not a list of moves in quotes.", Excerpt::from(written));
    Ok(play(list::list_items(json).ok_or_else(wrong)?, puzzle))
}

fn play<'a>(mut items: impl Iterator<Item = Cow<'a, str>>, puzzle: &Puzzle) -> Option<Replay> {
    let (mut state, mut played, mut water) = (puzzle.start, 0, 0);
    while let Some(text) = items.next() {
        let (verdict, cause) = match item::read(&text, state.count()) {
            Some(action) => match puzzle.after(state, action) {
                Some(next) => {
                    water += u64::from(puzzle.moved(&state, action));
                    (state, played) = (next, played + 1);
                    continue;
                }
                None => {
                    (Verdict::Illegal, format!("illegal: {}", why_illegal(puzzle, state, action)))
                }
            },
            None if played == 0 && item::is_impossible(&text) && items.next().is_none() => {
                return None;
            }
            None => (Verdict::Unreadable, "not a move such as 'A->B'".to_owned()),
        };
        let reason = format!("Item {}, {}, is {cause}.", played + 1, Excerpt::from(&*text));
        return Some(Replay { state, played, water, fault: Some((verdict, reason)) });
    }
    Some(Replay { state, played, water, fault: None })
}

/// Why a move that the puzzle refuses cannot be made.
fn why_illegal(puzzle: &Puzzle, state: State, action: Move) -> String {
    let noun = if puzzle.kind == Kind::Stones { "pile" } else { "jug" };
    let last = match action {
        Move::Pour(source, target) => source.max(target),
        Move::Fill(jug) | Move::Empty(jug) => jug,
    };
    let plain = Puzzle { variant: Variant::default(), ..puzzle.clone() };
    let is_legal_otherwise = plain.after(state, action).is_some();
    let held = |jug: u8| state.get(jug.into());
    match action {
        Move::Fill(_) if puzzle.kind != Kind::Tap => "there is no tap".to_owned(),
        Move::Empty(_) if puzzle.kind != Kind::Tap => "there is no drain".to_owned(),
        _ if usize::from(last) >= state.count() => format!("there is no {noun} {}", letter(last)),
        Move::Pour(source, target) if source == target => format!("it takes two {noun}s"),
        Move::Pour(source, target) if puzzle.kind == Kind::Stones => {
            let [from, to] =
                [source, target].map(|pile| format!("{} ({})", letter(pile), held(pile)));
            format!("{from} is not larger than {to}")
        }
        _ if is_legal_otherwise => {
            "it leaves the jug that is filled first empty, and the other full".to_owned()
        }
        Move::Pour(jug, _) if held(jug) == 0 => format!("{} is empty", letter(jug)),
        Move::Empty(jug) => format!("{} is empty already", letter(jug)),
        Move::Pour(_, jug) | Move::Fill(jug) => format!("{} is full already", letter(jug)),
    }
}
