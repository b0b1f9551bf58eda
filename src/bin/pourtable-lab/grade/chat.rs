//! Finds the reply in a list of chat messages.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::fields::string;
use super::list::elements;

#[derive(Deserialize)]
struct Message<'a> {
    role: String,
    #[serde(borrow)]
    content: Option<&'a RawValue>,
}

/// A part of a message's content. Reasoning, tool calls and pictures have other types.
#[derive(Deserialize)]
struct Part<'a> {
    r#type: String,
    #[serde(borrow)]
    text: &'a RawValue,
}

/// Whether an attempt is a list that starts with a message.
pub fn is_chat(attempt: &RawValue) -> bool {
    elements(attempt).next().and_then(parse::<Message<'_>>).is_some()
}

/// The text of the last message from the assistant, if there is any.
pub fn reply(chat: &RawValue) -> Option<Cow<'_, str>> {
    let messages = elements(chat).filter_map(parse::<Message<'_>>);
    let content = messages.filter(|message| message.role == "assistant").last()?.content?;
    string(content).or_else(|| {
        let parts = elements(content).filter_map(parse::<Part<'_>>);
        let texts = parts.filter(|part| part.r#type == "text").filter_map(|part| string(part.text));
        Some(texts.collect::<String>()).filter(|text| !text.is_empty()).map(Cow::from)
    })
}

/// Reads an object. serde would also fill a struct from a list.
fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Option<T> {
    value.get().starts_with('{').then(|| T::deserialize(value).ok())?
}
