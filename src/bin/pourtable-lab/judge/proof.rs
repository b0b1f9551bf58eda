//! Shows how a wrong answer differs from the right one, and why the right one is right.

use std::collections::BTreeSet;
use std::io::{self, Write};

use pourtable::common::error::CliError;
use pourtable::common::progress;
use pourtable::common::puzzle::Puzzle;
use pourtable::common::question::{Query, Row};
use pourtable::common::solver::Solver;
use pourtable::common::unsolvable::why_not;
use pourtable::query::output::steps::write_steps;
use pourtable::table::format::Kind;
use pourtable::table::text::{escape, join, pluralize};
use pourtable::{Goal, Jug, JugsTable, Move};

use super::fault::{self, Fault, SHOWN_BYTES};
use crate::answers::Answers;
use crate::problem::Output;
use crate::solver::AnySolver;

pub fn write_difference(
    out: &mut impl Write,
    Fault { input, actual, .. }: &Fault,
    expected: &[u8],
    answers: &Answers,
) -> Result<(), CliError> {
    if fault::is_right(actual, expected, false) {
        let same = actual.iter().zip(expected).take_while(|(ours, theirs)| ours == theirs).count();
        let [wanted, found] = [expected, actual].map(|output| match output.get(same) {
            None => "the end".to_owned(),
            Some(b' ') => "a space".to_owned(),
            Some(&byte) => format!("\"{}\"", escape(&[byte])),
        });
        let byte = same + 1;
        writeln!(out, "Only whitespace differs: byte {byte} is {found}, where {wanted} belongs.")?;
        return Ok(());
    }
    let mut given = fault::tokens(actual);
    let wrong = fault::tokens(expected).position(|right| given.next() != Some(right));
    let (index, case @ [a, b, c, _]) = match (&input[..], wrong) {
        (&[case], _) => (0, case),
        (_, Some(index)) => (index, input[index]),
        (_, None) => return Ok(writeln!(out, "More output follows the last answer.")?),
    };
    if input.len() > 1 {
        let numbers = join(answers.cases.numbers(&case), " ");
        writeln!(out, "The first wrong answer is that of case {}, which is {numbers}.", index + 1)?;
    }
    match answers.cases.problem.output {
        Output::Amounts => prove_amounts(out, answers.solver.jugs()?, [a, b, c], actual),
        _ => prove_moves(out, &answers.solver, &answers.question(case).puzzle()),
    }
}

/// Writes a solution or, if it is long, its two ends and the command that prints it all.
fn write_ends(out: &mut impl Write, puzzle: &Puzzle, solution: &[Move]) -> io::Result<()> {
    const SHOWN: usize = 10;
    if solution.len() <= 4 * SHOWN {
        return write_steps(out, puzzle, solution);
    }
    let mut table: Vec<u8> = Vec::new();
    write_steps(&mut table, puzzle, solution)?;
    let lines: Vec<&[u8]> = table.split_inclusive(|&byte| byte == b'\n').collect();
    // The headings and the start come before the first move.
    out.write_all(&lines[..2 + SHOWN].concat())?;
    writeln!(out, "  ...")?;
    out.write_all(&lines[lines.len() - SHOWN..].concat())?;
    writeln!(out, "`{}` prints every move.", puzzle.solve_command())
}

fn prove_moves(out: &mut impl Write, solver: &Solver<'_>, puzzle: &Puzzle) -> Result<(), CliError> {
    match (AnySolver { table: *solver, progress: progress::bar }).solve(puzzle)? {
        Some(solution) => {
            let deed = match puzzle.kind {
                Kind::Stones => "The piles can be made equal",
                _ => "The goal can be reached",
            };
            writeln!(out, "{deed} in {}, and no fewer:", pluralize(solution.len(), "move"))?;
            write_ends(out, puzzle, &solution)?;
        }
        None => writeln!(out, "There is no solution: {}.", why_not(puzzle))?,
    }
    Ok(())
}

fn prove_amounts(
    out: &mut impl Write,
    table: &JugsTable<'_>,
    jugs @ [a, b, c]: Row,
    actual: &[u8],
) -> Result<(), CliError> {
    let given: Vec<String> =
        fault::tokens(&actual[..actual.len().min(SHOWN_BYTES)]).map(escape).collect();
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
            let moves: Vec<Move> = way.steps.iter().map(|step| step.action).collect();
            let pours = pluralize(way.steps.len(), "pour");
            writeln!(out, "C holds {} with A empty after {pours}:", way.amount)?;
            let goal = Goal::State([Some(0), None, Some(way.amount)]);
            write_ends(out, &Query::Jugs(Jug::C, goal).puzzle(jugs), &moves)?;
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
