//! Tells what the judge found, and what may lie behind a failure.

use std::borrow::Cow;
use std::io::Write;
use std::process::ExitStatus;

use indicatif::{HumanBytes, HumanCount};
use pourtable::common::error::CliError;
use pourtable::query::output::json;
use pourtable::table::text::{escape, join, pluralize};
use serde::Serialize;

use super::args::Judge;
use super::fault::{self, Fault, FaultKind, Outcome, SHOWN_BYTES};
use super::limits::{Limit, MEGABYTE, STACK_BYTES, Spent};
use super::trials::BUDGET;
use super::{command, proof, system};
use crate::answers::Answers;
use crate::problem::{Output, Text};

/// Writes the verdict, for people or as one JSON line.
pub fn write(
    out: &mut impl Write,
    Outcome { runs, fault, stopped_early }: &Outcome,
    answers: &Answers,
    args: &Judge,
) -> Result<(), CliError> {
    let Some(fault) = fault else { return write_pass(out, *runs, answers, args) };
    let expected = answers.output(&fault.input)?;
    let [shown_expected, shown_actual] = [&expected, &fault.actual].map(|output| {
        let output = &output[..output.len().min(SHOWN_BYTES)];
        if args.exact { output } else { output.trim_ascii() }
    });
    let cases = fault.input.iter().map(|case| answers.cases.numbers(case));
    if args.json {
        let [expected, actual, stderr] =
            [shown_expected, shown_actual, &fault.stderr.end].map(String::from_utf8_lossy);
        let input = cases.flatten().copied().collect();
        let failure = Some(JsonFailure { input, expected, actual, stopped_early: *stopped_early });
        let stderr = matches!(fault.kind, FaultKind::Crash(_)).then_some(stderr);
        let verdict = fault.kind.verdict();
        return Ok(json::write_line(out, &JsonVerdict { verdict, runs: *runs, failure, stderr })?);
    }

    let show = |output: &[u8]| match output {
        _ if args.exact => format!("\"{}\"", escape(output)),
        [] => "(nothing)".to_owned(),
        _ => escape(output),
    };
    writeln!(out, "{}", headline(fault.kind, *runs, args))?;
    writeln!(out, "  input     {}", join(cases.map(|numbers| join(numbers, " ")), "; "))?;
    writeln!(out, "  expected  {}", show(shown_expected))?;
    match fault.actual.len() > SHOWN_BYTES {
        true => writeln!(out, "  actual    {}...", show(&fault.actual[..100]))?,
        false => writeln!(out, "  actual    {}", show(shown_actual))?,
    }
    match fault.kind {
        FaultKind::Differs => proof::write_difference(out, fault, &expected, answers)?,
        FaultKind::TimeLimit(_) => writeln!(out, "  time      {}", times(fault.spent))?,
        FaultKind::MemoryLimit => {
            writeln!(out, "  memory    at least {} MB", fault.spent.memory.div_ceil(MEGABYTE))?;
        }
        _ => {}
    }
    for line in advice(fault, &expected, answers, args) {
        writeln!(out, "{line}")?;
    }
    if *stopped_early {
        writeln!(out, "The search for a smaller input stopped early, after {BUDGET} time limits.")?;
    }
    Ok(fault.stderr.write(out)?)
}

fn times(Spent { wall, cpu, .. }: Spent) -> String {
    let cpu = cpu.map_or("unknown".to_owned(), |cpu| format!("{:.2} s", cpu.as_secs_f64()));
    format!("CPU {cpu}, wall {:.2} s", wall.as_secs_f64())
}

#[derive(Serialize)]
struct JsonVerdict<'a> {
    verdict: &'static str,
    runs: u64,
    #[serde(flatten)]
    failure: Option<JsonFailure<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stderr: Option<Cow<'a, str>>,
}

#[derive(Serialize)]
struct JsonFailure<'a> {
    input: Vec<u32>,
    expected: Cow<'a, str>,
    actual: Cow<'a, str>,
    stopped_early: bool,
}

fn write_pass(
    out: &mut impl Write,
    runs: u64,
    answers: &Answers,
    args: &Judge,
) -> Result<(), CliError> {
    if args.json {
        let verdict = JsonVerdict { verdict: "passed", runs, failure: None, stderr: None };
        return Ok(json::write_line(out, &verdict)?);
    }
    let (cases, passed) = (answers.cases, HumanCount(runs));
    // Inputs of several cases are past counting, and so are those of large jugs.
    if !args.all && (cases.problem.text == Text::Counted || cases.has_large(&[cases.largest()])) {
        let max = HumanCount(cases.max.into());
        return Ok(writeln!(
            out,
            "Passed {passed} of the inputs up to {max}. The rest were not tried."
        )?);
    }
    let (total, max) = (HumanCount(cases.count()), cases.max);
    if runs == total.0 {
        writeln!(out, "Passed every input up to {max}: {passed} of {total}.")?;
    } else {
        writeln!(
            out,
            "Passed {passed} of the {total} inputs up to {max}. The rest were not tried."
        )?;
    }
    Ok(())
}

