//! Whether the few words after an answer take it back.

use pourtable::Move;

use super::answer::letters;
use super::item;

const COMPARISONS: [&str; 3] = ["fewer", "less", "shorter"];
const MOVES: [&str; 3] = ["move", "step", "pour"];
const NUMBERS: &str = "zero one single two three four five six seven eight nine ten eleven twelve \
                       thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

/// Whether its last words say that there is no solution, and not just that there is no shorter one.
pub fn denies(remark: &str) -> bool {
    let mut sentences = remark.rsplit(['.', '!', '?', '\n']);
    let last = sentences.find(|it| it.contains(char::is_alphanumeric)).unwrap_or_default();
    let last = last.to_lowercase();
    let words: Vec<&str> =
        last.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let counts_moves = |pair: &[&str]| {
        (pair[0].parse::<u32>().is_ok() || NUMBERS.split(' ').any(|number| number == pair[0]))
            && MOVES.contains(&pair[1].trim_end_matches('s'))
    };
    ["impossible", "nosolution"].iter().any(|end| letters(remark).ends_with(end))
        && !words.iter().any(|word| COMPARISONS.contains(word))
        && !words.windows(2).any(counts_moves)
}

/// Whether it ends in other moves than the answer's. A sentence may speak of some of those.
pub fn ends_in_other_moves(remark: &str, jugs: usize, answer: impl FnOnce() -> Vec<Move>) -> bool {
    let (mut before, mut moves) = (remark, Vec::<Move>::new());
    while let Some((rest, action)) = split_last_move(without_joints(before), jugs) {
        before = rest;
        moves.insert(0, action);
    }
    if moves.is_empty() {
        return false;
    }
    let is_in_sentence = before.trim_end_matches([' ', '*', '`']).ends_with(char::is_alphabetic);
    let answer = answer();
    moves != answer && !(is_in_sentence && answer.windows(moves.len()).any(|part| part == moves))
}

/// The longest end of a text that is a move, and what stands before it.
fn split_last_move(text: &str, jugs: usize) -> Option<(&str, Move)> {
    let parts = text.char_indices().map(|(at, _)| text.split_at(at));
    parts
        .filter(|(before, end)| {
            !before.ends_with(char::is_alphanumeric) && !end.starts_with(char::is_whitespace)
        })
        .find_map(|(before, end)| Some((before, item::read(end, jugs)?)))
}

/// A text without what may stand between two moves, or after the last.
fn without_joints(text: &str) -> &str {
    let text = text.trim_end_matches(|it: char| it.is_whitespace() || ",;.!\"'*`".contains(it));
    let joints = [" then", " Then", " and", "\"]", "']"];
    joints.iter().find_map(|joint| text.strip_suffix(joint)).map_or(text, without_joints)
}
