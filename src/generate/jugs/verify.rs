//! Checks every answer of a jugs table against a plain BFS, apart from the sweep.
//!
//! The counts come from the two functions that answer a batch, with a goal in each lane.

use rayon::prelude::*;

use crate::JugsTable;
use crate::common::keys::key_totals;
use crate::common::progress::Progress;
use crate::generate::mismatch::Mismatch;
use crate::table::format::FormatError;
use crate::table::jugs::block::Block;
use crate::table::jugs::formula::Formula;
use crate::table::jugs::search::{Node, Search};
use crate::table::simd::LANES;

/// Returns the number of entries checked, or the first that is wrong.
pub fn verify(table: &JugsTable<'_>, progress: Progress) -> Result<u64, Mismatch> {
    let max = table.max();
    check_each_pair(max, progress, &|a, b| {
        key_totals(a, b, max).try_for_each(|c| check_key(table, [a, b, c]))?;
        check_tap(table, [a, b])
    })
}

/// Checks each A and B on all cores, and returns the number of their keys.
pub(super) fn check_each_pair(
    max: u32,
    progress: Progress,
    check_pair: &(dyn Fn(u32, u32) -> Result<(), Mismatch> + Sync),
) -> Result<u64, Mismatch> {
    let advance = progress("checking jugs", max.into());
    let mismatch = (1..max + 1).into_par_iter().with_max_len(1).find_map_first(|a| {
        let mismatch = (1..=max).try_for_each(|b| check_pair(a, b)).err();
        advance(1);
        mismatch
    });
    let keys = (1..=max).flat_map(|a| (1..=max).map(move |b| key_totals(a, b, max).len() as u64));
    mismatch.map_or_else(|| Ok(keys.sum()), Err)
}

fn check_key(table: &JugsTable<'_>, key @ [a, b, c]: [u32; 3]) -> Result<(), Mismatch> {
    let search = Search::all(key);
    let found = search.answers().into_iter().map(|node| (node.state[2], node.moves));
    Mismatch::unless(table.amounts(a, b, c)?.eq(found.clone().map(|(amount, _)| amount)), key)?;
    // Only `for_each` counts on vector instructions, as a query does.
    let mut counts: Vec<(u32, u32)> = Vec::new();
    table.pour_counts(a, b, c)?.for_each(|count| counts.push(count));
    Mismatch::unless(counts.into_iter().eq(found), key)?;

    let (nearest, entry) = (Distances::new(search.nodes(), c), Entry::find(table, key, false)?);
    Mismatch::unless(entry.block.walks(0) == table.walks(key)?, key)?;
    Mismatch::unless(entry.has_right_states(search.nodes(), &nearest), key)?;
    inputs_with_key(key, table.max()).try_for_each(|input @ [_, _, water]| {
        let fewest = |amount: u32| {
            let in_c = amount.checked_sub(water - c).map_or(UNREACHED, |left| nearest.get(2, left));
            nearest.get(0, amount).min(nearest.get(1, amount)).min(in_c)
        };
        Mismatch::unless(Entry::find(table, input, false)?.agrees(Formula::AnyJug, fewest), input)
    })
}

fn check_tap(table: &JugsTable<'_>, [a, b]: [u32; 2]) -> Result<(), Mismatch> {
    let key = [a, b, a + b];
    let (search, entry) = (Search::all(key), Entry::find(table, key, true)?);
    let nearest = Distances::new(search.nodes(), a + b);
    let in_either = |amount: u32| nearest.get(0, amount).min(nearest.get(1, amount));
    let in_both = |total: u32| nearest.get(2, (a + b).wrapping_sub(total));
    let is_right = entry.agrees(Formula::AnyJug, in_either)
        && entry.agrees(Formula::Total, in_both)
        && entry.has_right_states(search.nodes(), &nearest);
    Mismatch::unless(is_right, key)
}

/// One input, in every lane of a block.
struct Entry<'a> {
    table: &'a JugsTable<'a>,
    block: Block<LANES>,
}

impl<'a> Entry<'a> {
    fn find(table: &'a JugsTable<'a>, jugs: [u32; 3], has_tap: bool) -> Result<Self, FormatError> {
        let mut block = Block::new(has_tap);
        let is_found = table.find_block(&jugs.map(|jug| [jug; LANES]), &mut block);
        is_found.then_some(Self { table, block }).ok_or(FormatError::Entry)
    }

