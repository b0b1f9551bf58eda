//! Builds the jugs table: one BFS for each key, which also serves it with A and B swapped, and one
//! for each pair of jugs with a tap.
//!
//! The formulas that decode an entry are not proved. So each entry is decoded and compared with
//! its BFS, and then the finished file must lead each key to the entry that was compared.

use rayon::prelude::*;

use super::bfs::Bfs;
use super::write::{self, PairEntry};
use crate::JugsTable;
use crate::common::keys::key_totals;
use crate::common::progress::Progress;
use crate::generate::file::Built;
use crate::generate::mismatch::Mismatch;
use crate::table::jugs::amounts::Amounts;
use crate::table::jugs::block::Block;
use crate::table::jugs::walks::{Walks, known};
use crate::table::simd::{self, LANES};

/// Searches every input up to `max`, and returns a file that decodes to the results.
pub fn build(max: u32, progress: Progress) -> Result<Built, Mismatch> {
    let highs = || (1..max + 1).into_par_iter().with_max_len(1);
    let advance = progress("jugs", (1..=max).map(|high| work(high, max)).sum());
    let entries: Vec<Vec<PairEntry>> = highs()
        .map(|high| sweep_group(high, max).inspect(|_| advance(work(high, max))))
        .collect::<Result<_, _>>()?;
    let file = write::write(max, &entries);
    let table = JugsTable::from_bytes(&file)?;
    entries.par_iter().flatten().try_for_each(|entry| check_stored(&table, entry))?;
    Ok(Built { file, searches: (1..=max).map(|high| searches(high, max)).sum() })
}

fn searches(high: u32, max: u32) -> u64 {
    (1..=high)
        .map(|low| key_totals(low, high, max).len() as u64 + u64::from(low + high > max))
        .sum()
}

fn work(high: u32, max: u32) -> u64 {
    searches(high, max) * u64::from(high)
}

/// The entries of all keys whose larger jug of A and B is `high`.
fn sweep_group(high: u32, max: u32) -> Result<Vec<PairEntry>, Mismatch> {
    let mut bfs = Bfs::new(high);
    let mut entries: Vec<PairEntry> = Vec::with_capacity(high as usize);
    for low in 1..=high {
        let mut entry = PairEntry::new(low, high);
        let mut lengths: [u32; 2] = [0; 2];
        for c in key_totals(low, high, max) {
            bfs.search([low, high, c]);
            lengths = [0, 1].map(|jug| walk_length(&bfs, [low, high], jug, lengths[jug]));
            entry.record(c, lengths);
            let [walks, swapped] = entry.walks(c, lengths);
            let [a_empty, b_empty] = bfs.count_empty();
            check_walks(&walks, a_empty, |y| bfs.distance([0, y]))?;
            if low < high {
                check_walks(&swapped, b_empty, |x| bfs.distance([x, 0]))?;
            }
        }
        // Up to the bound, the last key is that of the jugs with a tap.
        if low + high > max {
            bfs.search([low, high, low + high]);
        }
        entry.with_tap().iter().try_for_each(|walks| check_tap(walks, &bfs))?;
        entries.push(entry);
    }
    Ok(entries)
}

/// The number of totals on the walk through one jug, of which the first `reached` are known.
fn walk_length(bfs: &Bfs, jugs: [u32; 2], jug: usize, reached: u32) -> u32 {
    let totals = (reached + 1..).map(|turn| turn * jugs[jug] % (jugs[0] + jugs[1]));
    reached + totals.take_while(|&total| total > 0 && bfs.reaches(total)).count() as u32
}

/// Checks that `walks` decodes to the `count` states with A empty that a BFS found, and to their
/// distances, which `found` gives by the amount in B.
#[inline(always)]
fn check_walks(
    walks: &Walks,
    count: usize,
    found: impl Fn(u32) -> Option<u32>,
) -> Result<(), Mismatch> {
    let [_, b, c] = walks.key;
    let (mut listed, mut limit) = (0, b + 1);
    for in_b in Amounts::new(walks, c).map(|amount| c - amount) {
        Mismatch::unless(in_b < limit && found(in_b) == Some(walks.in_b_alone(in_b)), walks.key)?;
        (listed, limit) = (listed + 1, in_b);
    }
    Mismatch::unless(listed == count, walks.key)
}

