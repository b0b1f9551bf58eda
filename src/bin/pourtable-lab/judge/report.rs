//! Tells what the judge found.

use std::borrow::Cow;
use std::io::Write;

use indicatif::HumanCount;
use pourtable::internal::cli::explain::counted;
use pourtable::internal::cli::failure::Failure;
use pourtable::internal::cli::json;
use pourtable::internal::escape::escaped;
use pourtable::internal::lab::answers::Answers;
use pourtable::internal::rows::Row;
use serde::Serialize;

use super::fault::{Outcome, Problem, SHOWN_BYTES};
use super::options::Options;
use super::proof;

const STDERR_LINES: usize = 20;

pub fn write(
    out: &mut impl Write,
    Outcome { runs, fault }: &Outcome,
    answers: &Answers,
    options: &Options,
) -> Result<(), Failure> {
    let Some(fault) = fault else { return write_pass(out, *runs, answers, options.json) };
    let expected = answers.line(fault.input)?;
    let [shown_expected, shown_actual] = [&expected, &fault.actual].map(|output| {
        let output = &output[..output.len().min(SHOWN_BYTES)];
        if options.exact { output } else { output.trim_ascii() }
    });
    if options.json {
        let [expected, actual, stderr] =
            [shown_expected, shown_actual, &fault.stderr].map(String::from_utf8_lossy);
        let failure = Some(JsonFailure { input: fault.input, expected, actual });
        let stderr = matches!(fault.problem, Problem::Crash(_)).then_some(stderr);
        let verdict = fault.problem.verdict();
        return Ok(json::write_line(out, &JsonVerdict { verdict, runs: *runs, failure, stderr })?);
    }

    let show = |output: &[u8]| match output {
        _ if options.exact => format!("\"{}\"", escaped(output)),
        [] => "(nothing)".to_owned(),
        _ => escaped(output),
    };
    let [a, b, c] = fault.input;
    writeln!(out, "{}", headline(fault.problem, *runs, options))?;
    writeln!(out, "  input     {a} {b} {c}")?;
    writeln!(out, "  expected  {}", show(shown_expected))?;
    match fault.actual.len() > SHOWN_BYTES {
        true => writeln!(out, "  actual    {}...", show(&fault.actual[..100]))?,
        false => writeln!(out, "  actual    {}", show(shown_actual))?,
    }
    if fault.problem == Problem::Differs {
        proof::write_difference(out, fault, &expected, answers)?;
    }
    if fault.never_read {
        writeln!(out, "The solution never read its standard input.")?;
    } else if options.all && matches!(fault.problem, Problem::Crash(_) | Problem::TimeLimit) {
        writeln!(out, "The cause may be a later row, unless it flushes after each answer.")?;
    }
    if !fault.stderr.trim_ascii().is_empty() {
        writeln!(out, "Its standard error ends with:")?;
        let lines: Vec<&[u8]> =
            fault.stderr.trim_ascii_end().split(|&byte| byte == b'\n').collect();
        for line in &lines[lines.len().saturating_sub(STDERR_LINES)..] {
            writeln!(out, "{}", format!("  {}", escaped(line)).trim_end())?;
        }
    }
    Ok(())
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

fn headline(problem: Problem, runs: u64, options: &Options) -> String {
    let seconds = options.time_limit.as_secs_f64();
    let what = match problem {
        Problem::Differs => "Wrong answer".to_owned(),
        Problem::EndlessOutput => "Wrong answer: endless output, stopped after 1 MiB".to_owned(),
        Problem::NoOutputFile => {
            format!(
                "Wrong answer: no {}.out was written",
                options.file_io.as_deref().unwrap_or_default()
            )
        }
        Problem::EndedEarly => {
            "Wrong answer: it exited, but --all needs a line for every row".to_owned()
        }
        Problem::Surplus => "Wrong answer: more output follows the last answer".to_owned(),
        Problem::Crash(status) => format!("Crash: {status}"),
        Problem::TimeLimit if options.all => format!("Time limit: silent for {seconds} s"),
        Problem::TimeLimit => format!("Time limit: still running after {seconds} s"),
    };
    let place = match problem {
        _ if !options.all => {
            format!("The smallest failure found in {}", counted(runs as usize, "run"))
        }
        Problem::Crash(_) | Problem::TimeLimit => format!("Its output stops at row {runs}"),
        _ => format!("At row {runs}"),
    };
    format!("{what}. {place}:")
}
