//! Fits the user's command to the way that the judge runs it.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};

use super::limits::STACK_BYTES;
use super::settings::Settings;
use super::system::stack;

/// With reserved pages, a JVM looks through every frame of a full stack before it throws, which
/// takes gigabytes. Java 8 has none, and would refuse the flag.
const JAVA_FLAGS: [&str; 2] = ["-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0"];

/// The program and its arguments.
pub fn words(Settings { command, file_io, .. }: &Settings) -> Vec<OsString> {
    let mut words = file_io.as_ref().map_or(command.clone(), |stem| anchored(command, stem));
    if Path::new(&words[0]).file_stem() == Some(OsStr::new("java")) {
        // Java ignores the system's limit. The user's own flags come later, and so win.
        let stack = (!stack::is_memory_limited()).then(|| format!("-Xss{STACK_BYTES}").into());
        words.splice(1..1, JAVA_FLAGS.map(OsString::from).into_iter().chain(stack));
    }
    words
}

/// The input and the output of `--file-io`.
pub fn file_names(stem: &str) -> [String; 2] {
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
