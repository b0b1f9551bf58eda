//! Takes the reasoning and the special tokens out of a reply.

use std::borrow::Cow;

use super::answer::Unreadable;
use super::item::is_impossible;
use super::mark::{Key, Mark, Role, marks, names_reasoning};

const CUT_OFF: Unreadable = "Its reasoning is not closed: the reply is cut off.";

#[derive(Default)]
enum Place {
    #[default]
    Reply,
    /// In reasoning that only the closer with this key ends.
    Pair(Key),
    /// In the run of special tokens that opens a channel of reasoning.
    Heading,
    /// In that channel, which the next special token ends.
    Channel,
}

#[derive(Default)]
struct Scan {
    place: Place,
    kept: String,
    /// The latest mark that may turn out to have opened a pair, and the length of `kept` before it.
    maybe_open: Option<(Key, usize)>,
    /// Whether a `final` channel has opened. A word after a token is then only text.
    is_final: bool,
}

/// What is left of a reply, or why there is no telling.
pub fn remove(reply: &str) -> Result<Cow<'_, str>, Unreadable> {
    let reply = after_bare_analysis(reply)?;
    let (mut scan, mut end, mut follows_token) = (Scan::default(), 0, false);
    for mark in marks(reply) {
        let gap = &reply[end..mark.start];
        let is_in_run = follows_token && mark.is_token && is_label(gap);
        match scan.place {
            Place::Reply if !is_in_run => scan.kept += gap,
            Place::Heading if !is_in_run && !is_channel_name(gap) => scan.place = Place::Channel,
            _ => {}
        }
        (end, follows_token) = (mark.end, mark.is_token);
        scan.pass(&reply[mark.start..end], first_word(&reply[end..]), mark);
    }
    let rest = &reply[end..];
    match scan.place {
        Place::Reply if end == 0 => Ok(reply.into()),
        Place::Reply if scan.kept.trim().is_empty() && rest.trim().is_empty() => {
            Err("There is nothing but reasoning.")
        }
        Place::Reply => Ok((scan.kept + rest).into()),
        _ => Err(CUT_OFF),
    }
}

/// Decoded without its tokens, gpt-oss has only the names of its channels, run into the text.
fn after_bare_analysis(reply: &str) -> Result<&str, Unreadable> {
    match reply.trim_start().strip_prefix("analysis") {
        Some(rest) if rest.starts_with(char::is_alphanumeric) => {
            let last = rest.rsplit_once("assistantfinal").map(|(_, last)| last);
            last.filter(|last| !last.trim().is_empty()).ok_or(CUT_OFF)
        }
        _ => Ok(reply),
    }
}

impl Scan {
    /// Moves past a mark, which is written as `text`, and has `word` right after it.
    fn pass(&mut self, text: &str, word: &str, mark: Mark) {
        let Mark { key, role, is_token, may_be_prose, .. } = mark;
        let (is_reasoning, ends) = (names_reasoning(&key.name), role == Role::Ends);
        let opens_final = is_token && (key.name == "final" || word == "final");
        match &self.place {
            Place::Pair(opener) if ends && *opener == key => self.place = Place::Reply,
            Place::Pair(_) => {}
            // The prompt may have opened the reasoning, so all that came before counts as that.
            _ if opens_final || is_token && ends && key.name == "channel" => {
                *self = Self { is_final: opens_final, ..Self::default() };
            }
            Place::Heading | Place::Channel if !is_token => {}
            _ if is_reasoning && ends => {
                match self.maybe_open.take_if(|(opener, _)| *opener == key) {
                    Some((_, length)) => self.kept.truncate(length),
                    None if may_be_prose => self.kept += text,
                    None => *self = Self::default(),
                }
                self.place = Place::Reply;
            }
            // The name of a pair may stand after its tokens, as in `<|open|>think` and `<|close|>think`.
            Place::Channel if ends && self.is_noted(&key) => self.place = Place::Reply,
            _ if may_be_prose => {
                self.note(key);
                self.kept += text;
            }
            _ if is_reasoning && (!is_token || role == Role::Begins) => {
                self.kept.push('\n');
                self.place = Place::Pair(key);
            }
            _ if is_reasoning || !self.is_final && names_reasoning(word) => {
                self.kept.push('\n');
                self.note(key);
                self.place = Place::Heading;
            }
            Place::Channel => self.place = Place::Reply,
            Place::Reply | Place::Heading => {}
        }
    }

    fn note(&mut self, key: Key) {
        if !self.is_noted(&key) {
            self.maybe_open = Some((key, self.kept.len()));
        }
    }

    fn is_noted(&self, key: &Key) -> bool {
        self.maybe_open.as_ref().is_some_and(|(opener, _)| opener == key)
    }
}

fn first_word(text: &str) -> &str {
    text.split(|char: char| !char.is_alphabetic() && char != '_').next().unwrap_or(text)
}

/// Whether a text is a word for reasoning and a few more on its line, as `analysis to=python code` is.
fn is_channel_name(text: &str) -> bool {
    names_reasoning(first_word(text)) && !text.contains('\n') && text.split(' ').nth(4).is_none()
}

/// Whether the text between two special tokens only names a role or a channel, as `assistant` and
/// `analysis to=python` do.
fn is_label(text: &str) -> bool {
    let rest = &text[first_word(text).len()..];
    let is_setting = |part: &str| part.is_empty() || part.contains('=') && !part.contains('\n');
    rest.split(' ').all(is_setting) && !rest.contains(['<', '`', '{']) && !is_impossible(text)
}
