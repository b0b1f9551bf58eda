//! Lays out `jugs.ptb`, version 1.

use crate::container::Kind;
use crate::internal::generate::outcome::Mismatch;
use crate::internal::generate::seal::seal;
use crate::internal::puzzle::keys::group_keys;
use crate::jugs::litres::Litres;
use crate::jugs::table::JugsTable;
use crate::jugs::v1::{BLOCK_BYTES, BLOCK_KEYS, NARROW_MAX, Run};

/// The entries of a group of keys, in order.
#[derive(Default)]
pub struct Group {
    /// The two numbers of each run, and the number of keys that share them.
    runs: Vec<([u16; 2], u32)>,
}

impl Group {
    /// Adds a key's entry, once it is seen to decode to the BFS result.
    pub fn record(&mut self, key: [u32; 3], rooms: &Litres) -> Result<(), Mismatch> {
        let decodes = |run: [u16; 2]| Run::new(key, run.map(u32::from)).room_in_b(key) == *rooms;
        match self.runs.last_mut() {
            Some((run, keys)) if decodes(*run) => *keys += 1,
            _ => match fit(key, rooms) {
                run if decodes(run) => self.runs.push((run, 1)),
                _ => return Err(Mismatch::Entry(key)),
            },
        }
        Ok(())
    }

    /// Each key's entry.
    fn entries(&self) -> impl Iterator<Item = [u16; 2]> {
        self.runs.iter().flat_map(|&(run, keys)| std::iter::repeat_n(run, keys as usize))
    }
}

/// Checks that a finished file leads each key of two groups to the entry that `record` approved.
pub fn check_stored(table: &JugsTable<'_>, high: u32, groups: &[Group; 2]) -> Result<(), Mismatch> {
    let [mut plain, mut mirrored] = groups.each_ref().map(Group::entries);
    let holds = |key: [u32; 3], entry: Option<[u16; 2]>| {
        entry.is_some_and(|entry| table.run(key) == Ok(Run::new(key, entry.map(u32::from))))
    };
    group_keys(high, table.max()).try_for_each(|[a, b, c]| {
        let is_right =
            holds([a, b, c], plain.next()) && (a == b || holds([b, a, c], mirrored.next()));
        Mismatch::unless(is_right, [a, b, c])
    })
}

/// The run that best covers `rooms`. The caller must check that it decodes to them.
fn fit([a, b, c]: [u32; 3], rooms: &Litres) -> [u16; 2] {
    let add = |y: u32, stride: u32| if y + stride >= b { y + stride - b } else { y + stride };
    let period = b / num_integer::gcd(a, b);
    let reach = |stride: u32, most: u32| -> u32 {
        let (mut y, mut mirror) = (0, c % b);
        let next_belongs = |_: &u32| {
            (y, mirror) = (add(y, stride), add(mirror, b - stride));
            rooms.contains(b - y) && rooms.contains(b - mirror)
        };
        (0..most).take_while(next_belongs).count() as u32
    };
    let backward = b - a % b;
    let ahead = reach(a % b, period - 1);
    let behind = reach(backward, period - 1 - ahead);
    let (mut first, mut count) = (behind * backward % b, behind + 1 + ahead);
    // If `c - y` retraces the whole cycle of `y`, half a turn lists it all, in half the time.
    if count == period
        && let Some(mirror) = (0..period).find(|steps| steps * a % b == c % b)
    {
        (first, count) = (mirror.div_ceil(2) * a % b, period / 2 + 1);
    }
    [first as u16, count as u16]
}

/// Writes a file from the two groups of each `high` from 1 to `max`.
pub fn write(max: u32, groups: &[Group]) -> Vec<u8> {
    let (mut starts, mut marks, mut runs) = (Vec::<u8>::new(), Vec::<u64>::new(), Vec::<u8>::new());
    let mut position: usize = 0;
    for group in groups {
        starts.extend((position as u32).to_le_bytes());
        for &(run, keys) in &group.runs {
            marks.resize((position + keys as usize).div_ceil(BLOCK_KEYS), 0);
            marks[position / BLOCK_KEYS] |= 1 << (position % BLOCK_KEYS);
            position += keys as usize;
            if max <= NARROW_MAX {
                runs.extend(run.map(|number| number as u8));
            } else {
                runs.extend(run.map(u16::to_le_bytes).as_flattened());
            }
        }
    }
    let mut blocks: Vec<u8> = Vec::with_capacity(marks.len() * BLOCK_BYTES);
    let mut runs_before: u32 = 0;
    for bits in marks {
        blocks.extend(runs_before.to_le_bytes());
        blocks.extend(bits.to_le_bytes());
        runs_before += bits.count_ones();
    }
    seal(Kind::Jugs, 1, max, [&starts, &blocks, &runs])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_that_no_run_describes_is_refused() {
        let key = [8, 9, 10];
        let mut rooms = Litres::default();
        assert!([0, 1, 7, 8, 9].into_iter().all(|room| rooms.insert(room)));
        assert!(Group::default().record(key, &rooms).is_ok());
        rooms.insert(4);
        assert_eq!(Group::default().record(key, &rooms), Err(Mismatch::Entry(key)));
    }
}
