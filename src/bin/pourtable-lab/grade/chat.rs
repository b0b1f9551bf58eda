//! Finds the reply in a chat message, or in a list of them.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::fields::string;
use super::list::elements;
use super::mark::names_reasoning;

#[derive(Deserialize)]
struct Message<'a> {
    role: String,
    #[serde(borrow)]
    content: Option<&'a RawValue>,
    /// Gemini's name for the content.
    #[serde(borrow)]
    parts: Option<&'a RawValue>,
}

/// A part of a message's content. Tool calls and pictures have no text.
#[derive(Deserialize)]
struct Part<'a> {
    #[serde(borrow)]
    text: &'a RawValue,
}

/// The fields by which a message, or a part of one, says what it is.
#[derive(Deserialize)]
struct Labels {
    r#type: Option<String>,
    channel: Option<String>,
    phase: Option<String>,
    thought: Option<bool>,
}

/// Whether an attempt is a message, or a list with one in it.
pub fn is_chat(attempt: &RawValue) -> bool {
    // Most lists are of moves, and need not be parsed twice.
    attempt.get().contains(r#""role""#) && messages(attempt).next().is_some()
}

/// The text of the last message from the assistant, if it has any that is not reasoning.
pub fn reply(chat: &RawValue) -> Option<Cow<'_, str>> {
    let own = messages(chat).filter(|(_, it)| ["assistant", "model"].contains(&&*it.role));
    let (raw, Message { content, parts, .. }) = own.last()?;
    let content = content.or(parts).filter(|_| !is_reasoning(raw))?;
    string(content).or_else(|| {
        let text: String = elements(content).filter_map(text_of_part).collect();
        (!text.is_empty()).then_some(text.into())
    })
}

fn messages(chat: &RawValue) -> impl Iterator<Item = (&RawValue, Message<'_>)> {
    [chat].into_iter().chain(elements(chat)).filter_map(|raw| Some((raw, parse(raw)?)))
}

fn text_of_part(part: &RawValue) -> Option<Cow<'_, str>> {
    string(part).or_else(|| string(parse::<Part<'_>>(part).filter(|_| !is_reasoning(part))?.text))
}

fn is_reasoning(object: &RawValue) -> bool {
    parse(object).is_none_or(|Labels { r#type, channel, phase, thought }| {
        thought == Some(true)
            || phase.as_deref() == Some("commentary")
            || [r#type, channel].iter().flatten().any(|it| names_reasoning(it))
    })
}

/// Reads an object. serde would also fill a struct from a list.
fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Option<T> {
    value.get().starts_with('{').then(|| T::deserialize(value).ok())?
}