fn headline(kind: FaultKind, runs: u64, args: &Judge) -> String {
    let what = match kind {
        FaultKind::Differs => "Wrong answer".to_owned(),
        FaultKind::EndlessOutput => "Wrong answer: endless output, stopped after 1 MiB".to_owned(),
        FaultKind::NoOutputFile => {
            format!(
                "Wrong answer: no {}.out was written",
                escape(args.file_io.as_deref().unwrap_or_default().as_bytes())
            )
        }
        FaultKind::EndedEarly => {
            "Wrong answer: it exited, but --all needs a line for every row".to_owned()
        }
        FaultKind::Surplus => "Wrong answer: more output follows the last answer".to_owned(),
        FaultKind::Crash(status) => format!("Crash: {status}"),
        FaultKind::MemoryLimit => format!("Memory limit: over {} MB", args.memory_limit),
        FaultKind::TimeLimit(limit) => {
            let (time, clock) = match limit {
                Limit::Cpu(time) => (time, "CPU"),
                Limit::Wall(time) => (time, "wall"),
            };
            let state = if args.all { "no new answer" } else { "still running" };
            format!("Time limit: {state} after {} s of {clock} time", time.as_secs_f64())
        }
    };
    let place = match kind {
        _ if !args.all => {
            format!("The smallest failure found in {}", pluralize(runs as usize, "run"))
        }
        FaultKind::Crash(_) | FaultKind::TimeLimit(_) | FaultKind::MemoryLimit => {
            format!("Its output stops at row {runs}")
        }
        _ => format!("At row {runs}"),
    };
    format!("{what}. {place}:")
}

/// USACO's version of the jugs has this bound.
const MILK3_MAX: u32 = 20;

/// What Java, Python, Node.js, Ruby, Rust and others say when their stack is full.
const STACK_MESSAGES: [&str; 6] = [
    "StackOverflow",
    "RecursionError",
    "call stack size",
    "stack level too deep",
    "stack overflow",
    "stack-overflow",
];

/// One sentence or two for each thing worth knowing.
fn advice(fault: &Fault, expected: &[u8], answers: &Answers, args: &Judge) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    if fault.never_read {
        lines.push("The solution never read its standard input.".into());
        if command::may_be_compiled(&args.command[0]) {
            lines.push("If it does so only on BOJ, compile it with -DONLINE_JUDGE -DBOJ.".into());
        }
    } else if args.all && (fault.kind.is_limit() || matches!(fault.kind, FaultKind::Crash(_))) {
        lines.push("The cause may be a later row, unless it flushes after each answer.".into());
    }
    match fault.kind {
        FaultKind::Crash(status) => lines.extend(about_the_stack(fault, status)),
        FaultKind::TimeLimit(limit) => {
            if fault::is_right(&fault.actual, expected, args.exact) {
                lines.push("Its output was right, but it did not end in time.".into());
            }
            let flag = match limit {
                Limit::Cpu(_) => "--cpu-limit",
                Limit::Wall(_) => "--time-limit",
            };
            lines.push(format!("It was too slow again when run alone. {flag} raises the limit."));
        }
        FaultKind::MemoryLimit => lines.push("--memory-limit raises the limit.".into()),
        FaultKind::Differs if fault.input.len() > 1 => lines.push(
            "The failure takes several cases. Look for what is kept from one to the next, or for a missing line end."
                .into(),
        ),
        _ => {}
    }
    let is_milk3 =
        answers.cases.problem.output == Output::Amounts && args.file_io.as_deref() == Some("milk3");
    if is_milk3 && fault.input[0].iter().any(|&litres| litres > MILK3_MAX) {
        lines.push(format!(
            "milk3 has no number above {MILK3_MAX}. To judge only its inputs, add --max {MILK3_MAX}."
        ));
    }
    lines
}

fn about_the_stack(fault: &Fault, status: ExitStatus) -> Option<String> {
    if STACK_MESSAGES.iter().any(|message| fault.stderr.mentions(message)) {
        return Some(
            "It ran out of stack. If its recursion ends, raise the limit that its language sets."
                .into(),
        );
    }
    system::touched_bad_memory(status).then(|| match system::stack_size() {
        Some(bytes) if bytes < STACK_BYTES => format!(
            "The cause may be the stack: this system permits only {}, and online judges {}. \
             See `ulimit -Hs`.",
            HumanBytes(bytes),
            HumanBytes(STACK_BYTES)
        ),
        Some(bytes) => {
            format!("The cause may be a bad index, or a full stack of {}.", HumanBytes(bytes))
        }
        None => "The cause may be a bad index, or a full stack.".into(),
    })
}
