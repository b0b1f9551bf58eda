//! `pourtable-lab tests`: writes the judge's selection as pairs of files, whole or not at all.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use pourtable::common::error::{CliError, escape_path, print_error};
use pourtable::table::text::pluralize;

use crate::answers::{Answers, ProblemArgs};
use crate::judge::system::Signals;
use crate::scope::count_parser;
use crate::selection;

/// The endings that an answer's file may have.
const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];
const MIN_DIGITS: usize = 3;

/// Write the judge's inputs and their answers as numbered pairs of files
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  pourtable-lab tests stones --out test
  pourtable-lab tests tap --moves --in total --out test
  pourtable-lab tests jugs --out secret --count 30 --max 20 --answer-ext ans")]
pub struct Tests {
    #[command(flatten)]
    problem: ProblemArgs,
    /// The folder to write to. It must hold no set of tests yet
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The number of pairs
    #[arg(long, value_name = "N", default_value = "100", value_parser = count_parser())]
    count: usize,
    /// The same seed gives the same files
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
    /// The extension of the answers
    #[arg(long, value_name = "EXT", default_value = "out", value_parser = ANSWER_EXTENSIONS)]
    answer_ext: String,
}

impl Tests {
    pub fn run(self) -> Result<(), CliError> {
        self.problem.with(false, |answers| self.write(&answers))?;
        print_error(format_args!("{}: {}", escape_path(&self.out), pluralize(self.count, "test")));
        Ok(())
    }

    /// Writes the pairs into a folder that has none.
    fn write(&self, answers: &Answers<'_>) -> Result<(), CliError> {
        let (folder, count) = (&self.out, self.count);
        let inputs = selection::select(answers, count, 0, self.seed)?.inputs;
        if inputs.len() < count {
            return Err(CliError::Usage(format!(
                "{count} tests were asked for, but there are only {} inputs up to {}: lower --count",
                inputs.len(),
                answers.cases.max
            )));
        }
        if let Some(taken) = first_test_file(folder)? {
            return Err(CliError::Usage(format!(
                "{} exists already, so nothing was written: choose another --out",
                escape_path(&taken)
            )));
        }

        let width = count.to_string().len().max(MIN_DIGITS);
        Signals::hold(|signals| {
            let mut set = PartialSet::in_folder(folder)?;
            for (number, input) in (1..).zip(inputs) {
                let path = |extension: &str| folder.join(format!("{number:0width$}.{extension}"));
                set.write(path("in"), &answers.cases.text(&input))?;
                set.write(path(&self.answer_ext), &answers.output(&input)?)?;
                signals.check()?;
            }
            set.keep();
            Ok(())
        })
    }
}

/// A file that a set of any size could have. Two sets in a folder would be read as one.
fn first_test_file(folder: &Path) -> Result<Option<PathBuf>, CliError> {
    let is_test_file = |path: &PathBuf| {
        let name = path.file_name().and_then(|name| name.to_str()?.split_once('.'));
        name.is_some_and(|(number, extension)| {
            number.len() >= MIN_DIGITS
                && number.bytes().all(|byte| byte.is_ascii_digit())
                && (extension == "in" || ANSWER_EXTENSIONS.contains(&extension))
        })
    };
    if !folder.is_dir() {
        return Ok(None);
    }
    let entries = fs::read_dir(folder).map_err(|error| CliError::in_file(folder, error))?;
    Ok(entries.flatten().map(|entry| entry.path()).filter(is_test_file).min())
}

/// The files and folders made so far. Dropping it removes them, so that no half set is left.
struct PartialSet {
    files: Vec<PathBuf>,
    /// The deepest first.
    folders: Vec<PathBuf>,
}

impl PartialSet {
    fn in_folder(folder: &Path) -> Result<Self, CliError> {
        let missing = folder.ancestors().take_while(|folder| !folder.exists());
        let set = Self { files: Vec::new(), folders: missing.map(Path::to_owned).collect() };
        fs::create_dir_all(folder).map_err(|error| CliError::in_file(folder, error))?;
        Ok(set)
    }

    fn write(&mut self, path: PathBuf, bytes: &[u8]) -> Result<(), CliError> {
        let written = File::create_new(&path).and_then(|mut file| {
            self.files.push(path.clone());
            file.write_all(bytes)
        });
        written.map_err(|error| CliError::in_file(&path, format_args!("{error}; no test was kept")))
    }

    fn keep(mut self) {
        self.files.clear();
        self.folders.clear();
    }
}

impl Drop for PartialSet {
    fn drop(&mut self) {
        self.files.iter().for_each(|file| _ = fs::remove_file(file));
        self.folders.iter().for_each(|folder| _ = fs::remove_dir(folder));
    }
}
