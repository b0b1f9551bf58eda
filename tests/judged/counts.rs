//! The solutions that count moves. Each stops at an input that its problem rules out.

use std::collections::{HashSet, VecDeque};

/// The output for each input of a problem.
pub fn answers(problem: &str, mistake: &str, numbers: &[u32]) -> Vec<i32> {
    let width = if ["pours", "pour1", "state"].contains(&problem) { 4 } else { 3 };
    assert!(numbers.len().is_multiple_of(width));
    let answer = |input: &[u32]| match (problem, input) {
        ("piles", &[a, b, c]) => piles([a, b, c]) + i32::from(mistake == "counts-states"),
        ("measurable", &[a, b, goal]) => {
            let is_met = |[x, y, _]: [u32; 3]| {
                x == goal || y == goal || mistake == "sum-fits" && x + y == goal
            };
            i32::from(fewest([a, b, a + b], mistake, is_met) >= i32::from(mistake == "zero-is-no"))
        }
        ("pour1", &[1, a, b, goal]) if mistake == "too-large-is-0" && goal > a.max(b) => 0,
        ("tap", &[a, b, goal]) | ("pour1", &[1, a, b, goal @ 1..=u32::MAX]) => {
            fewest([a, b, a + b], mistake, |[x, y, _]| x == goal || y == goal)
        }
        ("total", &[a, b, goal]) => fewest([a, b, a + b], mistake, |[x, y, _]| {
            x + y == goal && (mistake != "one-jug" || x * y == 0)
        }),
        ("pours", &[a, b, c, goal]) => fewest([a, b, c], mistake, |[x, y, z]| {
            let is_missed = mistake == "never-c" || mistake == "not-both-full" && [x, y] == [a, b];
            x == goal || y == goal || z == goal && !is_missed
        }),
        ("state", &[a, b, x, y]) if a < b && x <= a && y <= b => {
            fewest([a, b, a + b], mistake, |[p, q, _]| {
                [p, q] == [x, y] || mistake == "any-order" && [q, p] == [x, y]
            })
        }
        _ => panic!("{problem} rules out {input:?}"),
    };
    numbers.chunks(width).map(answer).collect()
}

/// A tap is a jug C that holds A + B.
fn fewest(sizes: [u32; 3], mistake: &str, is_met: impl Fn([u32; 3]) -> bool) -> i32 {
    assert!(!sizes.contains(&0));
    search([0, 0, sizes[2]], mistake, is_met, |state, from, to| {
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
    search(start, "", |[a, b, c]| a == b && b == c, amount)
}

fn search(
    start: [u32; 3],
    mistake: &str,
    is_met: impl Fn([u32; 3]) -> bool,
    amount: impl Fn([u32; 3], usize, usize) -> u32,
) -> i32 {
    let (mut seen, mut queue) = (HashSet::from([start]), VecDeque::from([(start, 0)]));
    while let Some((state, moves)) = queue.pop_front() {
        match mistake {
            "depth-390" if moves > 390 => break,
            "skips-start" if moves == 0 => {}
            _ if is_met(state) => return moves,
            _ => {}
        }
        for (from, to) in super::PAIRS {
            let mut next = state;
            next[from] -= amount(state, from, to);
            next[to] += amount(state, from, to);
            queue.extend(seen.insert(next).then_some((next, moves + 1)));
        }
    }
    -1
}
