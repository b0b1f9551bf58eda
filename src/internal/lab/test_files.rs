//! Writes the judge's selection as numbered pairs of files, whole or not at all.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use super::answers::{self, Answers};
use super::judge::system::signals::Signals;
use super::selection;
use crate::internal::text::failure::Failure;
use crate::internal::words::escape::shown;

/// The endings that an answer's file may have.
pub const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];
const LEAST_DIGITS: usize = 3;

/// Writes `count` pairs into a folder that has none.
pub fn write(
    answers: &Answers<'_>,
    folder: &Path,
    count: usize,
    seed: u64,
    answer_ext: &str,
) -> Result<(), Failure> {
    let available = answers.input_count();
    if count as u64 > available {
        return Err(Failure::Usage(format!(
            "{count} tests were asked for, but there are only {available} inputs up to {}: \
                 lower --count",
            answers.max
        )));
    }
    if let Some(taken) = first_test_file(folder)? {
        return Err(Failure::Usage(format!(
            "{} exists already, so nothing was written: choose another --out",
            shown(&taken)
        )));
    }

    let inputs = selection::select(answers, count, seed)?.inputs;
    let width = count.to_string().len().max(LEAST_DIGITS);
    Signals::hold(|signals| {
        let mut draft = Draft::in_folder(folder)?;
        for (number, input) in (1..).zip(inputs) {
            let path = |extension: &str| folder.join(format!("{number:0width$}.{extension}"));
            draft.write(path("in"), &answers::input_line(input))?;
            draft.write(path(answer_ext), &answers.line(input)?)?;
            signals.check()?;
        }
        draft.keep();
        Ok(())
    })
}

/// A file that a set of any size could have. Two sets in a folder would be read as one.
fn first_test_file(folder: &Path) -> Result<Option<PathBuf>, Failure> {
    let is_test_file = |path: &PathBuf| {
        let name = path.file_name().and_then(|name| name.to_str()?.split_once('.'));
        name.is_some_and(|(number, extension)| {
            number.len() >= LEAST_DIGITS
                && number.bytes().all(|byte| byte.is_ascii_digit())
                && (extension == "in" || ANSWER_EXTENSIONS.contains(&extension))
        })
    };
    if !folder.is_dir() {
        return Ok(None);
    }
    let entries = fs::read_dir(folder).map_err(|error| Failure::in_file(folder, error))?;
    Ok(entries.flatten().map(|entry| entry.path()).filter(is_test_file).min())
}

/// The files and folders made so far. Dropping it removes them, so that no half set is left.
struct Draft {
    files: Vec<PathBuf>,
    /// The deepest first.
    folders: Vec<PathBuf>,
}

impl Draft {
    fn in_folder(folder: &Path) -> Result<Self, Failure> {
        let missing = folder.ancestors().take_while(|folder| !folder.exists());
        let draft = Self { files: Vec::new(), folders: missing.map(Path::to_owned).collect() };
        fs::create_dir_all(folder).map_err(|error| Failure::in_file(folder, error))?;
        Ok(draft)
    }

    fn write(&mut self, path: PathBuf, bytes: &[u8]) -> Result<(), Failure> {
        let written = File::create_new(&path).and_then(|mut file| {
            self.files.push(path.clone());
            file.write_all(bytes)
        });
        written.map_err(|error| Failure::in_file(&path, format_args!("{error}; no test was kept")))
    }

    fn keep(mut self) {
        self.files.clear();
        self.folders.clear();
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.files.iter().for_each(|file| _ = fs::remove_file(file));
        self.folders.iter().for_each(|folder| _ = fs::remove_dir(folder));
    }
}
