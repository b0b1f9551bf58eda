//! Any bytes give an error or an answer, also once their length and checksum are made right.

#![no_main]

use pourtable::{Goal, JugsTable, StonesTable};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    ask(bytes);
    if let Some(covered) = bytes.len().checked_sub(4).filter(|&covered| covered >= 24) {
        let mut file = bytes[..covered].to_vec();
        file[16..24].copy_from_slice(&(bytes.len() as u64).to_le_bytes());
        file.extend(crc32fast::hash(&file).to_le_bytes());
        ask(&file);
    }
});

fn inputs(max: u32) -> impl Iterator<Item = [u32; 3]> {
    let values: [u32; 8] = [0, 1, 2, 3, 7, max / 2, max - 1, max];
    (0..512).map(move |mix: usize| [mix / 64, mix / 8 % 8, mix % 8].map(|index| values[index]))
}

fn ask(file: &[u8]) {
    let in_range = |max: u32| -> Vec<[u32; 3]> {
        inputs(max).filter(|row| row.iter().all(|size| (1..=max).contains(size))).collect()
    };
    if let Ok(table) = StonesTable::from_bytes(file) {
        let rows = in_range(table.max());
        assert_eq!(
            table.moves_batch(&rows),
            rows.iter().map(|&[a, b, c]| table.moves(a, b, c)).collect()
        );
        for [a, b, c] in inputs(table.max()) {
            if let Ok(Some(steps)) = table.steps(a, b, c) {
                let end = steps.last().map_or([a, b, c], |step| step.state);
                assert_eq!(end, [(a + b + c) / 3; 3]);
            }
        }
    }
    if let Ok(table) = JugsTable::from_bytes(file) {
        let (rows, goal) = (in_range(table.max()), Goal::AnyJug(2));
        let singles = rows.iter().map(|&[a, b, c]| table.moves(a, b, c, goal));
        assert_eq!(table.moves_batch(&rows, goal), singles.collect());
        for [a, b, c] in inputs(table.max()) {
            assert!(table.amounts(a, b, c).into_iter().flatten().all(|amount| amount <= c));
            ask_pours(&table, [a, b, c]);
        }
    }
}

/// A lookup checks its entry, so any answer at all must be the right one.
fn ask_pours(table: &JugsTable<'_>, [a, b, c]: [u32; 3]) {
    let right = JugsTable::embedded();
    let goal = Goal::AnyJug(c / 2);
    let answers = |table: &JugsTable<'_>| -> Option<_> {
        let counts: Vec<(u32, u32)> = table.pour_counts(a, b, c).ok()?.collect();
        Some((counts, table.moves(a, b, c, goal).ok()?, table.tap_moves(a, b, c).ok()?))
    };
    if let Some((given, right)) = answers(table).zip(answers(&right)) {
        assert_eq!(given, right);
    }
}
