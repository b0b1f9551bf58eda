//! An oracle for any number of jugs. It shares no code with the library.

use std::collections::HashSet;

use rand::{Rng, RngExt};

pub struct AnyJugs {
    pub capacities: Vec<u32>,
    pub start: Vec<u32>,
    pub tap: bool,
    pub goal: String,
}

impl AnyJugs {
    /// Small jugs, which often share a factor, and a goal that often does not fit.
    pub fn random(random: &mut impl Rng) -> Self {
        let (jugs, factor) = (random.random_range(2..=7), random.random_range(1..=2));
        let capacities: Vec<u32> =
            (0..jugs).map(|_| factor * random.random_range(0..=20 / jugs)).collect();
        let start = capacities.iter().map(|full| factor * random.random_range(0..=full / factor));
        let start = start.collect();
        let goal = if random.random() {
            random.random_range(0..=10).to_string()
        } else {
            let cell = |&full: &u32| match random.random_range(0..3) {
                0 => "_".to_owned(),
                _ => (random.random_range(0..=20 * full + 20) / 20).to_string(),
            };
            capacities.iter().map(cell).collect::<Vec<_>>().join(",")
        };
        Self { capacities, start, tap: random.random(), goal }
    }

    /// Each legal move, and the state after it.
    pub fn moves(&self, state: &[u32]) -> Vec<(String, Vec<u32>)> {
        let mut moves = Vec::new();
        let mut add = |name: String, changes: &[(usize, u32)]| {
            let mut next = state.to_vec();
            changes.iter().for_each(|&(jug, amount)| next[jug] = amount);
            moves.extend((next != state).then_some((name, next)));
        };
        let jugs = || (0..state.len()).zip('A'..);
        for (to, target) in jugs() {
            for (from, source) in jugs().filter(|&(from, _)| from != to) {
                let both = state[from] + state[to];
                let kept = both.min(self.capacities[to]);
                add(format!("{source}->{target}"), &[(from, both - kept), (to, kept)]);
            }
            if self.tap {
                add(format!("fill {target}"), &[(to, self.capacities[to])]);
                add(format!("empty {target}"), &[(to, 0)]);
            }
        }
        moves
    }

    pub fn is_goal(&self, state: &[u32]) -> bool {
        let fits = |(cell, held): (&str, &u32)| cell == "_" || cell == held.to_string();
        match self.goal.parse() {
            Ok(amount) => state.contains(&amount),
            Err(_) => self.goal.split(',').zip(state).all(fits),
        }
    }

    pub fn fewest(&self, from: &[u32]) -> Option<usize> {
        let (mut seen, mut level) = (HashSet::from([from.to_vec()]), vec![from.to_vec()]);
        let mut moves = 0;
        while !level.iter().any(|state| self.is_goal(state)) {
            let next = level.iter().flat_map(|state| self.moves(state)).map(|(_, state)| state);
            level = next.filter(|state| seen.insert(state.clone())).collect();
            level.first()?;
            moves += 1;
        }
        Some(moves)
    }
}
