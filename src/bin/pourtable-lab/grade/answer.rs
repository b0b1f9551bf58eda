//! Finds the final answer in a reply.

use std::borrow::Cow;

use memchr::memmem;

const REASONING_TAGS: [&str; 5] = ["think", "thinking", "thought", "reasoning", "scratchpad"];
const OPEN: &str = "<answer>";
const CLOSE: &str = "</answer>";
const FENCE: &str = "```";
const BOX: &str = r"\boxed{";

/// What LaTeX has for the marks that moves are written with. The longer of two comes first.
const LATEX: [(&str, &str); 9] = [
    (r"\\", "\n"),
    (r"\rightarrow", "->"),
    (r"\to", "->"),
    (r"\text{", " "),
    (r"\mathrm{", " "),
    ("}", " "),
    (r"\,", " "),
    (r"\;", " "),
    (r"\ ", " "),
];

/// Why there is no telling what the answer is.
type Unreadable = &'static str;

/// The part of a reply that holds its moves.
pub fn find(reply: &str) -> Result<Cow<'_, str>, Unreadable> {
    if !reply.contains('<') && !reply.contains("THINK]") {
        return unwrapped(reply);
    }
    Ok(unwrapped(last_block(&without_reasoning(reply)?)?)?.into_owned().into())
}

fn without_reasoning(reply: &str) -> Result<String, Unreadable> {
    let tags = searchable(reply);
    let (mut kept, mut start, mut open) = (String::new(), 0, None);
    for (at, _) in tags.match_indices('<') {
        let Some((tag, is_end, length)) = reasoning_tag(&tags[at..]) else { continue };
        match open {
            None if !is_end => (kept, open) = (kept + &reply[start..at] + "\n", Some(tag)),
            // The prompt may have held the opening tag.
            None => kept.clear(),
            Some(opened) if is_end && opened == tag => open = None,
            Some(_) => continue,
        }
        start = at + length;
    }
    kept += &reply[start..];
    match open {
        Some(_) => Err("Its reasoning is not closed: the reply is cut off."),
        None if start > 0 && kept.trim().is_empty() => Err("There is nothing but reasoning."),
        None => Ok(kept),
    }
}

/// The name of the tag that starts a text, whether it closes a block, and its length. It may have a
/// prefix or attributes, as in `<seed:think>` and `<think type="x">`.
fn reasoning_tag(text: &str) -> Option<(&str, bool, usize)> {
    const MAX_TAG: usize = 100;
    let end = 1 + text.bytes().skip(1).take(MAX_TAG).position(|byte| b"<>".contains(&byte))?;
    let name = text[1..end].split(' ').next()?.rsplit([':', '/']).next()?;
    let is_tag = REASONING_TAGS.contains(&name) && text[end..].starts_with('>');
    is_tag.then_some((name, text.starts_with("</"), end + 1))
}

/// The text in lower case, with each byte in its place, and with no `<` in a tag that backticks quote.
fn searchable(text: &str) -> String {
    let hide = |line: &str| -> String {
        // Of the parts between backticks, every other one is quoted. A fence quotes nothing.
        let parts: Vec<&str> = line.split('`').collect();
        let is_quoted = |index: usize| {
            index % 2 == 1 && index + 1 < parts.len() && parts[index].starts_with('<')
        };
        let part =
            |index: usize| parts[index].replace('<', if is_quoted(index) { " " } else { "<" });
        (0..parts.len()).map(part).collect::<Vec<String>>().join("`")
    };
    let same = [(FENCE, "   "), ("``", " `"), ("[THINK]", "<think>"), ("[/THINK]", "</think>")];
    let text = same.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    text.to_ascii_lowercase().split_inclusive('\n').map(hide).collect()
}

fn last_block(reply: &str) -> Result<&str, Unreadable> {
    let tags = searchable(reply);
    let mut starts = tags.rmatch_indices(OPEN).map(|(open, _)| open + OPEN.len());
    // As in "between <answer></answer> tags".
    let is_mention = |start: usize| tags[start..].starts_with("</answer> tag");
    let Some(start) = starts.find(|&start| !is_mention(start)) else { return Ok(reply) };
    let length = tags[start..].find(CLOSE);
    let length = length.ok_or("The last '<answer>' is not closed: the reply is cut off.")?;
    Ok(&reply[start..][..length])
}

/// What is in the one fence and in the last box, if there are any. A box below the fences wins.
fn unwrapped(text: &str) -> Result<Cow<'_, str>, Unreadable> {
    let last = |text: &str, mark: &str| memmem::rfind(text.as_bytes(), mark.as_bytes());
    let text = if last(text, FENCE) > last(text, BOX) { only_fence(text)? } else { text };
    let Some(inside) = last(text, BOX).map(|start| &text[start + BOX.len()..]) else {
        return Ok(text.into());
    };
    let mut depth: isize = 1;
    let end = inside.find(|mark: char| {
        depth += isize::from(mark == '{') - isize::from(mark == '}');
        depth == 0
    });
    let inside =
        &inside[..end.ok_or(r"The last '\boxed{' is not closed: the reply is cut off.")?];
    Ok(LATEX
        .iter()
        .fold(inside.to_owned(), |text, (latex, plain)| text.replace(latex, plain))
        .into())
}

fn only_fence(text: &str) -> Result<&str, Unreadable> {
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
            assert_eq!(find(reply).as_deref(), Ok(answer));
        }
        for (reply, cause) in [
            ("<answer>x</answer><answer>y", "cut off"),
            ("```\nx", "cut off"),
            ("```x``` ```y```", "several"),
            ("```x``` ```y", "several"),
        ] {
            assert!(find(reply).unwrap_err().contains(cause), "{reply}");
        }
    }
}
