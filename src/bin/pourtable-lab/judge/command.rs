//! Fits the user's command to the way that the judge runs it, and explains one that does not start.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use pourtable::common::error::CliError;
use pourtable::table::text::escape;

use super::args::Judge;
use super::limits::{INTERPRETER_TIME, JAVA_TIME, STACK_BYTES};
use super::system;

/// BOJ sets the two properties. With reserved pages, a JVM looks through every frame of a full stack
/// before it throws, which takes gigabytes. Java 8 has none, and would refuse the flag.
const JAVA_FLAGS: [&str; 4] =
    ["-DONLINE_JUDGE=1", "-DBOJ=1", "-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0"];
const JAVA_VARIABLES: [&str; 3] = ["JDK_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS"];
/// As on BOJ, in KiB.
const NODE_STACK: &str = "--stack-size=65536";

/// Flags and variables whose value is a list of paths.
const PATH_FLAGS: [&str; 4] = ["-cp", "-classpath", "--class-path", "--module-path"];
const PATH_VARIABLES: [&str; 4] = ["CLASSPATH", "PYTHONPATH", "NODE_PATH", "LD_LIBRARY_PATH"];

/// The CPU time of a program to which BOJ gives more than to others.
pub fn longer_time(program: &OsStr) -> Option<Duration> {
    let is_java = Path::new(program).file_stem() == Some(OsStr::new("java"));
    is_java.then_some(JAVA_TIME).or(is_interpreter(program).then_some(INTERPRETER_TIME))
}

fn is_interpreter(program: &OsStr) -> bool {
    let name = Path::new(program).file_name().unwrap_or_default().to_string_lossy();
    ["python", "pypy", "node"].iter().any(|start| name.starts_with(start))
}

/// Whether the program may come from C or C++, for which BOJ defines macros.
pub fn may_be_compiled(program: &OsStr) -> bool {
    let runs = |run: &str| Path::new(program).file_stem() == run.split(' ').next().map(OsStr::new);
    !is_interpreter(program) && !LANGUAGES.iter().any(|(.., run)| runs(run))
}

/// The program and its arguments.
pub fn words(Judge { command, file_io, .. }: &Judge) -> Vec<OsString> {
    let mut words = file_io.as_ref().map_or(command.clone(), |stem| absolutize(command, stem));
    // Neither Java nor Node heeds the system's limit. The user's own flags come later, and so win.
    let mut flags: Vec<OsString> = Vec::new();
    match Path::new(&words[0]).file_stem().and_then(OsStr::to_str) {
        Some("java") => {
            let options = JAVA_VARIABLES.map(|name| env::var(name).unwrap_or_default()).concat();
            let has_stack = options.contains("-Xss") || options.contains("-XX:ThreadStackSize");
            flags.extend(JAVA_FLAGS.map(OsString::from));
            if !has_stack && !system::is_memory_limited() {
                flags.push(format!("-Xss{STACK_BYTES}").into());
            }
        }
        Some("node" | "nodejs") => flags.push(NODE_STACK.into()),
        _ => {}
    }
    words.splice(1..1, flags);
    words
}

/// The variables that a solution needs to find its files from another folder.
pub fn absolute_variables() -> impl Iterator<Item = (&'static str, OsString)> {
    PATH_VARIABLES.into_iter().filter_map(|name| {
        // `java Main` looks in the current folder, without naming it.
        let paths = env::var_os(name).filter(|paths| !paths.is_empty());
        Some((name, absolute_list(&paths.or((name == "CLASSPATH").then(|| ".".into()))?)))
    })
}

fn absolute_list(paths: &OsStr) -> OsString {
    let here = env::current_dir().unwrap_or_default();
    env::join_paths(env::split_paths(paths).map(|path| here.join(path))).unwrap_or(paths.to_owned())
}

/// The input and the output of `--file-io`.
pub fn file_names(stem: &str) -> [String; 2] {
    ["in", "out"].map(|extension| format!("{stem}.{extension}"))
}

