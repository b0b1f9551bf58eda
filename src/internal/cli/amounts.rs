//! Prints the amounts of jugs as plain text.

use super::failure::Failure;
use super::output::Output;
use crate::internal::rows::Row;
use crate::jugs::table::{Entry, JugsTable};

/// Finds all the entries before it lists any, so that their divisions overlap.
#[inline(never)]
pub fn write_amounts(table: &JugsTable<'_>, rows: &[Row], out: &mut Output) -> Result<(), Failure> {
    if let &[[a, b, c]] = rows {
        return Ok(out.amounts(table.amounts(a, b, c)?, b' ', b'\n')?);
    }
    let mut entries: Vec<Entry> = Vec::with_capacity(rows.len());
    let found =
        rows.iter().try_for_each(|&row| Entry::find(table, row).map(|entry| entries.push(entry)));
    for entry in &entries {
        out.amounts(entry.amounts(), b' ', b'\n')?;
    }
    Ok(found?)
}
