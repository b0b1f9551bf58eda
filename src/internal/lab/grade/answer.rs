//! Finds the answer in a reply.

use memchr::memmem;

const OPEN: &str = "<answer>";
const CLOSE: &str = "</answer>";
const FENCE: &str = "```";

/// The part of a reply that holds its moves, or why there is no telling which that is.
pub fn find(reply: &str) -> Result<&str, &'static str> {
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

#[cfg(test)]
mod tests {
    use super::find;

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
            assert_eq!(find(reply), Ok(answer));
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
