//! Reads one item of an answer. Each word must have a place in the grammar, so nothing is guessed.

use pourtable::Move;
use pourtable::table::text::parse_letter;

/// The move that an item names, in a puzzle with so many jugs or piles.
pub fn read(item: &str, jugs: usize) -> Option<Move> {
    item.parse().ok().or_else(|| {
        let mut words = Words::after_marker(item);
        let action = words.action()?;
        words.attempt(|words| words.state(jugs));
        words.take(&["."]);
        words.word().is_none().then_some(action)
    })
}

/// Whether a text starts as an item that names a move does.
pub fn starts_with_move(text: &str) -> bool {
    Words::after_marker(text).action().is_some()
}

/// Whether an item claims that there is no solution.
pub fn is_impossible(item: &str) -> bool {
    let mut words = Words::after_marker(item);
    let is_claim = words.take(&["impossible"]);
    words.take(&["."]);
    is_claim && words.word().is_none()
}

/// The words, numbers and marks of the rest of an item, without Markdown's emphasis and backticks.
#[derive(Clone, Copy)]
struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    fn word(&mut self) -> Option<&'a str> {
        let text =
            self.0.trim_start_matches(|mark: char| mark.is_whitespace() || "*_`".contains(mark));
        let rest =
            text.trim_start_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
        let length = match text.len() - rest.len() {
            0 if text.starts_with("->") => 2,
            0 => text.chars().next()?.len_utf8(),
            length => length,
        };
        self.0 = &text[length..];
        Some(text[..length].trim_end_matches('_'))
    }

    /// Passes over `-`, `1.` or `Step 1:`.
    fn after_marker(item: &'a str) -> Self {
        let mut words = Self(item);
        words.take(&["-", "+", "•"]);
        words.attempt(|words| {
            words.take(&["step", "move"]);
            words.number()?;
            words.take(&[".", ")", ":"]).then_some(())
        });
        words
    }

    fn action(&mut self) -> Option<Move> {
        if self.take(&["fill"]) {
            return self.jug().map(Move::Fill);
        }
        if self.take(&["empty"]) {
            return self.jug().map(Move::Empty);
        }
        let (has_pour, has_from) = (self.take(&["pour", "move"]), self.take(&["from"]));
        let source = self.jug()?;
        let has_direction = self.take(&["to", "into", "->", "→"]) || (has_pour && !has_from);
        has_direction.then_some(Move::Pour(source, self.jug()?))
    }

    fn jug(&mut self) -> Option<u8> {
        self.take(&["jug", "pile"]);
        parse_letter(self.word()?)
    }

    fn state(&mut self, jugs: usize) -> Option<()> {
        self.take(&["->", "→", ":", "."]);
        let close = match self.word()? {
            "(" => ")",
            "[" => "]",
            _ => return None,
        };
        for jug in 0..jugs {
            if jug > 0 {
                self.take(&[","]);
            }
            self.attempt(|words| words.jug().filter(|_| words.take(&["=", ":"])).map(drop));
            self.number()?;
        }
        self.take(&[close]).then_some(())
    }

    fn number(&mut self) -> Option<()> {
        self.word()?.bytes().all(|byte| byte.is_ascii_digit()).then_some(())
    }

    /// Passes over the next word if it is one of these, in any case.
    fn take(&mut self, choices: &[&str]) -> bool {
        self.attempt(|words| {
            let word = words.word()?;
            choices.iter().any(|choice| choice.eq_ignore_ascii_case(word)).then_some(())
        })
    }

    /// Passes over what `read` reads, unless it fails.
    fn attempt(&mut self, read: impl FnOnce(&mut Self) -> Option<()>) -> bool {
        let mut ahead = *self;
        read(&mut ahead).map(|()| *self = ahead).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::{is_impossible, read};

    #[test]
    fn trimmings_are_ignored() {
        let pours = "b → a|pour B->A|Pour from jug B into jug A.|pour B A|from pile B to pile A\
            |1. B to A|2) B->A|- **Step 12:** `B->A`|* _pour B to A_|• pour __B__ into *A*\
            |B->A (3, 2)|B->A -> [3,2].|B->A: (3 2)|B->A. (3, 2)|MOVE B A|Move 2: B->A (A=3, b: 2)";
        for item in pours.split('|') {
            assert_eq!(read(item, 2).expect(item).to_string(), "B->A");
        }
        assert_eq!(read("3. Fill jug B", 2).unwrap().to_string(), "fill B");
        assert_eq!(read("**EMPTY a**", 2).unwrap().to_string(), "empty A");
        assert!(
            ["impossible", "- **Impossible.**", "1. `IMPOSSIBLE`"].into_iter().all(is_impossible)
        );
    }

    #[test]
    fn nothing_is_guessed() {
        let items = "|do not fill B|fill 2|pour A from B|pour into A B|pour from A B|A B|AB|A<-B\
            |fill A->B|A->B->A|fill a jug|fill_B|~~fill B~~|fill B?|fill B..|2 fill B|fill B x2\
            |fill B (twice)|fill B (2)|fill B (1,2,3)|fill B (0,5]|fill B (_,5)|fill B (0,5) no\
            |fill B ->|fill B or fill A|pour 2 from A to B|move A|fill B (A=0)|not impossible|impossible?|fill é";
        for item in items.split('|') {
            assert!(read(item, 2).is_none() && !is_impossible(item), "{item}");
        }
    }
}
