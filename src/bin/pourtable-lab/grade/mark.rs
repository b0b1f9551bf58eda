//! Finds the marks in a reply, by their shape and their words, whichever model wrote them.

use super::answer::is_quoted;
use super::item::is_impossible;

const REASONING_WORDS: [&str; 5] = ["think", "thought", "reason", "scratch", "analysis"];
const OPENING_WORDS: [&str; 3] = ["begin", "start", "open"];
const CLOSING_WORDS: [&str; 3] = ["end", "stop", "close"];
const BARS: [char; 2] = ['|', '｜'];
const MAX_MARK: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It says that something begins, as `<|begin_of_thought|>` does.
    Begins,
    /// It says that something ends, as `</think>`, `[END THINKING]` and `<channel|>` do.
    Ends,
    Unsaid,
}

/// What the two marks of a pair share.
#[derive(PartialEq, Eq)]
pub struct Key {
    bracket: char,
    /// Its letters and digits in lower case, less the word for its role.
    pub name: String,
}

/// A special token such as `<|end|>`, or a word for reasoning in any brackets.
pub struct Mark {
    pub start: usize,
    pub end: usize,
    pub key: Key,
    pub role: Role,
    pub is_token: bool,
    /// Whether people write so too, as in `[Analysis]` and `(I think)`. It then needs a partner.
    pub may_be_prose: bool,
}

/// The marks of a reply, in order. One between backticks is only quoted.
pub fn marks(reply: &str) -> impl Iterator<Item = Mark> {
    let mut end: usize = 0;
    let brackets = reply.match_indices(|char: char| "<[{(|".contains(char) || is_symbol(char));
    brackets.filter_map(move |(start, _)| {
        let mark = (start >= end).then(|| read(reply, start))??;
        end = mark.end;
        (!is_quoted(&reply[..start], &reply[end..])).then_some(mark)
    })
}

/// A reply without the tags that end it, such as `</s>`, `<pad>` and `[PAD]`. Those are special tokens too.
pub fn trim_padding(mut reply: &str) -> &str {
    let is_in_name = |char: char| char.is_alphanumeric() || "_:/▁|｜".contains(char);
    loop {
        let Some(inside) = reply.trim_end().strip_suffix(['>', ']']) else { return reply };
        let before = inside.trim_end_matches(is_in_name);
        let name = &inside[before.len()..];
        let is_token = name.contains(char::is_alphabetic) && !is_of_answer(name);
        match before.strip_suffix(['<', '[']) {
            Some(rest) if is_token && !rest.trim_end().is_empty() => reply = rest,
            _ => return reply,
        }
    }
}

fn is_of_answer(name: &str) -> bool {
    name.trim_start_matches('/').eq_ignore_ascii_case("answer") || is_impossible(name)
}

pub fn names_reasoning(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    REASONING_WORDS.iter().any(|word| name.contains(word))
}

fn read(reply: &str, start: usize) -> Option<Mark> {
    let bracket = reply[start..].chars().next()?;
    let after = &reply[start + bracket.len_utf8()..];
    let inside = after.strip_prefix(bracket).or(after.strip_prefix(BARS)).unwrap_or(after);
    let name = name_at(inside)?;
    let mut rest = &inside[name.len()..];
    let has_attributes = bracket == '<' && rest.starts_with('=');
    if has_attributes {
        rest = &rest[rest.bytes().take(MAX_MARK).position(|byte| b"<>".contains(&byte))?..];
    }
    let name = if has_attributes { name.split(' ').next()? } else { name };

    let closer = rest.strip_prefix(BARS).filter(|_| !BARS.contains(&bracket)).unwrap_or(rest);
    let partner = closer.chars().next().filter(|&char| closes(bracket, char))?;
    let outside = &closer[partner.len_utf8()..];
    let outside =
        outside.strip_prefix(partner).filter(|_| after.starts_with(bracket)).unwrap_or(outside);
    let bars = [after.starts_with(BARS), closer.len() < rest.len()];
    let is_token = bracket == '<' && bars.contains(&true);
    if !is_token && !names_reasoning(name) {
        return None;
    }
    let (role, letters) = role_of(name);
    let role = if name.contains('/') || bars == [false, true] { Role::Ends } else { role };
    let is_mixed = name.contains(char::is_uppercase) && name.contains(char::is_lowercase);
    let is_phrase = name.trim_end().contains(' ');
    let may_be_prose = match bracket {
        _ if is_token || name.starts_with('/') => false,
        '(' | '«' | '\u{2000}'..='\u{206f}' => true,
        _ if role != Role::Unsaid => false,
        '<' => is_phrase,
        _ => is_mixed || is_phrase || partner == bracket && bracket != '|',
    };
    let end = reply.len() - outside.len();
    Some(Mark { start, end, key: Key { bracket, name: letters }, role, is_token, may_be_prose })
}

/// The name that starts a text.
fn name_at(text: &str) -> Option<&str> {
    let is_in_name = |char: char| char.is_alphanumeric() || " _-:/.▁".contains(char);
    let (length, _) = text.char_indices().take(MAX_MARK).find(|&(_, char)| !is_in_name(char))?;
    text.starts_with(|char: char| char.is_alphabetic() || char == '/').then(|| &text[..length])
}

fn closes(bracket: char, char: char) -> bool {
    match bracket {
        '<' => char == '>',
        '[' => char == ']',
        '{' => char == '}',
        '(' => char == ')',
        '|' => char == '|',
        _ => is_symbol(char),
    }
}

/// Beyond ASCII, any such character may serve as a bracket, as `◁` does.
fn is_symbol(char: char) -> bool {
    !(char.is_ascii() || char.is_alphanumeric() || char.is_whitespace())
}

/// What the first or last word of a name says, and the letters of the others.
fn role_of(name: &str) -> (Role, String) {
    let letters: String = name.to_lowercase().matches(char::is_alphanumeric).collect();
    for (role, words) in [(Role::Begins, OPENING_WORDS), (Role::Ends, CLOSING_WORDS)] {
        let strip = |word: &&str| letters.strip_prefix(word).or(letters.strip_suffix(word));
        if let Some(rest) = words.iter().find_map(strip) {
            return (role, rest.strip_prefix("of").unwrap_or(rest).to_owned());
        }
    }
    (Role::Unsaid, letters)
}
