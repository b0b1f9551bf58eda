//! Runs a solution on one input.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, iter};

use pourtable::internal::cli::failure::Failure;
use pourtable::internal::lab::answers::{self, Answers};
use pourtable::internal::rows::Row;
use tempfile::TempDir;

use super::fault::{self, Fault, MOST_OUTPUT, Problem};
use super::options::Options;
use super::process::{Event, Process, trouble};
use super::system::Supervisor;

pub struct Solution<'a> {
    pub answers: Answers,
    pub time_limit: Duration,
    pub exact: bool,
    words: Vec<OsString>,
    file_stem: Option<&'a str>,
    supervisor: &'a Supervisor,
}

impl<'a> Solution<'a> {
    pub fn new(options: &'a Options, answers: Answers, supervisor: &'a Supervisor) -> Self {
        let file_stem = options.file_io.as_deref();
        let words =
            file_stem.map_or(options.command.clone(), |stem| anchored(&options.command, stem));
        let (time_limit, exact) = (options.time_limit, options.exact);
        Self { answers, time_limit, exact, words, file_stem, supervisor }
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

        let started = Instant::now();
        let mut stdout: Vec<u8> = Vec::new();
        let mishap = loop {
            match process.poll()? {
                Event::Output(bytes) => stdout.extend(bytes),
                Event::Ended(status) => {
                    break (!status.success()).then_some(Problem::Crash(status));
                }
                Event::Quiet => {}
            }
            if stdout.len() > MOST_OUTPUT || files.as_ref().is_some_and(Files::is_overflowing) {
                break Some(Problem::EndlessOutput);
            }
            if process.is_running() && started.elapsed() > self.time_limit {
                break Some(Problem::TimeLimit);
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
}

/// The fresh folder of a run with `--file-io`.
struct Files {
    folder: TempDir,
    output: PathBuf,
}

impl Files {
    fn new(stem: &str, input: &[u8]) -> Result<Self, Failure> {
        let folder = TempDir::with_prefix("pourtable-").map_err(trouble)?;
        let [input_path, output] = file_names(stem).map(|name| folder.path().join(name));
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

fn file_names(stem: &str) -> [String; 2] {
    ["in", "out"].map(|extension| format!("{stem}.{extension}"))
}

/// The command with each word that names a file here made absolute, so that it runs elsewhere.
fn anchored(words: &[OsString], stem: &str) -> Vec<OsString> {
    let is_own_file = |path: &Path| {
        file_names(stem).iter().any(|name| path.file_name() == Some(OsStr::new(name)))
    };
    let anchor = |(index, word): (usize, &OsString)| -> OsString {
        let path = Path::new(word);
        let is_bare = path.file_name() == Some(word);
        // A bare program name is for the PATH, whatever lies in this folder.
        let is_program = is_bare && index == 0;
        // A bare word that matches a folder is a path in `-cp build`, but not in `./solve jugs`.
        let follows_flag = index > 0 && words[index - 1].as_encoded_bytes().starts_with(b"-");
        let is_chance = is_bare && path.is_dir() && !follows_flag;
        let is_local = path.exists() && !is_program && !is_chance && !is_own_file(path);
        let absolute = is_local.then(|| path::absolute(path).ok()).flatten();
        absolute.map_or(word.clone(), PathBuf::into_os_string)
    };
    words.iter().enumerate().map(anchor).collect()
}
