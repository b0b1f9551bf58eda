//! Solutions, and the reasons why there are none, written for people.

use std::io::{self, Write};

use super::question::AnyStep;
use crate::internal::piles::common_factor;
use crate::internal::rows::Row;
use crate::jugs::goal::Goal;
use crate::jugs::rules;
use crate::step::{NAMES, Step};

/// A count with its noun, as in `1 move` and `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Writes an aligned table: the start, then each move and the state after it.
pub fn write_steps(
    out: &mut impl Write,
    start: impl AsRef<[u32]>,
    steps: &[impl AnyStep],
) -> io::Result<()> {
    let digits = |number: usize| number.checked_ilog10().unwrap_or(0) as usize + 1;
    let start = start.as_ref();
    let largest = steps.iter().flat_map(AnyStep::state).chain(start).max().unwrap_or(&0);
    let (counter, width) = (digits(steps.len()), digits(*largest as usize) + 2);
    let longest = steps.iter().map(|step| step.action().to_string().len()).max();
    let label = longest.unwrap_or(0).max("start".len());

    write!(out, "  {:counter$}  {:label$}", "", "")?;
    ('A'..).take(start.len()).try_for_each(|name| write!(out, "{name:>width$}"))?;
    let mut write_line = |number: &str, action: &str, state: &[u32]| {
        write!(out, "\n  {number:>counter$}  {action:<label$}")?;
        state.iter().try_for_each(|amount| write!(out, "{amount:>width$}"))
    };
    write_line("", "start", start)?;
    for (number, step) in (1_u32..).zip(steps) {
        write_line(&number.to_string(), &step.action().to_string(), step.state())?;
    }
    writeln!(out)
}

/// Like `write_steps`, for jugs of these capacities.
pub fn write_pours(out: &mut impl Write, capacities: Row, steps: &[Step]) -> io::Result<()> {
    write_steps(out, rules::start(capacities), steps)
}

/// Why these piles, which have no solution, have none.
pub fn why_not_stones([a, b, c]: Row) -> String {
    let (sum, divisor) = (a + b + c, common_factor([a, b, c]));
    match sum % 3 {
        0 => format!(
            "sum / gcd is {sum} / {divisor} = {}, which is not 3 times a power of two",
            sum / divisor
        ),
        _ => format!("the sum, {sum}, is not a multiple of 3"),
    }
}

/// Why a goal that these jugs do not reach is out of reach.
pub fn why_not_jugs(capacities: Row, goal: Goal) -> String {
    let water = capacities[2];
    let impossible = match goal {
        Goal::AnyJug(amount) => (amount > water)
            .then(|| format!("the goal does not fit, as no jug ever holds more than {water}")),
        Goal::State(wanted) => why_not_state(capacities, wanted),
    };
    impossible.unwrap_or_else(|| "no sequence of pours reaches the goal".to_owned())
}

/// Why an amount that two jugs and a tap do not measure cannot be measured.
pub fn why_not_tap([a, b]: [u32; 2], goal: u32) -> String {
    match a.max(b) {
        most if goal > most => format!("the goal does not fit, as no jug holds more than {most}"),
        _ => format!(
            "every amount is a multiple of {}, which divides both jugs",
            num_integer::gcd(a, b)
        ),
    }
}

fn why_not_state(capacities: Row, wanted: [Option<u32>; 3]) -> Option<String> {
    if let Some(jug) = (0..3).find(|&jug| wanted[jug] > Some(capacities[jug])) {
        let (name, capacity) = (NAMES[jug], capacities[jug]);
        return Some(format!("the goal does not fit, as {name} holds at most {capacity}"));
    }
    let water = capacities[2];
    let least: u32 = wanted.iter().flatten().sum();
    let most: u32 = (0..3).map(|jug| wanted[jug].unwrap_or(capacities[jug])).sum();
    let total = match (least, most) {
        _ if (least..=most).contains(&water) => return None,
        _ if least == most => least.to_string(),
        _ if least > water => format!("at least {least}"),
        _ => format!("at most {most}"),
    };
    Some(format!("the goal adds up to {total}, not to the {water} that C starts with"))
}
