//! Finds the reply in a list of chat messages.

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
    thought: Option<bool>,
}

/// Whether an attempt is a list with a message in it.
pub fn is_chat(attempt: &RawValue) -> bool {
    // Most lists are of moves, and need not be parsed twice.
    attempt.get().contains(r#""role""#)
        && elements(attempt).any(|element| parse::<Message<'_>>(element).is_some())
}

/// The text of the last message from the assistant, if it has any that is not reasoning.
pub fn reply(chat: &RawValue) -> Option<Cow<'_, str>> {
    let messages = elements(chat).filter_map(|raw| Some((raw, parse::<Message<'_>>(raw)?)));
    let (raw, message) = messages.filter(|(_, message)| message.role == "assistant").last()?;
    let content = message.content.filter(|_| !is_reasoning(raw))?;
    string(content).or_else(|| {
        let parts = elements(content).filter(|part| !is_reasoning(part));
        let texts = parts.filter_map(|part| string(parse::<Part<'_>>(part)?.text));
        Some(texts.collect::<String>()).filter(|text| !text.is_empty()).map(Cow::from)
    })
}

fn is_reasoning(object: &RawValue) -> bool {
    parse(object).is_none_or(|Labels { r#type, channel, thought }| {
        thought == Some(true) || [r#type, channel].iter().flatten().any(|it| names_reasoning(it))
    })
}

/// Reads an object. serde would also fill a struct from a list.
fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Option<T> {
    value.get().starts_with('{').then(|| T::deserialize(value).ok())?
}
