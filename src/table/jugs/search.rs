//! A plain BFS that tries all six pours from every state, and remembers the way.

use alloc::vec::Vec;

use super::rules;
use crate::table::step::POURS;
use crate::{Move, Step};

/// A state, and the last pour of the first shortest way to it.
#[derive(Clone, Copy)]
pub struct Node {
    /// What A, B and C hold.
    pub state: [u32; 3],
    /// The fewest pours that reach the state.
    pub moves: u32,
    /// The index of the node before, and the pour from it. The start has none.
    pub came_from: Option<(u32, Move)>,
}

/// The states that some jugs reach.
pub struct Search {
    nodes: Vec<Node>,
    /// How many came before the first that was wanted.
    visited: usize,
}

impl Search {
    /// Finds every state.
    pub fn all(capacities: [u32; 3]) -> Self {
        Self::until(capacities, [0, 0, capacities[2]], |_| false)
    }

    /// Finds states at least as far as the first that is wanted, from one with a jug full.
    pub fn until(capacities: [u32; 3], start: [u32; 3], is_wanted: impl Fn(&Node) -> bool) -> Self {
        let [a, b, _] = capacities;
        // Every pour leaves a jug empty or full, so the states lie on six edges.
        let width = a.max(b) as usize + 1;
        let mut is_seen: Vec<bool> = alloc::vec![false; 6 * width];
        let mut is_new = |[in_a, in_b, in_c]: [u32; 3]| {
            let (edge, place) = match (in_a, in_b) {
                (0, _) => (0, in_b),
                (_, 0) => (1, in_a),
                _ if in_a == a => (2, in_b),
                _ if in_b == b => (3, in_a),
                _ => (4 + usize::from(in_c > 0), in_a),
            };
            !core::mem::replace(&mut is_seen[edge * width + place as usize], true)
        };
        is_new(start);
        let mut nodes: Vec<Node> = Vec::with_capacity(2 * (a + b) as usize);
        nodes.push(Node { state: start, moves: 0, came_from: None });

        let mut head: u32 = 0;
        while let Some(&node) = nodes.get(head as usize).filter(|node| !is_wanted(node)) {
            let poured = rules::after_each_pour(capacities, node.state);
            for ([source, target], state) in POURS.into_iter().zip(poured) {
                if is_new(state) {
                    let came_from = Some((head, Move::Pour(source, target)));
                    nodes.push(Node { state, moves: node.moves + 1, came_from });
                }
            }
            head += 1;
        }
        Self { nodes, visited: head as usize }
    }

    /// The first shortest way to a state that is wanted, if there is one.
    pub fn solve(
        capacities: [u32; 3],
        start: [u32; 3],
        is_wanted: &dyn Fn([u32; 3]) -> bool,
    ) -> Option<Vec<Step>> {
        let search = Self::until(capacities, start, |node| is_wanted(node.state));
        Some(search.steps_to(search.nodes.get(search.visited)?))
    }

    /// The states found, nearest first, and then in the order of their moves.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// After [`all`](Self::all): the states with A empty, by ascending amount in C.
    pub fn answers(&self) -> Vec<&Node> {
        let mut by_b: Vec<Option<&Node>> = alloc::vec![None; self.nodes[0].state[2] as usize + 1];
        for node in self.nodes().iter().filter(|node| node.state[0] == 0) {
            by_b[node.state[1] as usize] = Some(node);
        }
        by_b.into_iter().rev().flatten().collect()
    }

    /// The way from the start to `node`.
    pub fn steps_to<'a>(&'a self, mut node: &'a Node) -> Vec<Step> {
        let mut steps: Vec<Step> = Vec::with_capacity(node.moves as usize);
        while let Some((before, action)) = node.came_from {
            steps.push(Step { action, state: node.state });
            node = &self.nodes[before as usize];
        }
        steps.reverse();
        steps
    }
}
