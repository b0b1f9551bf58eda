//! Searches for what the stones table does not hold.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};

use crate::internal::piles::for_each_before;
use crate::internal::rows::Row;
use crate::stones::rules;

/// The sorted states that a forward BFS finds before it stops.
pub fn search_size(start: Row) -> usize {
    let mut seen: HashSet<Row> = HashSet::new();
    let mut queue: VecDeque<Row> = VecDeque::from([start]);
    while let Some(piles) = queue.pop_front().filter(|&piles| !rules::is_solved(piles)) {
        let next = rules::steps_from(piles).map(|step| rules::sorted(step.state));
        queue.extend(next.filter(|&state| seen.insert(state)));
    }
    seen.len()
}

/// For each state that leads to a goal among `solvable`, the largest pile on its lowest way there.
pub fn lowest_peaks(solvable: &[Row]) -> HashMap<Row, u32> {
    let mut peaks: HashMap<Row, u32> = HashMap::new();
    // Dijkstra's search back from each goal, where a way costs as much as its largest pile.
    let goals = solvable.iter().filter(|&&piles| rules::is_solved(piles));
    let mut queue: BinaryHeap<Reverse<(u32, Row)>> =
        goals.map(|&goal| Reverse((goal[2], goal))).collect();
    while let Some(Reverse((peak, piles))) = queue.pop() {
        for_each_before(piles, |before| {
            peaks.entry(before).or_insert_with(|| {
                queue.push(Reverse((peak.max(before[2]), before)));
                peak.max(before[2])
            });
        });
    }
    peaks
}
