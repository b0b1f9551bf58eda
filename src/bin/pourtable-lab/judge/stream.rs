//! `judge --all`: every input through one process. They go smallest first, so the first failure
//! is the smallest.

use std::iter::{self, Peekable};
use std::mem;

use pourtable::common::error::CliError;
use pourtable::common::progress;

use super::command::judge_error;
use super::fault::{self, FaultKind, MAX_OUTPUT, Outcome};
use super::process::Event;
use super::solution::Solution;
use super::stdin::Stdin;
use crate::cases::Cases;
use crate::problem::Case;

const ROWS_PER_WRITE: usize = 4096;
/// The most times that the stream is repeated after a doubtful failure.
const REPEATS: usize = 4;

pub fn judge(solution: &Solution<'_>) -> Result<Outcome, CliError> {
    let mut outcome = run(solution)?;
    for _ in 0..REPEATS {
        if !outcome.fault.as_ref().is_some_and(|fault| fault.kind.needs_repeating()) {
            break;
        }
        // A run that was only held up will hardly stop at the same row again.
        if mem::replace(&mut outcome, run(solution)?).runs == outcome.runs {
            break;
        }
    }
    Ok(outcome)
}

fn run(solution: &Solution<'_>) -> Result<Outcome, CliError> {
    let (cases, total) = (solution.answers.cases, solution.answers.cases.count());
    let advance = progress::bar("judging", total);
    let mut process = solution.start(Stdin::pipe(input_text(cases)).map_err(judge_error)?, None)?;
    let inputs = cases.smallest_first().peekable();
    let mut checker =
        Checker { solution, inputs, passed: 0, line: Vec::new(), expected: Vec::new() };

    let kind = loop {
        match process.poll()? {
            Event::Output(bytes) => {
                let before = checker.passed;
                if let Some(kind) = checker.take(&bytes)? {
                    break Some(kind);
                }
                advance(checker.passed - before);
                // Only an answer earns more time. Other output could trickle for ever.
                if checker.passed > before {
                    process.restart_clock();
                }
            }
            Event::Ended(_) if solution.broken_limit(&process) == Some(FaultKind::MemoryLimit) => {
                break Some(FaultKind::MemoryLimit);
            }
            Event::Ended(status) if status.success() => break checker.finish()?,
            Event::Ended(status) => break Some(FaultKind::Crash(status)),
            Event::Quiet => {}
        }
        if process.is_running()
            && let Some(kind) = solution.broken_limit(&process)
        {
            break Some(kind);
        }
    };

    let input = checker.inputs.next().unwrap_or(cases.largest());
    let mut actual = checker.line;
    if checker.passed == total {
        // Whatever went wrong came after the last answer, which was right.
        actual.splice(..0, checker.expected);
    }
    let fault = kind.map(|kind| process.into_fault([input].into(), kind, actual));
    Ok(Outcome { runs: total.min(checker.passed + 1), fault, stopped_early: false })
}

fn input_text(cases: Cases) -> impl Iterator<Item = Vec<u8>> + Send {
    let mut inputs = cases.smallest_first();
    iter::from_fn(move || {
        let mut text: Vec<u8> = Vec::new();
        inputs.by_ref().take(ROWS_PER_WRITE).for_each(|input| cases.push_text(&[input], &mut text));
        (!text.is_empty()).then_some(text)
    })
}

/// Compares each line of output with the answer to the next input.
struct Checker<'a, I: Iterator<Item = Case>> {
    solution: &'a Solution<'a>,
    inputs: Peekable<I>,
    passed: u64,
    /// The output since the last right line.
    line: Vec<u8>,
    expected: Vec<u8>,
}

impl<I: Iterator<Item = Case>> Checker<'_, I> {
    fn take(&mut self, output: &[u8]) -> Result<Option<FaultKind>, CliError> {
        for piece in output.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend_from_slice(piece);
            if self.line.len() > MAX_OUTPUT {
                return Ok(Some(FaultKind::EndlessOutput));
            }
            if self.inputs.peek().is_none() {
                if !fault::is_right(piece, b"", self.solution.exact) {
                    return Ok(Some(FaultKind::Surplus));
                }
            } else if piece.ends_with(b"\n") && !self.check_line()? {
                return Ok(Some(FaultKind::Differs));
            }
        }
        Ok(None)
    }

    fn finish(&mut self) -> Result<Option<FaultKind>, CliError> {
        // The last line may lack its end.
        if !self.line.is_empty() && !self.check_line()? {
            return Ok(Some(FaultKind::Differs));
        }
        Ok(self.inputs.peek().map(|_| FaultKind::EndedEarly))
    }

    /// Moves on to the next input if the line is right.
    fn check_line(&mut self) -> Result<bool, CliError> {
        let Some(&input) = self.inputs.peek() else { return Ok(true) };
        self.expected.clear();
        self.solution.answers.push_line(input, &mut self.expected)?;
        let is_right = fault::is_right(&self.line, &self.expected, self.solution.exact);
        if is_right {
            self.inputs.next();
            self.passed += 1;
            self.line.clear();
        }
        Ok(is_right)
    }
}
