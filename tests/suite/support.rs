//! Running the programs, and making inputs.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

use pourtable::common::progress::NO_PROGRESS;
use pourtable::generate;
use pourtable::table::format::Kind;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

pub const QUERY: &str = env!("CARGO_BIN_EXE_pourtable");

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn program_folder() -> &'static Path {
    Path::new(QUERY).parent().unwrap()
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.stdout
    }

    /// Checks the exit code, and that the message has each of these parts.
    #[track_caller]
    pub fn refused(self, code: i32, parts: &[&str]) -> Self {
        assert_eq!(self.code, Some(code), "{self:?}");
        assert!(parts.iter().all(|part| self.stderr.contains(part)), "{parts:?} not in {self:?}");
        self
    }

    pub fn json_lines(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// An empty folder to run the programs in.
pub struct Place(TempDir);

impl Place {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// One of the programs, with its arguments between spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split(' ');
        let mut command = Command::new(program_folder().join(words.next().unwrap()));
        command.args(words).current_dir(self.0.path());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.feed(line, "")
    }

    pub fn feed(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        finish(&mut self.command(line), input.as_ref())
    }

    /// Runs a script that has the programs on its PATH.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Ran {
        let path = format!("{}:{}", program_folder().display(), std::env::var("PATH").unwrap());
        finish(
            Command::new("sh").args(["-c", script]).env("PATH", path).current_dir(self.0.path()),
            b"",
        )
    }
}

pub fn finish(command: &mut Command, input: &[u8]) -> Ran {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // A program may stop reading at an error.
        scope.spawn(move || _ = stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Ran { code: output.status.code(), stdout, stderr }
}

/// A version 1 jugs table up to 20, as a release wrote it. Never regenerate it.
pub const JUGS_V1: &[u8] = include_bytes!("../v1/jugs.ptb");

pub fn build(puzzle: Kind, max: u32) -> Vec<u8> {
    generate::build(puzzle, max, NO_PROGRESS).unwrap().file
}

pub fn seeded(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn cube(max: u32) -> impl Iterator<Item = [u32; 3]> {
    (1..=max).flat_map(move |a| (1..=max).flat_map(move |b| (1..=max).map(move |c| [a, b, c])))
}

pub fn random_rows(max: u32) -> impl Iterator<Item = [u32; 3]> {
    let mut random = seeded(max.into());
    std::iter::repeat_with(move || [(); 3].map(|()| random.random_range(1..=max)))
}

pub fn spaced(numbers: impl IntoIterator<Item = u32>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}
