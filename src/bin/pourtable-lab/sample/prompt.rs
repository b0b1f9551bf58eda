//! A puzzle in words that stand alone. They state each rule that `grade` enforces.

use pourtable::format::Kind;
use pourtable::text::pluralize;

use super::Numbers;

const STONES_MOVE: &str = "\
A move takes stones from a larger pile to a smaller one: exactly as many as the smaller has, so \
that it doubles. Write the pile that gives first: A->B takes stones from A to B, and is illegal \
unless A has more than B at that moment.";

const POUR: &str = "\
pours A into B until A is empty or B is full, whichever comes first. Any jug may be poured into any \
other, and the jug that gives is written first.";

const NO_IDLE_MOVE: &str = "A move that moves no water is illegal.";

const HOW_TO_ANSWER: &str = "\
Find a solution with the fewest possible moves. The goal must hold after its last move, and one \
illegal move spoils it. There may be no solution.

End your reply with the moves between <answer> and </answer>, one move to a line, and nothing else \
there. If there is no solution, write only the word impossible there. If the goal holds at the \
start, write nothing between the tags.";

/// It is made from the numbers alone, so it cannot tell whether there is a solution.
pub fn prompt(kind: Kind, numbers: Numbers) -> String {
    let unit = if kind == Kind::Stones { "stone" } else { "litre" };
    let [a, b, c, goal] = numbers.map(|number| pluralize(number as usize, unit));
    let puzzle = match kind {
        Kind::Stones => format!(
            "There are three piles: A has {a}, B has {b} and C has {c}.\n\n{STONES_MOVE}\n\n\
             The goal is for all three piles to be equal."
        ),
        Kind::Jugs => format!(
            "There are three jugs with no marks: A can hold {a}, B {b} and C {c}. At the start C is \
             full of water, and A and B are empty. No water can be added or thrown away.\n\n\
             The move A->B {POUR} {NO_IDLE_MOVE}\n\n\
             The goal is for any one jug to hold exactly {goal}."
        ),
        Kind::Tap => format!(
            "There are two jugs with no marks, a tap and a drain: A can hold {a} and B {b}. At the \
             start both are empty.\n\n\
             The moves \"fill A\" and \"fill B\" fill that jug to the brim, and \"empty A\" and \
             \"empty B\" pour all of it away. The move A->B {POUR} {NO_IDLE_MOVE}\n\n\
             The goal is for either jug, by itself, to hold exactly {goal}."
        ),
    };
    format!("{puzzle}\n\n{HOW_TO_ANSWER}")
}
