//! Checks every answer of a jugs table against a plain BFS, apart from the sweep.

use rayon::prelude::*;

use crate::JugsTable;
use crate::format::FormatError;
use crate::internal::generate::Mismatch;
use crate::internal::progress::Progress;
use crate::internal::puzzle::keys::{inputs_with_key, key_totals};
use crate::jugs::rules;
use crate::jugs::search::{Node, Search};
use crate::jugs::walks::Walks;

/// Returns the number of entries checked, or the first that is wrong.
pub fn verify(table: &JugsTable<'_>, progress: Progress) -> Result<u64, Mismatch> {
    let max = table.max();
    let check_pair = |a: u32, b: u32| {
        key_totals(a, b, max).try_for_each(|c| check_key(table, [a, b, c]))?;
        check_tap(table, [a, b])
    };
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
    // Version 1 holds nothing more.
    let Some(walks) = table.walks(key)? else { return Ok(()) };
    Mismatch::unless(table.pour_counts(a, b, c)?.eq(found), key)?;

    let nearest = Distances::new(search.nodes(), c);
    Mismatch::unless(has_right_states(&walks, search.nodes(), &nearest), key)?;
    inputs_with_key(key, table.max()).try_for_each(|input @ [_, _, water]| {
        let walks = table.walks(rules::key(input))?.ok_or(FormatError::Entry)?;
        let is_right = (0..water + 2).all(|amount| {
            let in_c = amount.checked_sub(water - c).map_or(UNREACHED, |left| nearest.get(2, left));
            let fewest = nearest.get(0, amount).min(nearest.get(1, amount)).min(in_c);
            walks.pours_to_amount(amount, water).unwrap_or(UNREACHED) == fewest
        });
        Mismatch::unless(is_right, input)
    })
}

fn check_tap(table: &JugsTable<'_>, [a, b]: [u32; 2]) -> Result<(), Mismatch> {
    let key = [a, b, a + b];
    let Some(walks) = table.walks(key)? else { return Ok(()) };
    let search = Search::all(key);
    let nearest = Distances::new(search.nodes(), a + b);
    for goal in 0..a + b + 2 {
        let fewest = nearest.get(0, goal).min(nearest.get(1, goal));
        Mismatch::unless(table.tap_moves(a, b, goal)?.unwrap_or(UNREACHED) == fewest, key)?;
    }
    Mismatch::unless(has_right_states(&walks, search.nodes(), &nearest), key)
}

/// Each state that the search found has its distance, and no other state has any. So has each
/// amount in one named jug.
fn has_right_states(walks: &Walks, nodes: &[Node], nearest: &Distances) -> bool {
    let [a, b, c] = walks.key;
    let pours = |wanted: [Option<u32>; 3]| walks.pours_to_state(wanted, c);
    let is_reached = |&[x, y]: &[u32; 2]| pours([Some(x), Some(y), None]).is_some();
    // Every pour leaves a jug empty or full.
    let sides = (0..=b).flat_map(|y| [[0, y], [a, y]]);
    let between = (1..a).flat_map(|x| [[x, 0], [x, b.min(c - x)]]);
    let in_one_jug = |amount: u32| {
        let counts =
            [[Some(amount), None, None], [None, Some(amount), None], [None, None, Some(amount)]];
        (0..3).all(|jug| pours(counts[jug]).unwrap_or(UNREACHED) == nearest.get(jug, amount))
    };
    sides.chain(between).filter(is_reached).count() == nodes.len()
        && nodes.iter().all(|node| pours(node.state.map(Some)) == Some(node.moves))
        && (0..c + 2).all(in_one_jug)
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