    /// Passes `visit` the count of each of so many goals of one kind, whose cells `goal` gives.
    fn ask(
        &self,
        formula: Formula,
        goals: u32,
        goal: impl Fn(u32) -> [u32; 3],
        mut visit: impl FnMut(u32, u32),
    ) {
        let (mut cells, mut counts) = ([[0; LANES]; 3], [None; LANES]);
        for start in (0..goals).step_by(LANES) {
            for (lane, index) in (start..goals).take(LANES).enumerate() {
                [cells[0][lane], cells[1][lane], cells[2][lane]] = goal(index);
            }
            self.table.count_block(&self.block, formula, &cells, &mut counts);
            (start..goals)
                .zip(counts)
                .for_each(|(index, count)| visit(index, count.unwrap_or(UNREACHED)));
        }
    }

    /// Whether each amount, up to more than there is, has the `fewest` pours.
    fn agrees(&self, formula: Formula, fewest: impl Fn(u32) -> u32) -> bool {
        let mut is_right = true;
        self.ask(
            formula,
            self.block.water[0] + 2,
            |amount| [amount, 0, 0],
            |amount, count| is_right &= count == fewest(amount),
        );
        is_right
    }

    /// Each state that the search found has its distance, and no other state has any. So has each
    /// amount in one named jug.
    fn has_right_states(&self, nodes: &[Node], nearest: &Distances) -> bool {
        let ([a, b, c], mut is_right, mut reached) = (self.block.key(0), true, 0);
        let state = |index: u32| nodes[index as usize].state;
        self.ask(Formula::Abc, nodes.len() as u32, state, |index, count| {
            is_right &= count == nodes[index as usize].moves;
        });
        // Every pour leaves a jug empty or full.
        let mut count = |goals: u32, goal: &dyn Fn(u32) -> [u32; 3]| {
            self.ask(Formula::AB, goals, goal, |_, count| {
                reached += usize::from(count != UNREACHED)
            });
        };
        count(2 * (b + 1), &|index| [index % 2 * a, index / 2, 0]);
        count(2 * (a - 1), &|index| [index / 2 + 1, index % 2 * b.min(c - index / 2 - 1), 0]);
        let formulas = [Formula::A, Formula::B, Formula::C];
        let in_one_jug = |jug: usize| self.agrees(formulas[jug], |amount| nearest.get(jug, amount));
        is_right && reached == nodes.len() && (0..3).all(in_one_jug)
    }
}

const UNREACHED: u32 = u32::MAX;

/// For each amount: the fewest pours until A, B and C hold it, or else [`UNREACHED`].
struct Distances(Vec<[u32; 3]>);

impl Distances {
    fn new(nodes: &[Node], most: u32) -> Self {
        let mut nearest = vec![[UNREACHED; 3]; most as usize + 1];
        for node in nodes.iter().rev() {
            (0..3).for_each(|jug| nearest[node.state[jug] as usize][jug] = node.moves);
        }
        Self(nearest)
    }

    #[inline]
    fn get(&self, jug: usize, amount: u32) -> u32 {
        self.0.get(amount as usize).map_or(UNREACHED, |pours| pours[jug])
    }
}

/// The inputs up to `max` that reduce to a key.
fn inputs_with_key([a, b, c]: [u32; 3], max: u32) -> impl Iterator<Item = [u32; 3]> {
    let from = move |least: u32, may_grow: bool| least..=if may_grow { max } else { least };
    from(a, a == c).flat_map(move |in_a| {
        from(b, b == c)
            .flat_map(move |in_b| from(c, c == a + b).map(move |in_c| [in_a, in_b, in_c]))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::jugs::rules::key;

    #[test]
    fn every_input_is_listed_once_under_its_key() {
        let groups = (1..=9).flat_map(|a| (1..=9).map(move |b| (a, b, key_totals(a, b, 9))));
        let keys = groups.flat_map(|(a, b, totals)| totals.map(move |c| [a, b, c]));
        let listed =
            keys.flat_map(|of| inputs_with_key(of, 9).inspect(move |&it| assert_eq!(key(it), of)));
        let mut listed: Vec<_> = listed.collect();
        listed.sort_unstable();
        assert!(listed.len() == 9 * 9 * 9 && listed.is_sorted_by(|one, next| one < next));
    }
}
