//! Tells why a command did not start, and what to give instead.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::internal::text::failure::Failure;
use crate::internal::words::escape::escaped;

/// Extensions, the command that compiles such a file if one must, and the one that runs it.
const LANGUAGES: [(&[&str], Option<&str>, &str); 11] = [
    (&["c"], Some("cc -O2 -o solution FILE -lm"), "./solution"),
    (&["cpp", "cc", "cxx"], Some("c++ -O2 -o solution FILE"), "./solution"),
    (&["rs"], Some("rustc -O -o solution FILE"), "./solution"),
    (&["go"], Some("go build -o solution FILE"), "./solution"),
    (&["java"], Some("javac -d classes FILE"), "java -cp classes MAIN_CLASS"),
    (&["kt"], Some("kotlinc FILE -include-runtime -d solution.jar"), "java -jar solution.jar"),
    (&["jar"], None, "java -jar FILE"),
    (&["py"], None, "python3 FILE"),
    (&["js", "mjs", "cjs"], None, "node FILE"),
    (&["rb"], None, "ruby FILE"),
    (&["sh"], None, "bash FILE"),
];

pub fn cannot_run(program: &OsStr, error: &io::Error) -> Failure {
    let (path, name) = (Path::new(program), escaped(program.as_encoded_bytes()));
    let cause = match (error.kind(), path.is_file(), for_source(path, &name)) {
        (ErrorKind::WouldBlock | ErrorKind::OutOfMemory, ..) => return trouble(error),
        (_, true, Some(remedy)) => remedy,
        (ErrorKind::NotFound, true, _) => format!(
            "write ./{name} for a file in this folder, \
             and check that any #! line names a program that exists"
        ),
        (_, true, _) => format!(
            "{error}. Compile it, or name its interpreter before it. \
             To run by itself it needs chmod +x, and a script needs a #! line"
        ),
        (ErrorKind::NotFound, ..) if name.contains(' ') => {
            "no shell is used, so give each word as an argument of its own".to_owned()
        }
        (ErrorKind::NotFound, ..) => "no such command".to_owned(),
        _ => error.to_string(),
    };
    Failure::Usage(format!("cannot run {name}: {cause}"))
}

fn for_source(path: &Path, name: &str) -> Option<String> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    let (_, compile, run) = LANGUAGES.iter().find(|(known, ..)| known.contains(&&*extension))?;
    let is_plain = name.chars().all(|char| char.is_alphanumeric() || "._-/".contains(char));
    let word =
        if is_plain { name.to_owned() } else { format!("'{}'", name.replace('\'', r"'\''")) };
    let first = match compile {
        Some(compile) => format!("it is source code. Compile it with `{compile}`, and then"),
        None => "it needs its interpreter, so".to_owned(),
    };
    Some(format!("{first} end this command with `-- {run}`").replace("FILE", &word))
}

/// A failure of the judge's own, not of the solution.
pub fn trouble(error: impl std::fmt::Display) -> Failure {
    Failure::Failed(format!("cannot run the solution: {error}"))
}
