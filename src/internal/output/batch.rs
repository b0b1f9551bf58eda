//! The loops for the commonest styles, which take less time than choosing a style for each row would.

use std::io::Write;

use super::{Output, json};
use crate::internal::error::CliError;
use crate::internal::input::Row;
use crate::internal::puzzle::{Query, Solver};
use crate::stones::table::Triangle;
use crate::{JugsTable, StonesTable};

/// Writes each row's amounts, as the online judges expect them.
#[inline(never)]
pub fn write_amounts(
    table: &JugsTable<'_>,
    rows: &[Row],
    out: &mut Output,
) -> Result<(), CliError> {
    for &[a, b, c] in rows {
        let amounts = table.amounts(a, b, c)?;
        match amounts.as_range() {
            Some((first, last)) => out.counting(first, last)?,
            None => out.numbers(amounts, b' ', b'\n')?,
        }
    }
    Ok(())
}

/// Writes each row's amounts as a JSON line.
#[inline(never)]
pub fn write_amounts_as_json(
    table: &JugsTable<'_>,
    rows: &[Row],
    out: &mut Output,
) -> Result<(), CliError> {
    for &row @ [a, b, c] in rows {
        let amounts = table.amounts(a, b, c)?;
        json::open_amounts(out, row)?;
        out.numbers(amounts, b',', b']')?;
        out.write_all(b"}\n")?;
    }
    Ok(())
}

/// Writes each row's amounts with their fewest pours, in the form `1:1 2:2`.
#[inline(never)]
pub fn write_pour_counts(
    table: &JugsTable<'_>,
    rows: &[Row],
    out: &mut Output,
) -> Result<(), CliError> {
    for &[a, b, c] in rows {
        let (counts, mut list) = (table.pour_counts(a, b, c)?, out.list());
        for (amount, pours) in counts {
            list.push(amount, b':');
            list.push(pours, b' ');
        }
        list.end(b'\n')?;
    }
    Ok(())
}

/// Writes each row's fewest moves, or else only whether it has a solution.
#[inline(never)]
pub fn write_counts(
    solver: &Solver<'_>,
    query: Query,
    with_moves: bool,
    rows: &[Row],
    out: &mut Output,
) -> Result<(), CliError> {
    for &row in rows {
        let moves = solver.look_up(query, row)?;
        out.count(if with_moves { moves } else { Some(moves.is_some().into()) })?;
    }
    Ok(())
}

/// Writes whether each row of piles is solvable, as the online judges expect it.
#[inline(never)]
pub fn write_verdicts(
    table: &StonesTable<'_>,
    sieve: &mut Sieve,
    rows: &[Row],
    out: &mut Output,
) -> Result<(), CliError> {
    const AT_ONCE: usize = 512;
    static NOES: [[u8; 2]; AT_ONCE] = [*b"0\n"; AT_ONCE];
    // A few rows would not earn its making.
    if sieve.reciprocals.is_empty() && rows.len() > AT_ONCE {
        *sieve = Sieve::new(table);
    }
    for mut rows in rows.chunks(AT_ONCE) {
        loop {
            let ruled_out = rows.iter().take_while(|&&row| sieve.rules_out(row)).count();
            out.write_all(NOES[..ruled_out].as_flattened())?;
            let [[a, b, c], rest @ ..] = &rows[ruled_out..] else { break };
            out.write_all(&[b'0' + u8::from(table.moves(*a, *b, *c)?.is_some()), b'\n'])?;
            rows = rest;
        }
    }
    Ok(())
}

/// Rules out nearly all unsolvable piles with no division: the table has an entry only for piles
/// that share their sum's factor.
#[derive(Default)]
pub struct Sieve {
    /// For each sum, just under 2³² / its factor. 0 rules out every pile, and the most none.
    reciprocals: Vec<u32>,
}

impl Sieve {
    fn new(table: &StonesTable<'_>) -> Self {
        let reciprocal = |sum: u32| match table.triangle((sum / 3).max(1)) {
            Some(Triangle { factor: factor @ 1.., .. }) if sum.is_multiple_of(3) => {
                u32::MAX / factor
            }
            Some(Triangle { factor: 1.., .. }) => 0,
            // The lookup reports the damage.
            _ => u32::MAX,
        };
        Self { reciprocals: (0..=3 * table.max()).map(reciprocal).collect() }
    }

    #[inline(always)]
    fn rules_out(&self, [a, b, c]: Row) -> bool {
        self.reciprocals.get((a + b + c) as usize).is_some_and(|&reciprocal| {
            let left = |pile: u32| pile.wrapping_mul(reciprocal.wrapping_add(1));
            left(a).max(left(b)) > reciprocal
        })
    }
}
