//! Finds the final answer in a reply that has no reasoning left in it.

use std::borrow::Cow;

use memchr::memmem;

use super::{item, list};

const OPEN: &str = "<answer>";
const CLOSE: &str = "</answer>";
const FENCE: &str = "```";
const BOX: &str = r"\boxed{";
/// Markdown's, which may stand round a tag.
const EMPHASIS: [char; 2] = ['*', '_'];

/// The most characters that may follow an answer. Of 1,607 real replies, one had more.
const MAX_REMARK: usize = 200;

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
pub type Unreadable = &'static str;

pub struct Answer<'a> {
    /// The part of the reply that holds its moves.
    pub text: Cow<'a, str>,
    /// What follows that.
    pub remark: String,
}

impl<'a> Answer<'a> {
    /// The answer that ends a reply.
    pub fn find(reply: &'a str) -> Result<Self, Unreadable> {
        let (block, after_block) = last_block(reply)?;
        let (text, after_text) = unwrapped(block)?;
        let remark = [after_text.trim(), after_block.trim()];
        if remark.iter().flat_map(|part| part.chars()).nth(MAX_REMARK).is_some() {
            return Err("Over 200 characters follow the answer, so it may be only a draft.");
        }
        match unwrapped(after_block) {
            Ok((later, _)) if later != after_block && is_another_answer(&later, &text) => {
                Err("Another answer follows the last '<answer>' block.")
            }
            _ => Ok(Self { text, remark: remark.join("\n") }),
        }
    }
}

pub fn letters(text: &str) -> String {
    text.to_lowercase().matches(char::is_alphanumeric).collect()
}

fn is_another_answer(later: &str, answer: &str) -> bool {
    let first = list::split_items(later.trim_start_matches(['\n', '[', '"', '\''])).next();
    first.is_some_and(|it| item::starts_with_move(&it)) && letters(later) != letters(answer)
}

/// What is in the last block, and what follows it. With no block, that is all and nothing.
fn last_block(reply: &str) -> Result<(&str, &str), Unreadable> {
    let (mut open, mut block) = (None, None);
    for at in memchr::memchr_iter(b'<', reply.as_bytes()) {
        let (before, text) = reply.split_at(at);
        let tag = |tag: &str| strip_word(text, tag).filter(|it| !is_quoted(before, it));
        if tag(OPEN).is_some_and(|after| !is_mention(after, block.is_some())) {
            open = Some(at + OPEN.len());
        } else if let Some(after) = tag(CLOSE) {
            let inside = open.take().map(|start| reply[start..at].trim_matches(EMPHASIS));
            block = inside.map(|inside| (inside, after.trim_start_matches(EMPHASIS))).or(block);
        }
    }
    match open {
        Some(_) => Err("The last '<answer>' is not closed: the reply is cut off."),
        None => Ok(block.unwrap_or((reply, ""))),
    }
}

/// Whether what lies between these two texts is in backticks.
pub fn is_quoted(before: &str, after: &str) -> bool {
    before.ends_with('`') && after.starts_with('`') && !after.starts_with(FENCE)
}

/// Whether the text after an `<answer>` only speaks of the tags, as the prompt does.
fn is_mention(after: &str, has_block: bool) -> bool {
    let next = |text| str::trim_start_matches(text, [' ', '`', '"', '\'', '*', '_']);
    let is_tag = |text: &str| {
        let rest = strip_word(text, "tags").or(strip_word(text, "tag"));
        rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
    };
    let filler = ["and", "...", "…"].iter().find_map(|word| strip_word(next(after), word));
    match strip_word(next(filler.unwrap_or(after)), CLOSE) {
        Some(rest) => has_block || filler.is_some() || is_tag(next(rest)),
        None => is_tag(next(after)),
    }
}

/// What follows a word, in any letter case, at the start of a text.
fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

/// What is in the one fence and in the last box, if there are any, and what follows that. A box
/// below the fences wins.
fn unwrapped(text: &str) -> Result<(Cow<'_, str>, &str), Unreadable> {
    let last = |text: &str, mark: &str| memmem::rfind(text.as_bytes(), mark.as_bytes());
    let (code, after_code) =
        if last(text, FENCE) > last(text, BOX) { only_fence(text)? } else { (text, "") };
    let Some(inside) = last(code, BOX).map(|start| &code[start + BOX.len()..]) else {
        return Ok((code.into(), after_code));
    };
    let mut depth: isize = 1;
    let end = inside.find(|mark: char| {
        depth += isize::from(mark == '{') - isize::from(mark == '}');
        depth == 0
    });
    let end = end.ok_or(r"The last '\boxed{' is not closed: the reply is cut off.")?;
    let replace = |text: String, &(latex, plain): &(&str, &str)| text.replace(latex, plain);
    let after_box = inside.as_ptr().addr() - text.as_ptr().addr() + end + 1;
    Ok((LATEX.iter().fold(inside[..end].to_owned(), replace).into(), &text[after_box..]))
}

fn only_fence(text: &str) -> Result<(&str, &str), Unreadable> {
    let Some(after) = after_fence(text) else { return Ok((text, "")) };
    let (code, rest) =
        after.split_once(FENCE).ok_or("A '```' is not closed: the reply is cut off.")?;
    let rest = rest.trim_start_matches('`');
    match after_fence(rest) {
        Some(_) => Err("There are several '```' fences, and no telling which is the answer."),
        None => Ok((without_language(code), rest)),
    }
}

fn after_fence(text: &str) -> Option<&str> {
    let start = memmem::find(text.as_bytes(), FENCE.as_bytes())?;
    Some(text[start..].trim_start_matches('`'))
}

fn without_language(code: &str) -> &str {
    let rest = code.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric());
    let is_tag = rest.trim_start_matches([' ', '\t']).starts_with(['\r', '\n', '[']);
    if is_tag && !item::is_impossible(code) { rest } else { code }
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
            assert_eq!(Answer::find(reply).unwrap().text, answer);
        }
        for (reply, cause) in [
            ("<answer>x</answer><answer>y", "cut off"),
            ("```\nx", "cut off"),
            ("```x``` ```y```", "several"),
            ("```x``` ```y", "several"),
        ] {
            assert!(Answer::find(reply).err().unwrap().contains(cause), "{reply}");
        }
    }
}
