//! Runs a solution on one input.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

use pourtable::common::error::CliError;
use tempfile::TempDir;

use super::args::Judge;
use super::command::{self, judge_error};
use super::fault::{self, FaultKind, MAX_OUTPUT, Run};
use super::limits::{MEGABYTE, TimeLimits};
use super::process::{Event, Process};
use super::stdin::Stdin;
use super::system::Supervisor;
use crate::answers::Answers;
use crate::problem::Case;

pub struct Solution<'a> {
    pub answers: Answers<'a>,
    limits: TimeLimits,
    memory_limit: u64,
    pub exact: bool,
    words: Vec<OsString>,
    file_stem: Option<&'a str>,
    supervisor: &'a Supervisor<'a>,
}

impl<'a> Solution<'a> {
    pub fn new(args: &'a Judge, answers: Answers<'a>, supervisor: &'a Supervisor) -> Self {
        Self {
            answers,
            limits: TimeLimits::new(
                args.cpu_limit,
                args.time_limit,
                command::longer_time(&args.command[0]),
            ),
            memory_limit: u64::from(args.memory_limit) * MEGABYTE,
            exact: args.exact,
            words: command::words(args),
            file_stem: args.file_io.as_deref(),
            supervisor,
        }
    }

    /// Starts the solution, in `folder` if one is given.
    pub fn start(&self, stdin: Stdin, folder: Option<&Path>) -> Result<Process<'a>, CliError> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(folder) = folder {
            command.current_dir(folder).envs(command::absolute_variables());
        }
        Process::start(command, stdin, self.supervisor)
    }

    /// Runs the solution once.
    pub fn check(&self, input: &[Case]) -> Result<Run, CliError> {
        let text = self.answers.cases.text(input);
        let files = self.file_stem.map(|stem| Files::new(stem, &text)).transpose()?;
        let stdin = Stdin::file(if files.is_some() { &[] } else { &text }).map_err(judge_error)?;
        let mut process = self.start(stdin, files.as_ref().map(|files| files.folder.path()))?;

        let mut stdout: Vec<u8> = Vec::new();
        let early_fault = loop {
            match process.poll()? {
                Event::Output(bytes) if files.is_none() => stdout.extend(bytes),
                Event::Output(_) | Event::Quiet => {}
                Event::Ended(status) => {
                    let crash = (!status.success()).then_some(FaultKind::Crash(status));
                    break self.broken_limit(&process).or(crash);
                }
            }
            if stdout.len() > MAX_OUTPUT || files.as_ref().is_some_and(Files::is_overflowing) {
                break Some(FaultKind::EndlessOutput);
            }
            // After its exit, the rest of its output is still wanted.
            if process.is_running()
                && let Some(kind) = self.broken_limit(&process)
            {
                break Some(kind);
            }
        };

        let output = files.as_ref().map_or(Some(stdout), Files::output);
        let expected = self.answers.output(input)?;
        let kind = early_fault.or(match &output {
            None => Some(FaultKind::NoOutputFile),
            Some(output) if output.len() > MAX_OUTPUT => Some(FaultKind::EndlessOutput),
            Some(output) if fault::is_right(output, &expected, self.exact) => None,
            Some(_) => Some(FaultKind::Differs),
        });
        let (cost, output) = (self.limits.share_of(process.spent()), output.unwrap_or_default());
        Ok(Run { cost, fault: kind.map(|kind| process.into_fault(input.into(), kind, output)) })
    }

    /// The limit that the process has passed, if any.
    pub fn broken_limit(&self, process: &Process<'_>) -> Option<FaultKind> {
        let spent = process.spent();
        let memory = (spent.memory > self.memory_limit).then_some(FaultKind::MemoryLimit);
        memory.or(self.limits.broken_by(spent).map(FaultKind::TimeLimit))
    }
}

/// The fresh folder of a run with `--file-io`.
struct Files {
    folder: TempDir,
    output: PathBuf,
}

impl Files {
    fn new(stem: &str, input: &[u8]) -> Result<Self, CliError> {
        let folder = TempDir::with_prefix("pourtable-").map_err(judge_error)?;
        let [input_path, output] = command::file_names(stem).map(|name| folder.path().join(name));
        fs::write(input_path, input).map_err(judge_error)?;
        Ok(Self { folder, output })
    }

    fn is_overflowing(&self) -> bool {
        self.output.metadata().is_ok_and(|metadata| metadata.len() > MAX_OUTPUT as u64)
    }

    fn output(&self) -> Option<Vec<u8>> {
        let mut bytes: Vec<u8> = Vec::new();
        // Opening a named pipe would never return.
        let file = self.output.is_file().then(|| File::open(&self.output))?.ok()?;
        file.take(MAX_OUTPUT as u64 + 1).read_to_end(&mut bytes).ok().map(|_| bytes)
    }
}
