//! Checks every entry of a jugs table against a plain BFS, apart from the sweep.

use rayon::prelude::*;

use crate::internal::generate::outcome::Mismatch;
use crate::internal::keys::key_totals;
use crate::internal::progress::Progress;
use crate::jugs::search::Search;
use crate::jugs::table::JugsTable;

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

fn check(table: &JugsTable<'_>, [a, b, c]: [u32; 3]) -> Result<(), Mismatch> {
    let search = Search::all([a, b, c]);
    let found = search.answers().into_iter().map(|node| node.state[2]);
    if table.amounts(a, b, c)?.eq(found) { Ok(()) } else { Err(Mismatch::Entry([a, b, c])) }
}
