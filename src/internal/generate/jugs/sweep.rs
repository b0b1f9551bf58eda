//! Builds the jugs table: one BFS for each key and its mirror image.

use rayon::prelude::*;

use super::write::{Group, fit, write};
use crate::internal::generate::outcome::{Built, Mismatch};
use crate::internal::keys::{group_keys, key_totals};
use crate::internal::progress::Progress;
use crate::jugs::litres::Litres;
use crate::jugs::rules;
use crate::jugs::table::JugsTable;
use crate::step::Move::{self, AToB, AToC, BToA, BToC, CToA, CToB};

/// The two ways to pour round the three jugs.
const THROUGH_A: [Move; 3] = [CToA, AToB, BToC];
const THROUGH_B: [Move; 3] = [CToB, BToA, AToC];

/// Searches every input up to `max`, and returns a file that decodes to the results.
pub fn build(max: u32, progress: &Progress) -> Result<Built, Mismatch> {
    progress.expect((1..=max).map(|high| work(high, max)).sum());
    let settled: Vec<[Group; 2]> = (1..max + 1)
        .into_par_iter()
        .with_max_len(1)
        .map(|high| settle(high, max).inspect(|_| progress.advance(work(high, max))))
        .collect::<Result<_, _>>()?;
    let file = write(max, settled.as_flattened());

    let table = JugsTable::from_bytes(&file)?;
    (1..max + 1)
        .into_par_iter()
        .zip(&settled)
        .try_for_each(|(high, groups)| check_stored(&table, high, groups))?;
    Ok(Built { file, searches: (1..=max).map(|high| searches(high, max)).sum() })
}

fn searches(high: u32, max: u32) -> u64 {
    (1..=high).map(|low| key_totals(low, high, max).len() as u64).sum()
}

fn work(high: u32, max: u32) -> u64 {
    searches(high, max) * u64::from(high)
}

/// The entries of all keys whose larger jug of A and B is `high`.
fn settle(high: u32, max: u32) -> Result<[Group; 2], Mismatch> {
    let [mut plain, mut mirrored] = <[Group; 2]>::default();
    for [a, b, c] in group_keys(high, max) {
        let [room_in_a, room_in_b] = search([a, b, c]);
        record(&mut plain, [a, b, c], &room_in_b)?;
        if a < b {
            record(&mut mirrored, [b, a, c], &room_in_a)?;
        }
    }
    Ok([plain, mirrored])
}

/// The room that A can have while B is empty, and that B can have while A is empty.
///
/// Every pour leaves a jug empty or full. Call a state with two such jugs a corner: each is
/// within two pours of the start. From any other state, all pours but two lead to a corner, and
/// those two go opposite ways round the jugs. So the states lie on lines between corners, and a
/// BFS from the four ends of those lines need not try to turn back.
#[inline(never)]
fn search(key: [u32; 3]) -> [Litres; 2] {
    let [a, b, _] = key;
    let [mut room_in_a, mut room_in_b] = [Litres::default(); 2];
    let mut visit = |state: [u32; 3]| -> Option<[u32; 3]> {
        let is_new = match state {
            [0, in_b, _] => room_in_b.insert(b - in_b),
            [in_a, ..] => room_in_a.insert(a - in_a),
        };
        is_new.then_some(state)
    };
    let start = rules::start(key);
    let after = |pours: &[Move]| pours.iter().fold(start, |now, &pour| rules::pour(key, now, pour));

    let mut through_a = [after(&[CToA]), after(&[CToB, CToA, BToC])].map(&mut visit);
    let mut through_b = [after(&[CToB]), after(&[CToA, CToB, AToC])].map(&mut visit);
    while through_a.iter().chain(&through_b).any(Option::is_some) {
        for end in &mut through_a {
            *end = end.and_then(|state| visit(next_stop(key, state, THROUGH_A)));
        }
        for end in &mut through_b {
            *end = end.and_then(|state| visit(next_stop(key, state, THROUGH_B)));
        }
    }
    room_in_a.insert(a);
    room_in_b.insert(b);
    [room_in_a, room_in_b]
}

/// Pours on along a line, to the next state with A or B empty. Only those give answers.
#[inline(always)]
fn next_stop(key: [u32; 3], mut state: [u32; 3], [fill, pass, drain]: [Move; 3]) -> [u32; 3] {
    if state[fill.target()] == 0 {
        state = rules::pour(key, state, fill);
        if state[fill.source()] == 0 {
            return rules::pour(key, state, drain);
        }
    }
    state = rules::pour(key, state, pass);
    if state[pass.source()] == 0 { state } else { rules::pour(key, state, drain) }
}

/// Adds a key's entry, once it is seen to decode to the BFS result.
fn record(group: &mut Group, key: [u32; 3], rooms: &Litres) -> Result<(), Mismatch> {
    match group.runs.last_mut() {
        Some((run, keys)) if run.room_in_b(key) == *rooms => *keys += 1,
        _ => {
            let run = fit(key, rooms);
            if run.room_in_b(key) != *rooms {
                return Err(Mismatch::Entry(key));
            }
            group.runs.push((run, 1));
        }
    }
    Ok(())
}

/// Checks that the finished file leads each key to the entry that `record` approved.
fn check_stored(table: &JugsTable<'_>, high: u32, groups: &[Group; 2]) -> Result<(), Mismatch> {
    let [mut plain, mut mirrored] = groups.each_ref().map(Group::entries);
    group_keys(high, table.max()).try_for_each(|[a, b, c]| {
        let is_right = table.run([a, b, c]) == plain.next()
            && (a == b || table.run([b, a, c]) == mirrored.next());
        if is_right { Ok(()) } else { Err(Mismatch::Entry([a, b, c])) }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_that_no_run_describes_is_refused() {
        let key = [8, 9, 10];
        let [_, mut rooms] = search(key);
        assert!(record(&mut Group::default(), key, &rooms).is_ok());
        rooms.insert(4);
        assert_eq!(record(&mut Group::default(), key, &rooms), Err(Mismatch::Entry(key)));
    }

    #[test]
    fn a_file_that_holds_another_entry_is_refused() {
        let file = build(10, &Progress::hidden()).unwrap().file;
        let table = JugsTable::from_bytes(&file).unwrap();
        let mut groups = settle(9, 10).unwrap();
        assert!(check_stored(&table, 9, &groups).is_ok());
        groups[1].runs[1].0.count += 1;
        assert!(check_stored(&table, 9, &groups).is_err());
    }
}
