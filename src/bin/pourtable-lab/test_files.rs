//! `pourtable-lab tests`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use pourtable::internal::cli::explain::counted;
use pourtable::internal::cli::failure::{Failure, say};
use pourtable::internal::lab::{answers, selection};

use crate::scope::{Scope, count_parser};

/// Write the inputs that tell most, and their answers, as numbered pairs of files
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-lab tests stones --out test
  pourtable-lab tests jugs --out secret --count 30 --max 20 --answer-ext ans")]
pub struct Tests {
    #[command(flatten)]
    scope: Scope,
    /// The folder to write to. No file in it is overwritten
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The number of pairs
    #[arg(long, value_name = "N", default_value = "100", value_parser = count_parser())]
    count: usize,
    /// The same seed gives the same files
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// The extension of the answers
    #[arg(long, value_name = "EXT", default_value = "out", value_parser = ["out", "ans"])]
    answer_ext: String,
}

impl Tests {
    pub fn run(self) -> Result<(), Failure> {
        let answers = self.scope.answers()?;
        let (count, available) = (self.count, answers.input_count());
        if count as u64 > available {
            return Err(Failure::Usage(format!(
                "{count} tests were asked for, but there are only {available} inputs up to {}: \
                 lower --count",
                answers.max
            )));
        }
        let mut paths = (1..=count).flat_map(|number| self.paths(number));
        if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
            return Err(Failure::Usage(format!(
                "{} exists already, so nothing was written: choose another --out",
                taken.display()
            )));
        }

        fs::create_dir_all(&self.out).map_err(|error| Failure::in_file(&self.out, error))?;
        for (number, input) in (1..).zip(selection::select(&answers, count, self.seed)?.inputs) {
            let [input_path, answer_path] = self.paths(number);
            write_new(&input_path, &answers::input_line(input))?;
            write_new(&answer_path, &answers.line(input)?)?;
        }
        say(format_args!("{}: {}", self.out.display(), counted(count, "test")));
        Ok(())
    }

    fn paths(&self, number: usize) -> [PathBuf; 2] {
        let width = self.count.to_string().len().max(3);
        ["in", &self.answer_ext]
            .map(|extension| self.out.join(format!("{number:0width$}.{extension}")))
    }
}

fn write_new(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let mut file = File::create_new(path).map_err(|error| Failure::in_file(path, error))?;
    file.write_all(bytes).map_err(|error| {
        // Half an answer would fail right solutions.
        let _ = fs::remove_file(path);
        Failure::in_file(path, error)
    })
}
