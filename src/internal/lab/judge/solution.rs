//! Runs a solution on one input.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, iter};

use crate::internal::lab::answers::{self, Answers};
use crate::internal::rows::Row;
use crate::internal::text::failure::Failure;
use tempfile::TempDir;

use super::command;
use super::fault::{self, Fault, MOST_OUTPUT, Problem};
use super::limits::TimeLimits;
use super::process::{Event, Process, trouble};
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
    pub fn start(
        &self,
        input: impl Iterator<Item = Vec<u8>> + Send + 'static,
        folder: Option<&Path>,
    ) -> Result<Process<'a>, Failure> {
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

    /// Runs the solution once, and returns what was wrong.
    pub fn check(&self, input: Row) -> Result<Option<Fault>, Failure> {
        let line = answers::input_line(input);
        let files = self.file_stem.map(|stem| Files::new(stem, &line)).transpose()?;
        let mut process = match &files {
            Some(files) => self.start(iter::empty(), Some(files.folder.path()))?,
            None => self.start(iter::once(line), None)?,
        };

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
        Ok(problem.map(|problem| process.into_fault(input, problem, output.unwrap_or_default())))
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
