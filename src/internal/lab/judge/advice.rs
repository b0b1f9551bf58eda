//! Tells what may lie behind a failure, and which flag bears on it.

use std::process::ExitStatus;

use crate::container::Kind;
use crate::internal::lab::answers::Answers;
use indicatif::HumanBytes;

use super::fault::{self, Fault, Problem};
use super::limits::{Limit, STACK_BYTES};
use super::settings::Settings;
use super::system::{job, stack};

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
pub fn lines(
    fault: &Fault,
    expected: &[u8],
    answers: &Answers,
    settings: &Settings,
) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    if fault.never_read {
        lines.push("The solution never read its standard input.".into());
    } else if settings.is_stream()
        && matches!(fault.problem, Problem::Crash(_) | Problem::TimeLimit(_))
    {
        lines.push("The cause may be a later row, unless it flushes after each answer.".into());
    }
    match fault.problem {
        Problem::Crash(status) => lines.extend(about_the_stack(fault, status)),
        Problem::TimeLimit(limit) => {
            if fault::is_right(&fault.actual, expected, settings.exact) {
                lines.push("Its output was right, but it did not end in time.".into());
            }
            let flag = match limit {
                Limit::Cpu(_) => "--cpu-limit",
                Limit::Wall(_) => "--time-limit",
            };
            lines.push(format!("It was too slow again when run alone. {flag} raises the limit."));
        }
        _ => {}
    }
    let is_milk3 = answers.kind == Kind::Jugs && settings.file_io.as_deref() == Some("milk3");
    if is_milk3 && fault.input.iter().any(|&litres| litres > MILK3_MAX) {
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
    job::touched_bad_memory(status).then(|| match stack::size() {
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
