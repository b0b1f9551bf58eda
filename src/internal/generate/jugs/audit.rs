//! Checks every entry of a jugs table against a plain BFS, apart from the sweep.

use rayon::prelude::*;

use crate::error::Error;
use crate::internal::generate::outcome::Mismatch;
use crate::internal::keys::key_totals;
use crate::internal::progress::Progress;
use crate::jugs::search::{Node, Search};
use crate::jugs::table::JugsTable;
use crate::jugs::walks::Walks;

/// Returns the number of entries checked, or the first that is wrong.
pub fn audit(table: &JugsTable<'_>, progress: &Progress) -> Result<u64, Mismatch> {
    let max = table.max();
    let keys =
        move |a: u32| (1..=max).flat_map(move |b| key_totals(a, b, max).map(move |c| [a, b, c]));
    progress.expect(max.into());
    let mismatch = (1..max + 1).into_par_iter().with_max_len(1).find_map_first(|a| {
        let mismatch = keys(a).try_for_each(|key| check(table, key)).err();
        progress.advance(1);
        mismatch
    });
    mismatch.map_or_else(|| Ok((1..=max).map(|a| keys(a).count() as u64).sum()), Err)
}

fn check(table: &JugsTable<'_>, key @ [a, b, c]: [u32; 3]) -> Result<(), Mismatch> {
    let search = Search::all(key);
    let found = search.answers().into_iter().map(|node| node.state[2]);
    let is_right = table.amounts(a, b, c)?.eq(found)
        && (table.walks(key).map_err(Error::from)?)
            .is_none_or(|walks| has_right_distances(&walks, search.nodes()));
    if is_right { Ok(()) } else { Err(Mismatch::Entry(key)) }
}

/// Each state that the search found has its distance, and no other state has any.
fn has_right_distances(walks: &Walks, nodes: &[Node]) -> bool {
    let [a, b, c] = walks.key;
    let is_reached = |state: &[u32; 2]| walks.pours_to_state(*state).is_some();
    // Every pour leaves a jug empty or full.
    let sides = (0..=b).flat_map(|y| [[0, y], [a, y]]).filter(|[x, y]| x + y <= c);
    let between = (1..a).map(|x| [[x, 0], [x, b.min(c - x)]]);
    let reached = sides.chain(between.flatten()).filter(is_reached).count();
    reached == nodes.len()
        && nodes.iter().all(|&Node { state: [x, y, _], moves, .. }| {
            walks.pours_to_state([x, y]) == Some(moves)
        })
}
