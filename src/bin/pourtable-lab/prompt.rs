//! A puzzle in words that stand alone. They state each rule that `grade` enforces.

use pourtable::Goal;
use pourtable::common::puzzle::Puzzle;
use pourtable::common::state::State;
use pourtable::common::variant::Variant;
use pourtable::table::format::Kind;
use pourtable::table::text::{join_with_and, letter, pluralize};

const STONES_MOVE: &str = "\
A move takes stones from a larger pile to a smaller one: exactly as many as the smaller has, so \
that it doubles. Write the pile that gives first: A->B takes stones from A to B, and is illegal \
unless A has more than B at that moment.";

const TAP_MOVES: &str = "\
The move \"fill A\" fills A to the brim, and \"empty A\" pours all of it away. Any jug may be \
filled or emptied. ";

const POUR: &str = "\
The move A->B pours A into B until A is empty or B is full, whichever comes first. Any jug may be \
poured into any other, and the jug that gives is written first. ";

const FEWEST_MOVES: &str = "Find a solution with the fewest possible moves.";

const LEAST_WATER: &str = "\
Find a solution whose moves together move the fewest litres, and of those, one with the fewest \
moves. Every move counts with the litres that it moves.";

const HOW_TO_ANSWER: &str = "\
The goal must hold after its last move, and one illegal move spoils it. There may be no solution.

End your reply with the moves between <answer> and </answer>, one move to a line, and nothing else \
there. If there is no solution, write only the word impossible there.";

const SOLVED_ALREADY: &str = " If the goal holds at the start, write nothing between the tags.";

/// It is made from the puzzle alone, so it cannot tell whether there is a solution.
pub fn prompt(puzzle: &Puzzle) -> String {
    let Variant { first, least_water, .. } = puzzle.variant;
    let rules = match puzzle.kind {
        Kind::Stones => format!(
            "There are three piles: {}.\n\n{STONES_MOVE}\n\n\
             The goal is for all three piles to be equal.",
            each(puzzle.sizes, "has", "stone")
        ),
        Kind::Jugs | Kind::Tap => [jugs(puzzle), moves(puzzle), goal(puzzle)].join("\n\n"),
    };
    let task = if least_water { LEAST_WATER } else { FEWEST_MOVES };
    format!(
        "{rules}\n\n{task} {HOW_TO_ANSWER}{}",
        if first.is_some() { "" } else { SOLVED_ALREADY }
    )
}

fn jugs(&Puzzle { kind, sizes, start, .. }: &Puzzle) -> String {
    let held = (0..sizes.count()).map(|jug| match start.get(jug) {
        0 => format!("{} is empty", letter(jug)),
        amount if amount == sizes.get(jug) => format!("{} is full", letter(jug)),
        amount => format!("{} holds {}", letter(jug), litres(amount)),
    });
    let water = match kind {
        Kind::Tap => "There is a tap for water, and a drain.",
        _ => "No water can be added or thrown away.",
    };
    let (sizes, held) = (each(sizes, "can hold", "litre"), join_with_and(held));
    format!("This is a puzzle of water jugs with no marks: {sizes}. At the start {held}. {water}")
}

fn moves(puzzle: &Puzzle) -> String {
    let tap = if puzzle.kind == Kind::Tap { TAP_MOVES } else { "" };
    let pour = if puzzle.sizes.count() > 1 { POUR } else { "" };
    let first = puzzle.variant.first.map_or(String::new(), |jug| {
        let (first, other) = (letter(jug), letter(1 - usize::from(jug)));
        format!(
            " The first move must be \"fill {first}\", even if the goal holds at the start, and a \
             move is illegal if it leaves {first} empty while {other} is full."
        )
    });
    format!("{tap}{pour}A move that moves no water is illegal.{first}")
}

fn goal(puzzle: &Puzzle) -> String {
    let goal = match puzzle.goal {
        Goal::AnyJug(amount) if puzzle.variant.or_less => format!(
            "any one jug, by itself, to hold exactly {}. If that cannot be done, the goal is \
             instead the largest amount below it that any one jug can be made to hold, which may be \
             no water at all",
            litres(amount)
        ),
        Goal::AnyJug(amount) => {
            format!("any one jug, by itself, to hold exactly {}", litres(amount))
        }
        Goal::Total(amount) => format!("all the jugs together to hold exactly {}", litres(amount)),
        Goal::State(ref cells) => join_with_and(cells.iter().enumerate().map(|(jug, cell)| {
            let amount = cell.map_or("any amount".into(), |it| format!("exactly {}", litres(it)));
            format!("{} to hold {amount}", letter(jug))
        })),
        _ => unreachable!("each kind of goal has its words"),
    };
    format!("The goal is for {goal}.")
}

/// As in `A has 3 stones and B has 1 stone`.
fn each(state: State, verb: &str, unit: &str) -> String {
    let part =
        |(jug, amount)| format!("{} {verb} {}", letter(jug), pluralize(amount as usize, unit));
    join_with_and((0_usize..).zip(state.amounts()).map(part))
}

fn litres(amount: u32) -> String {
    pluralize(amount as usize, "litre")
}