/// Checks every goal of two jugs and a tap. The search may have had the jugs in either order.
fn check_tap(walks: &Walks, bfs: &Bfs) -> Result<(), Mismatch> {
    let mut fewest: Vec<Option<u32>> = vec![None; walks.key[2] as usize + 1];
    for (state, distance) in bfs.states() {
        state.into_iter().for_each(|amount| _ = fewest[amount as usize].get_or_insert(distance));
    }
    let is_right = (0..).zip(fewest).all(|(goal, moves)| known(walks.with_tap(goal)) == moves);
    Mismatch::unless(is_right, walks.key)
}

fn check_stored(table: &JugsTable<'_>, entry: &PairEntry) -> Result<(), Mismatch> {
    let checked: Vec<Walks> = entry.every_walks(table.max()).collect();
    let (mut block, taps) = (Block::new(false), entry.with_tap());
    for checked in checked.chunks(LANES) {
        let keys = simd::padded(checked).map(|walks| walks.key);
        let is_found = table.find_block(&simd::columns(&keys), &mut block);
        for (lane, walks) in checked.iter().enumerate() {
            Mismatch::unless(is_found && block.walks(lane) == *walks, walks.key)?;
        }
    }
    taps.into_iter().try_for_each(|walks| {
        let found = table.block_of_one(walks.key, true)?.walks(0);
        Mismatch::unless(found == walks, walks.key)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::progress::NO_PROGRESS;

    fn check_walks(walks: &Walks, bfs: &Bfs) -> Result<(), Mismatch> {
        super::check_walks(walks, bfs.count_empty()[0], |y| bfs.distance([0, y]))
    }

    #[test]
    fn walks_that_differ_from_the_search_are_refused() {
        let mut bfs = Bfs::new(9);
        let walks = PairEntry::new(8, 9).walks(10, [1, 4])[0];
        for key in [[8, 9, 10], [8, 9, 9], [8, 9, 11], [7, 9, 10]] {
            bfs.search(key);
            assert_eq!(check_walks(&walks, &bfs).is_ok(), key == walks.key, "{key:?}");
        }
    }

    #[test]
    fn right_amounts_with_wrong_counts_are_refused() {
        let mut bfs = Bfs::new(5);
        bfs.search([3, 5, 8]);
        let right = PairEntry::new(3, 5).with_tap()[0];
        let wrong = Walks { lengths: [7, 0], ..right };
        assert!(Amounts::new(&wrong, 8).eq(Amounts::new(&right, 8)));
        assert!(check_walks(&right, &bfs).is_ok() && check_tap(&right, &bfs).is_ok());
        assert!(check_walks(&wrong, &bfs).is_err());
        // No walk stops with a tap, so there only a wrong cycle changes a count.
        assert!(check_tap(&Walks { key: [5, 3, 8], ..right }, &bfs).is_err());
    }

    #[test]
    fn every_pair_is_searched_with_a_tap() {
        // The keys 1 1 1, 1 1 2, 1 2 2 and 2 2 2, and beyond the bound 1 2 3 and 2 2 4.
        assert_eq!(build(2, NO_PROGRESS).unwrap().searches, 6);
    }

    #[test]
    fn a_file_that_holds_another_entry_is_refused() {
        let file = build(10, NO_PROGRESS).unwrap().file;
        let table = JugsTable::from_bytes(&file).unwrap();
        assert!(check_stored(&table, &sweep_group(9, 10).unwrap()[7]).is_ok());
        let mut other = PairEntry::new(8, 9);
        other.record(9, [2, 2]);
        assert!(check_stored(&table, &other).is_err());
    }
}
