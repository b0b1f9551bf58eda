//! The loops for plain answers, which take less time than choosing a style for each row would.

use std::io::Write;

use super::failure::Failure;
use super::output::Output;
use crate::internal::rows::Row;
use crate::jugs::table::{Entry, JugsTable};
use crate::stones::table::StonesTable;

/// Finds many entries before it lists any, so that their divisions overlap.
#[inline(never)]
pub fn write_amounts(table: &JugsTable<'_>, rows: &[Row], out: &mut Output) -> Result<(), Failure> {
    const AT_ONCE: usize = 32;
    let mut entries: Vec<Entry> = Vec::with_capacity(AT_ONCE);
    for rows in rows.chunks(AT_ONCE) {
        let found = rows
            .iter()
            .try_for_each(|&row| Entry::find(table, row).map(|entry| entries.push(entry)));
        for entry @ Entry { key: [_, b, _], run, water } in entries.drain(..) {
            match run.has_every_amount(b) {
                true => out.counting(water - b, water)?,
                false => out.amounts(entry.amounts(), b' ', b'\n')?,
            }
        }
        found?;
    }
    Ok(())
}

/// Writes whether each row of piles is solvable, as the online judges expect it.
#[inline(never)]
pub fn write_verdicts(
    table: &StonesTable<'_>,
    rows: &[Row],
    out: &mut Output,
) -> Result<(), Failure> {
    const AT_ONCE: usize = 128;
    // A copy of the table stays in registers.
    let (table, mut lines) = (*table, [*b"0\n"; AT_ONCE]);
    for rows in rows.chunks(AT_ONCE) {
        for (index, &[a, b, c]) in rows.iter().enumerate() {
            match table.moves(a, b, c) {
                Ok(moves) => lines[index % AT_ONCE][0] = b'0' + u8::from(moves.is_some()),
                Err(error) => {
                    out.write_all(lines[..index].as_flattened())?;
                    return Err(error.into());
                }
            }
        }
        out.write_all(lines[..rows.len()].as_flattened())?;
    }
    Ok(())
}
