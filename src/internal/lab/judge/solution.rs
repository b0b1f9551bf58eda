//! Runs a solution on one input.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::internal::lab::answers::{self, Answers};
use crate::internal::rows::Row;
use crate::internal::text::failure::Failure;
use tempfile::TempDir;

use super::cannot_run::trouble;
use super::command;
use super::fault::{self, MOST_OUTPUT, Problem, Run};
use super::input::Input;
use super::limits::TimeLimits;
use super::process::{Event, Process};
use super::settings::Settings;
use super::system::supervisor::Supervisor;

pub struct Solution<'a> {
    pub answers: Answers<'a>,
    limits: TimeLimits,
    pub exact: bool,
    words: Vec<OsString>,
    file_stem: Option<&'a str>,
    supervisor: &'a Supervisor<'a>,
}

impl<'a> Solution<'a> {
    pub fn new(settings: &'a Settings, answers: Answers<'a>, supervisor: &'a Supervisor) -> Self {
        Self {
            answers,
            limits: TimeLimits::new(settings.cpu_limit, settings.time_limit),
            exact: settings.exact,
            words: command::words(settings),
            file_stem: settings.file_io.as_deref(),
            supervisor,
        }
    }

    /// Starts the solution, in `folder` if one is given.
    pub fn start(&self, input: Input, folder: Option<&Path>) -> Result<Process<'a>, Failure> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        if let Some(folder) = folder {
            command.current_dir(folder);
            // `java Main` looks in the current folder, without naming it.
            if env::var_os("CLASSPATH").is_none() {
                command.env("CLASSPATH", env::current_dir().map_err(trouble)?);
            }
        }
        Process::start(command, input, self.supervisor)
    }

    /// Runs the solution once.
    pub fn check(&self, input: Row) -> Result<Run, Failure> {
        let line = answers::input_line(input);
        let files = self.file_stem.map(|stem| Files::new(stem, &line)).transpose()?;
        let stdin = Input::file(if files.is_some() { &[] } else { &line }).map_err(trouble)?;
        let mut process = self.start(stdin, files.as_ref().map(|files| files.folder.path()))?;

        let mut stdout: Vec<u8> = Vec::new();
        let mishap = loop {
            match process.poll()? {
                Event::Output(bytes) if files.is_none() => stdout.extend(bytes),
                Event::Output(_) | Event::Quiet => {}
                Event::Ended(status) => {
                    let crash = (!status.success()).then_some(Problem::Crash(status));
                    break self.time_limit(&process).or(crash);
                }
            }
            if stdout.len() > MOST_OUTPUT || files.as_ref().is_some_and(Files::is_overflowing) {
                break Some(Problem::EndlessOutput);
            }
            // After its exit, the rest of its output is still wanted.
            if process.is_running()
                && let Some(problem) = self.time_limit(&process)
            {
                break Some(problem);
            }
        };

        let output = files.as_ref().map_or(Some(stdout), Files::output);
        let expected = self.answers.line(input)?;
        let problem = mishap.or(match &output {
            None => Some(Problem::NoOutputFile),
            Some(output) if output.len() > MOST_OUTPUT => Some(Problem::EndlessOutput),
            Some(output) if fault::is_right(output, &expected, self.exact) => None,
            Some(_) => Some(Problem::Differs),
        });
        let (cost, output) = (self.limits.share_of(process.spent()), output.unwrap_or_default());
        Ok(Run { cost, fault: problem.map(|problem| process.into_fault(input, problem, output)) })
    }

    /// The limit that the process has passed, if any.
    pub fn time_limit(&self, process: &Process<'_>) -> Option<Problem> {
        self.limits.broken_by(process.spent()).map(Problem::TimeLimit)
    }
}

/// The fresh folder of a run with `--file-io`.
struct Files {
    folder: TempDir,
    output: PathBuf,
}

impl Files {
    fn new(stem: &str, input: &[u8]) -> Result<Self, Failure> {
        let folder = TempDir::with_prefix("pourtable-").map_err(trouble)?;
        let [input_path, output] = command::file_names(stem).map(|name| folder.path().join(name));
        fs::write(input_path, input).map_err(trouble)?;
        Ok(Self { folder, output })
    }

    fn is_overflowing(&self) -> bool {
        self.output.metadata().is_ok_and(|metadata| metadata.len() > MOST_OUTPUT as u64)
    }

    fn output(&self) -> Option<Vec<u8>> {
        let mut bytes: Vec<u8> = Vec::new();
        // Opening a named pipe would never return.
        let file = self.output.is_file().then(|| File::open(&self.output))?.ok()?;
        file.take(MOST_OUTPUT as u64 + 1).read_to_end(&mut bytes).ok().map(|_| bytes)
    }
}
