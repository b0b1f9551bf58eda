//! Splits an answer into items.

use std::borrow::Cow;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::fields::string;

/// A step as `--json --steps` prints it. Any other field might change what the move means.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    r#move: String,
    #[serde(rename = "state", default)]
    _state: IgnoredAny,
}

/// An answer as structured output often has it. Any other field might change what it means.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wrapped<'a> {
    #[serde(borrow)]
    moves: &'a RawValue,
    #[serde(rename = "reasoning", alias = "explanation", default)]
    _reasoning: IgnoredAny,
}

/// The value of `moves`, if the answer is such an object.
pub fn unwrap_moves(json: &str) -> Option<&RawValue> {
    let object = Some(json.trim()).filter(|json| json.starts_with('{'))?;
    serde_json::from_str::<Wrapped<'_>>(object).ok().map(|wrapped| wrapped.moves)
}

/// The answer as JSON, if it is written as a JSON or Python list.
pub fn as_list(answer: &str) -> Option<String> {
    let list = answer.trim_matches(|mark: char| mark.is_whitespace() || "`*_".contains(mark));
    let inside = list.strip_prefix('[')?;
    let list = match inside.strip_suffix(']').and_then(|items| items.trim_end().strip_suffix(',')) {
        Some(items) if !items.trim().is_empty() => format!("[{items}]"),
        _ => list.to_owned(),
    };
    Some(if list.contains('"') { list } else { list.replace('\'', "\"") })
}

/// The elements of a list, one at a time, as there may be millions. Any other value has none.
pub fn elements(list: &RawValue) -> impl Iterator<Item = &RawValue> {
    let mut rest = list.get().strip_prefix('[').unwrap_or_default();
    std::iter::from_fn(move || {
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>();
        let element = values.next()?.ok()?;
        rest = rest[values.byte_offset()..].trim_start().strip_prefix(',').unwrap_or_default();
        Some(element)
    })
}

/// The items of a JSON list. One that is neither text nor a step stays JSON, which is no move.
pub fn list_items(json: &str) -> Option<impl Iterator<Item = Cow<'_, str>>> {
    let step = |json: &str| serde_json::from_str::<Step>(json).ok().map(|step| step.r#move.into());
    let list =
        serde_json::from_str::<&RawValue>(json).ok().filter(|it| it.get().starts_with('['))?;
    Some(elements(list).map(move |item| match item.get() {
        json if json.starts_with('{') => step(json).unwrap_or(json.into()),
        json => string(item).unwrap_or(json.into()),
    }))
}

/// The items between line breaks, semicolons, and commas that are not in brackets.
pub fn split_items(answer: &str) -> impl Iterator<Item = Cow<'_, str>> {
    let mut is_in_brackets = false;
    let items = answer.split(move |mark: char| {
        match mark {
            '(' | '[' => is_in_brackets = true,
            ')' | ']' | ';' | '\n' | '\r' => is_in_brackets = false,
            _ => {}
        }
        matches!(mark, ';' | '\n' | '\r') || (mark == ',' && !is_in_brackets)
    });
    items.filter(|item| !item.trim().is_empty()).map(Cow::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_in_brackets_does_not_split() {
        let items: Vec<_> = split_items("a (1,2),b [3,4];;c (5\r\nd,e, ").collect();
        assert_eq!(items, ["a (1,2)", "b [3,4]", "c (5", "d", "e"]);
    }

    #[test]
    fn a_list_is_json_or_python() {
        let items =
            |answer: &str| Some(list_items(&as_list(answer)?)?.collect::<Vec<_>>().join("|"));
        assert_eq!(items(" `['a', {'move': 'b', 'state': [1]},\n]` ").unwrap(), "a|b");
        assert_eq!(items(r#"["it's",["a"],7]"#).unwrap(), r#"it's|["a"]|7"#);
        let twice = r#"{"move":"a","times":2}"#;
        assert_eq!(items(&format!("[{twice}]")).unwrap(), twice);
        for answer in ["a", "[,]", "[a, b]", "['a'", "['a'] or ['b']"] {
            assert_eq!(items(answer), None, "{answer}");
        }
    }
}
