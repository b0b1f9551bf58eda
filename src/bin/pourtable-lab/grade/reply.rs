//! Finds the answer in a reply, and splits it into items.

use std::borrow::Cow;

use memchr::memmem;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::fields::string;

const OPEN: &str = "<answer>";
const CLOSE: &str = "</answer>";
const FENCE: &str = "```";

/// The part of a reply that holds its moves, or why there is no telling which that is.
pub fn find_answer(reply: &str) -> Result<&str, &'static str> {
    last_block(reply).and_then(only_fence)
}

fn last_block(reply: &str) -> Result<&str, &'static str> {
    if !reply.contains('<') {
        return Ok(reply);
    }
    let lowered = reply.to_ascii_lowercase();
    let Some(open) = lowered.rfind(OPEN) else { return Ok(reply) };
    let start = open + OPEN.len();
    let length = lowered[start..].find(CLOSE);
    Ok(&reply[start..]
        [..length.ok_or("The last '<answer>' is not closed: the reply is cut off.")?])
}

fn only_fence(text: &str) -> Result<&str, &'static str> {
    let Some(after) = after_fence(text) else { return Ok(text) };
    let (code, rest) =
        after.split_once(FENCE).ok_or("A '```' is not closed: the reply is cut off.")?;
    match after_fence(rest.trim_start_matches('`')) {
        Some(_) => Err("There are several '```' fences, and no telling which is the answer."),
        None => Ok(without_language(code)),
    }
}

fn after_fence(text: &str) -> Option<&str> {
    let start = memmem::find(text.as_bytes(), FENCE.as_bytes())?;
    Some(text[start..].trim_start_matches('`'))
}

fn without_language(code: &str) -> &str {
    let rest = code.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric());
    let is_tag = rest.trim_start_matches([' ', '\t']).starts_with(['\r', '\n', '[']);
    if is_tag && !super::item::is_impossible(code) { rest } else { code }
}

/// A step as `--json --steps` prints it. Any other field might change what the move means.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    r#move: String,
    #[serde(rename = "state", default)]
    _state: IgnoredAny,
}

/// The answer as JSON, if it is written as a list, be it in Python's way.
pub fn as_list(answer: &str) -> Option<String> {
    let list = answer.trim_matches(|mark: char| mark.is_whitespace() || "`*_".contains(mark));
    let inside = list.strip_prefix('[')?;
    let list = match inside.strip_suffix(']').and_then(|items| items.trim_end().strip_suffix(',')) {
        Some(items) if !items.trim().is_empty() => format!("[{items}]"),
        _ => list.to_owned(),
    };
    Some(if list.contains('"') { list } else { list.replace('\'', "\"") })
}

/// The items of a JSON list. One that is neither text nor a step stays JSON, which is no move.
pub fn list_items(json: &str) -> Option<impl Iterator<Item = Cow<'_, str>>> {
    let step = |json: &str| serde_json::from_str::<Step>(json).ok().map(|step| step.r#move.into());
    let items: Vec<&RawValue> = serde_json::from_str(json).ok()?;
    Some(items.into_iter().map(move |item| match item.get() {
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
    fn it_is_the_last_block_and_then_the_only_fence() {
        for (reply, answer) in [
            ("a < b", "a < b"),
            ("é <answer>x</answer> <ANSWER>y</Answer> z</answer>", "y"),
            ("in <answer> tags: <answer>y</answer>", "y"),
            ("```\nx\n``` <answer>````json \r\ny````</answer>", " \r\ny"),
            ("so ```json[1]``` it is", "[1]"),
            ("```fill A\nA->B```", "fill A\nA->B"),
            ("```A->B\n```", "A->B\n"),
            ("```impossible\n```", "impossible\n"),
        ] {
            assert_eq!(find_answer(reply), Ok(answer));
        }
        for (reply, cause) in [
            ("<answer>x</answer><answer>y", "cut off"),
            ("```\nx", "cut off"),
            ("```x``` ```y```", "several"),
            ("```x``` ```y", "several"),
        ] {
            assert!(find_answer(reply).unwrap_err().contains(cause), "{reply}");
        }
    }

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
