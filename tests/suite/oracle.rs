//! The rules as the problem statements give them, and the most naive search over them.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

pub type State = [u32; 3];

/// The name of each move and the state after it.
pub type Path = Vec<(&'static str, State)>;

const MOVES: [(&str, usize, usize); 6] = [
    ("A->B", 0, 1),
    ("A->C", 0, 2),
    ("B->A", 1, 0),
    ("B->C", 1, 2),
    ("C->A", 2, 0),
    ("C->B", 2, 1),
];

fn stone_moves(piles: State) -> Path {
    let legal = MOVES.into_iter().filter(|&(_, from, to)| piles[from] > piles[to]);
    legal
        .map(|(name, from, to)| {
            let mut next = piles;
            next[to] = piles[to] + piles[to];
            next[from] = piles[from] - piles[to];
            (name, next)
        })
        .collect()
}

fn pours(size: State, jugs: State) -> Path {
    let pour = |(name, from, to): (&'static str, usize, usize)| {
        let (mut next, both) = (jugs, jugs[from] + jugs[to]);
        (next[from], next[to]) =
            if both > size[to] { (both - size[to], size[to]) } else { (0, both) };
        (name, next)
    };
    MOVES.map(pour).to_vec()
}

/// Each reachable state with the first shortest path to it, nearest first.
fn paths(start: State, moves: impl Fn(State) -> Path) -> impl Iterator<Item = (State, Path)> {
    let mut seen = FxHashSet::from_iter([start]);
    let mut queue = VecDeque::from([(start, Path::new())]);
    std::iter::from_fn(move || {
        let (state, path) = queue.pop_front()?;
        for step in moves(state).into_iter().filter(|&(_, next)| seen.insert(next)) {
            queue.push_back((step.1, [&path[..], &[step]].concat()));
        }
        Some((state, path))
    })
}

pub fn stones(piles: State) -> Option<Path> {
    paths(piles, stone_moves).find(|([a, b, c], _)| a == b && b == c).map(|(_, path)| path)
}

pub fn jug_paths(size: State) -> impl Iterator<Item = (State, Path)> {
    paths([0, 0, size[2]], move |jugs| pours(size, jugs))
}

pub fn jugs_goal(size: State, is_goal: impl Fn(State) -> bool) -> Option<Path> {
    jug_paths(size).find(|&(state, _)| is_goal(state)).map(|(_, path)| path)
}

/// Each amount in C with A empty, ascending, and the way to it.
pub fn jugs(size: State) -> Vec<(u32, Path)> {
    let mut ways: Vec<_> = jug_paths(size)
        .filter(|(state, _)| state[0] == 0)
        .map(|(state, path)| (state[2], path))
        .collect();
    ways.sort();
    ways
}

pub fn amounts(size: State) -> Vec<u32> {
    jugs(size).into_iter().map(|(amount, _)| amount).collect()
}

pub fn pour_counts(size: State) -> Vec<(u32, u32)> {
    jugs(size).into_iter().map(|(amount, path)| (amount, path.len() as u32)).collect()
}

/// Two jugs and a tap. The third number of each state is unused.
pub fn tap([a, b]: [u32; 2], goal: u32) -> Option<Path> {
    let moves = |[x, y, _]: State| {
        let (into_b, into_a) = (x.min(b - y), y.min(a - x));
        vec![
            ("A->B", [x - into_b, y + into_b, 0]),
            ("empty A", [0, y, 0]),
            ("B->A", [x + into_a, y - into_a, 0]),
            ("empty B", [x, 0, 0]),
            ("fill A", [a, y, 0]),
            ("fill B", [x, b, 0]),
        ]
    };
    paths([0; 3], moves).find(|&([x, y, _], _)| x == goal || y == goal).map(|(_, path)| path)
}
