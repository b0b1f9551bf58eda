//! Shows how a wrong answer differs from the right one, and why the right one is right.

use std::collections::BTreeSet;
use std::io::Write;

use pourtable::internal::cli::explain::{self, counted};
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::escape::escaped;
use pourtable::internal::lab::answers::Answers;
use pourtable::internal::rows::Row;
use pourtable::internal::table::Table;
use pourtable::{JugsTable, StonesTable};

use super::fault::{self, Fault, SHOWN_BYTES};

pub fn write_difference(
    out: &mut impl Write,
    Fault { input, actual, .. }: &Fault,
    expected: &[u8],
    answers: &Answers,
) -> Result<(), Failure> {
    if fault::is_right(actual, expected, false) {
        let same = actual.iter().zip(expected).take_while(|(ours, theirs)| ours == theirs).count();
        let [wanted, found] = [expected, actual].map(|output| match output.get(same) {
            None => "the end".to_owned(),
            Some(b' ') => "a space".to_owned(),
            Some(&byte) => format!("\"{}\"", escaped(&[byte])),
        });
        let byte = same + 1;
        writeln!(out, "Only whitespace differs: byte {byte} is {found}, where {wanted} belongs.")?;
        return Ok(());
    }
    match answers.table {
        Table::Stones(table) => prove_stones(out, &table, *input),
        Table::Jugs(table) => prove_jugs(out, &table, *input, actual),
    }
}

fn prove_stones(
    out: &mut impl Write,
    table: &StonesTable<'_>,
    piles @ [a, b, c]: Row,
) -> Result<(), Failure> {
    match table.steps(a, b, c)? {
        Some(steps) => {
            writeln!(out, "The piles can be made equal in {}:", counted(steps.len(), "move"))?;
            explain::write_steps(out, piles, &steps)?;
        }
        None => writeln!(out, "There is no solution: {}.", explain::why_not_stones(piles))?,
    }
    Ok(())
}

fn prove_jugs(
    out: &mut impl Write,
    table: &JugsTable<'_>,
    jugs @ [a, b, c]: Row,
    actual: &[u8],
) -> Result<(), Failure> {
    let given: Vec<String> =
        fault::tokens(&actual[..actual.len().min(SHOWN_BYTES)]).map(escaped).collect();
    let right: BTreeSet<String> =
        table.amounts(a, b, c)?.map(|amount| amount.to_string()).collect();
    let extra: Vec<&str> =
        given.iter().filter(|&token| !right.contains(token)).map(String::as_str).collect();
    let mut missing = table.ways(a, b, c)?;
    missing.retain(|way| {
        !fault::tokens(actual).any(|token| token == way.amount.to_string().as_bytes())
    });

    if !missing.is_empty() {
        let amounts: Vec<String> = missing.iter().map(|way| way.amount.to_string()).collect();
        writeln!(out, "  missing   {}", amounts.join(" "))?;
    }
    if let Some(first) = extra.first() {
        writeln!(out, "  extra     {}", extra.join(" "))?;
        if first.parse::<u32>().is_ok_and(|amount| amount.to_string() == *first) {
            writeln!(out, "No sequence of pours leaves {first} in C with A empty.")?;
        }
    }
    match missing.iter().min_by_key(|way| way.steps.len()) {
        Some(way) => {
            let pours = counted(way.steps.len(), "pour");
            writeln!(out, "C holds {} with A empty after {pours}:", way.amount)?;
            explain::write_pours(out, jugs, &way.steps)?;
        }
        None if extra.is_empty() => {
            writeln!(
                out,
                "The amounts are right, but must be given once each, in ascending order."
            )?;
        }
        None => {}
    }
    Ok(())
}
