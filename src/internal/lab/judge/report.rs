//! Tells what the judge found.

use std::borrow::Cow;
use std::io::Write;

use crate::internal::lab::answers::Answers;
use crate::internal::rows::Row;
use crate::internal::text::failure::Failure;
use crate::internal::text::json;
use crate::internal::words::escape::escaped;
use crate::internal::words::phrase::counted;
use indicatif::HumanCount;
use serde::Serialize;

use super::advice;
use super::fault::{Outcome, Problem, SHOWN_BYTES};
use super::limits::{Limit, Spent};
use super::proof;
use super::settings::Settings;
use super::trials::BUDGET;

/// Writes the verdict, for people or as one JSON line.
pub fn write(
    out: &mut impl Write,
    Outcome { runs, fault, stopped_early }: &Outcome,
    answers: &Answers,
    settings: &Settings,
    as_json: bool,
) -> Result<(), Failure> {
    let Some(fault) = fault else { return write_pass(out, *runs, answers, as_json) };
    let expected = answers.line(fault.input)?;
    let [shown_expected, shown_actual] = [&expected, &fault.actual].map(|output| {
        let output = &output[..output.len().min(SHOWN_BYTES)];
        if settings.exact { output } else { output.trim_ascii() }
    });
    if as_json {
        let [expected, actual, stderr] =
            [shown_expected, shown_actual, &fault.stderr.end].map(String::from_utf8_lossy);
        let failure = Some(JsonFailure {
            input: fault.input,
            expected,
            actual,
            stopped_early: *stopped_early,
        });
        let stderr = matches!(fault.problem, Problem::Crash(_)).then_some(stderr);
        let verdict = fault.problem.verdict();
        return Ok(json::write_line(out, &JsonVerdict { verdict, runs: *runs, failure, stderr })?);
    }

    let show = |output: &[u8]| match output {
        _ if settings.exact => format!("\"{}\"", escaped(output)),
        [] => "(nothing)".to_owned(),
        _ => escaped(output),
    };
    let [a, b, c] = fault.input;
    writeln!(out, "{}", headline(fault.problem, *runs, settings))?;
    writeln!(out, "  input     {a} {b} {c}")?;
    writeln!(out, "  expected  {}", show(shown_expected))?;
    match fault.actual.len() > SHOWN_BYTES {
        true => writeln!(out, "  actual    {}...", show(&fault.actual[..100]))?,
        false => writeln!(out, "  actual    {}", show(shown_actual))?,
    }
    match fault.problem {
        Problem::Differs => proof::write_difference(out, fault, &expected, answers)?,
        Problem::TimeLimit(_) => writeln!(out, "  time      {}", times(fault.spent))?,
        _ => {}
    }
    for line in advice::lines(fault, &expected, answers, settings) {
        writeln!(out, "{line}")?;
    }
    if *stopped_early {
        writeln!(out, "The search for a smaller input stopped early, after {BUDGET} time limits.")?;
    }
    Ok(fault.stderr.write(out)?)
}

fn times(Spent { wall, cpu }: Spent) -> String {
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
    input: Row,
    expected: Cow<'a, str>,
    actual: Cow<'a, str>,
    stopped_early: bool,
}

fn write_pass(
    out: &mut impl Write,
    runs: u64,
    answers: &Answers,
    as_json: bool,
) -> Result<(), Failure> {
    let (passed, total, max) = (HumanCount(runs), HumanCount(answers.input_count()), answers.max);
    if as_json {
        json::write_line(
            out,
            &JsonVerdict { verdict: "passed", runs, failure: None, stderr: None },
        )?;
    } else if runs == total.0 {
        writeln!(out, "Passed every input up to {max}: {passed} of {total}.")?;
    } else {
        writeln!(
            out,
            "Passed {passed} of the {total} inputs up to {max}. The rest were not tried."
        )?;
    }
    Ok(())
}

fn headline(problem: Problem, runs: u64, settings: &Settings) -> String {
    let what = match problem {
        Problem::Differs => "Wrong answer".to_owned(),
        Problem::EndlessOutput => "Wrong answer: endless output, stopped after 1 MiB".to_owned(),
        Problem::NoOutputFile => {
            format!(
                "Wrong answer: no {}.out was written",
                escaped(settings.file_io.as_deref().unwrap_or_default().as_bytes())
            )
        }
        Problem::EndedEarly => {
            "Wrong answer: it exited, but --all needs a line for every row".to_owned()
        }
        Problem::Surplus => "Wrong answer: more output follows the last answer".to_owned(),
        Problem::Crash(status) => format!("Crash: {status}"),
        Problem::TimeLimit(limit) => {
            let (time, clock) = match limit {
                Limit::Cpu(time) => (time, "CPU"),
                Limit::Wall(time) => (time, "wall"),
            };
            let state = if settings.is_stream() { "no new answer" } else { "still running" };
            format!("Time limit: {state} after {} s of {clock} time", time.as_secs_f64())
        }
    };
    let place = match problem {
        _ if !settings.is_stream() => {
            format!("The smallest failure found in {}", counted(runs as usize, "run"))
        }
        Problem::Crash(_) | Problem::TimeLimit(_) => format!("Its output stops at row {runs}"),
        _ => format!("At row {runs}"),
    };
    format!("{what}. {place}:")
}