/// The command with each word that names a file here made absolute, so that it runs elsewhere.
fn absolutize(words: &[OsString], stem: &str) -> Vec<OsString> {
    let is_own_file = |path: &Path| {
        file_names(stem).iter().any(|name| path.file_name() == Some(OsStr::new(name)))
    };
    let anchor = |(index, word): (usize, &OsString)| -> OsString {
        let joined = word.to_str().and_then(|word| word.split_once('='));
        if let Some((flag, paths)) = joined.filter(|(flag, _)| PATH_FLAGS.contains(flag)) {
            return [flag.as_ref(), &*absolute_list(paths.as_ref())].join(OsStr::new("="));
        }
        if index > 0 && PATH_FLAGS.iter().any(|&flag| words[index - 1] == flag) {
            return absolute_list(word);
        }
        let path = Path::new(word);
        let is_bare = path.file_name() == Some(word);
        // A bare program name is for the PATH, whatever lies in this folder.
        let is_program = is_bare && index == 0;
        // A bare word that matches a folder is a path in `-I build`, but not in `./solve jugs`.
        let follows_flag = index > 0 && words[index - 1].as_encoded_bytes().starts_with(b"-");
        let is_chance = is_bare && path.is_dir() && !follows_flag;
        let is_local = path.exists() && !is_program && !is_chance && !is_own_file(path);
        let absolute = is_local.then(|| path::absolute(path).ok()).flatten();
        absolute.map_or(word.clone(), PathBuf::into_os_string)
    };
    words.iter().enumerate().map(anchor).collect()
}

/// Extensions, the command that compiles such a file if one must, and the one that runs it.
const LANGUAGES: [(&[&str], Option<&str>, &str); 11] = [
    (&["c"], Some("cc -O2 -DONLINE_JUDGE -DBOJ -o solution FILE -lm"), "./solution"),
    (&["cpp", "cc", "cxx"], Some("c++ -O2 -DONLINE_JUDGE -DBOJ -o solution FILE"), "./solution"),
    (&["rs"], Some("rustc --edition 2021 -O -o solution FILE"), "./solution"),
    (&["go"], Some("go build -o solution FILE"), "./solution"),
    (&["java"], Some("javac -d classes FILE"), "java -cp classes MAIN_CLASS"),
    (&["kt"], Some("kotlinc FILE -include-runtime -d solution.jar"), "java -jar solution.jar"),
    (&["jar"], None, "java -jar FILE"),
    (&["py"], None, "python3 FILE"),
    (&["js", "mjs", "cjs"], None, "node FILE"),
    (&["rb"], None, "ruby FILE"),
    (&["sh"], None, "bash FILE"),
];

/// Refuses a file that is no program, which Unix would hand to the shell.
pub fn require_program(program: &OsStr) -> Result<(), CliError> {
    let (path, mut start) = (Path::new(program), Vec::<u8>::new());
    let is_read = path.file_name() != Some(program)
        && path.is_file()
        && File::open(path).and_then(|file| file.take(256).read_to_end(&mut start)).is_ok();
    let is_program =
        start.starts_with(b"#!") || start.contains(&0) && for_source(path, "").is_none();
    if cfg!(unix) && is_read && !is_program {
        return Err(cannot_run(program, &io::Error::other("it is neither a program nor a script")));
    }
    Ok(())
}

pub fn cannot_run(program: &OsStr, error: &io::Error) -> CliError {
    let (path, name) = (Path::new(program), escape(program.as_encoded_bytes()));
    let cause = match (error.kind(), path.is_file(), for_source(path, &name)) {
        (ErrorKind::WouldBlock | ErrorKind::OutOfMemory, ..) => return judge_error(error),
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
    CliError::Usage(format!("cannot run {name}: {cause}"))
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
pub fn judge_error(error: impl std::fmt::Display) -> CliError {
    CliError::Failed(format!("cannot run the solution: {error}"))
}
