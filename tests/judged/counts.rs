//! The solutions that count moves. Each stops at an input that its problem rules out.

use std::collections::{HashSet, VecDeque};
use std::hint::black_box;

/// The output for each input of a problem.
pub fn answers(problem: &str, mistake: &str, mut numbers: &[u32]) -> Vec<i32> {
    let width = if ["pours", "state"].contains(&problem) { 4 } else { 3 };
    let mut answers = Vec::new();
    while !numbers.is_empty() {
        let count = if problem == "pour1" { *numbers.split_off_first().unwrap() } else { 1 };
        assert!((1..=if mistake == "99-cases" { 99 } else { 100 }).contains(&count));
        let mut seen = Seen::new();
        for case in numbers.split_off(..count as usize * width).unwrap().chunks(width) {
            if mistake != "no-reset" {
                seen = Seen::new();
            }
            answers.push(answer(problem, mistake, case, &mut seen));
        }
    }
    answers
}

type Seen = HashSet<[u32; 3]>;

fn answer(problem: &str, mistake: &str, input: &[u32], seen: &mut Seen) -> i32 {
    let most = match problem {
        "pour1" => 40_000,
        "leetcode" => 1000,
        _ => 100_000,
    };
    assert!(input.iter().all(|&number| number <= most));
    let mut fewest =
        |sizes, is_met: &dyn Fn([u32; 3]) -> bool| fewest(sizes, mistake, seen, is_met);
    match (problem, input) {
        ("piles", &[a, b, c]) => piles([a, b, c]) + i32::from(mistake == "counts-states"),
        ("measurable", &[a, b, goal]) => {
            let is_met = |[x, y, _]: [u32; 3]| {
                x == goal || y == goal || mistake == "sum-fits" && x + y == goal
            };
            i32::from(fewest([a, b, a + b], &is_met) >= i32::from(mistake == "zero-is-no"))
        }
        ("pour1", &[a, b, goal]) if mistake == "too-large-is-0" && goal > a.max(b) => 0,
        ("tap", &[a, b, goal]) | ("pour1", &[a, b, goal @ 1..=u32::MAX]) => {
            fewest([a, b, a + b], &|[x, y, _]| x == goal || y == goal)
        }
        ("total", &[a, b, goal]) => fewest([a, b, a + b], &|[x, y, _]| {
            x + y == goal && (mistake != "one-jug" || x * y == 0)
        }),
        ("leetcode", &[a, b, goal @ 1..=u32::MAX]) => {
            i32::from(fewest([a, b, a + b], &|[x, y, _]| x + y == goal) > 0)
        }
        ("pours", &[a, b, c, goal]) => fewest([a, b, c], &|[x, y, z]| {
            let is_missed = mistake == "never-c" || mistake == "not-both-full" && [x, y] == [a, b];
            x == goal || y == goal || z == goal && !is_missed
        }),
        ("state", &[a, b, x, y]) if a < b && x <= a && y <= b => {
            fewest([a, b, a + b], &|[p, q, _]| {
                [p, q] == [x, y] || mistake == "any-order" && [q, p] == [x, y]
            })
        }
        _ => panic!("{problem} rules out {input:?}"),
    }
}

/// A tap is a jug C that holds A + B.
fn fewest(
    sizes: [u32; 3],
    mistake: &str,
    seen: &mut Seen,
    is_met: impl Fn([u32; 3]) -> bool,
) -> i32 {
    assert!(!sizes.contains(&0));
    match mistake {
        "up-to-500" if sizes[0] > 500 || sizes[1] > 500 => return -1,
        "up-to-39999" if sizes[0] > 39_999 => return -1,
        // It is never large enough to harm the machine.
        "grid" => _ = black_box(vec![1_u8; (sizes[0] as usize * sizes[1] as usize).min(300 << 20)]),
        _ => {}
    }
    search([0, 0, sizes[2]], mistake, seen, is_met, |state, from, to| {
        let is_skipped = mistake == "fills-only-a" && (from, to) == (2, 1);
        if is_skipped { 0 } else { state[from].min(sizes[to] - state[to]) }
    })
}

fn piles(start: [u32; 3]) -> i32 {
    // Only these have a solution, and a search of the others takes long.
    if !super::stones(start, "right") {
        return -1;
    }
    let amount =
        |piles: [u32; 3], from: usize, to: usize| piles[to] * u32::from(piles[from] > piles[to]);
    search(start, "", &mut Seen::new(), |[a, b, c]| a == b && b == c, amount)
}

fn search(
    start: [u32; 3],
    mistake: &str,
    seen: &mut Seen,
    is_met: impl Fn([u32; 3]) -> bool,
    amount: impl Fn([u32; 3], usize, usize) -> u32,
) -> i32 {
    let key = |state @ [x, y, _]: [u32; 3]| match mistake {
        "joined-digits" => {
            let text = format!("{x}{y}");
            [text.parse().unwrap_or(0), text.len() as u32, 0]
        }
        _ => state,
    };
    let mut queue = VecDeque::from([(start, 0)]);
    seen.insert(key(start));
    while let Some((state, moves)) = queue.pop_front() {
        match mistake {
            "depth-390" if moves > 390 => break,
            "skips-start" if moves == 0 => {}
            "16-bits" if is_met(state) => return moves % 65_536,
            _ if is_met(state) => return moves,
            _ => {}
        }
        for (from, to) in super::PAIRS {
            let mut next = state;
            next[from] -= amount(state, from, to);
            next[to] += amount(state, from, to);
            queue.extend(seen.insert(key(next)).then_some((next, moves + 1)));
        }
    }
    -1
}
