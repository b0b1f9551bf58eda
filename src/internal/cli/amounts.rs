//! Prints the amounts of jugs as plain text.

use std::io::Write;

use super::failure::Failure;
use super::output::Output;
use crate::internal::rows::Row;
use crate::jugs::search::Search;
use crate::jugs::table::{Entry, JugsTable};

/// Finds all the entries before it lists any, so that their cache misses overlap.
#[inline(never)]
pub fn write_amounts(
    table: &JugsTable<'_>,
    rows: &[Row],
    out: &mut Output<impl Write>,
) -> Result<(), Failure> {
    let mut entries: Vec<Entry> = Vec::with_capacity(rows.len());
    let found =
        rows.iter().try_for_each(|&row| Entry::find(table, row).map(|entry| entries.push(entry)));
    for entry in &entries {
        out.amounts(entry.amounts())?;
    }
    Ok(found?)
}

/// The counts alone, without the quadratic cost of listing every way.
pub fn write_pour_counts(row: Row, out: &mut Output<impl Write>) -> std::io::Result<()> {
    Search::all(row).answers().into_iter().try_for_each(|node| {
        let amount = node.state[2];
        out.number(amount, b':')?;
        // A full C is always the last answer.
        out.number(node.moves, if amount == row[2] { b'\n' } else { b' ' })
    })
}
