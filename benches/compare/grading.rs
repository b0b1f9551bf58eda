//! `pourtable-lab grade` beside the grader that one would write without it.

use std::collections::{HashSet, VecDeque};
use std::fs;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::NamedTempFile;

use crate::{Row, compare};

pub fn compare_grading() {
    let sample = lab(&["sample", "jugs", "--moves", "10", "--count", "100000"]);
    let attempts: String = sample.lines().enumerate().map(attempted).collect();
    let file = NamedTempFile::new().expect("a temporary file");
    fs::write(&file, attempts).expect("room for the attempts");

    let ours = || lab(&["grade", "--input", file.path().to_str().expect("a plain path")]);
    let rival = || -> String {
        fs::read_to_string(&file).expect("the attempts").lines().map(graded).collect()
    };
    assert!(ours().lines().map(parsed).eq(rival().lines().map(parsed)));
    compare(
        "grading 100,000 attempts at jugs of 10 moves",
        3,
        &mut [
            ("pourtable-lab grade", 1.0, &mut || ours().len() as u64),
            ("JSON values and BFS", 1.0, &mut || rival().len() as u64),
        ],
    );
}

fn lab(arguments: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pourtable-lab"));
    let finished = command.args(arguments).stderr(Stdio::null()).output().expect("it starts");
    assert!(finished.status.success());
    String::from_utf8(finished.stdout).expect("JSON")
}

fn parsed(line: &str) -> Value {
    serde_json::from_str(line).expect("JSON")
}

/// The line with the first 0 to 10 moves of its solution as the attempt.
fn attempted((number, line): (usize, &str)) -> String {
    let mut line = parsed(line);
    let steps = line["steps"].as_array().expect("a solution");
    line["attempt"] = steps[..number % 11].iter().map(|step| step["move"].clone()).collect();
    format!("{line}\n")
}

/// The rival. It trusts that each attempt is a list of legal pours.
fn graded(line: &str) -> String {
    let mut line = parsed(line);
    let jugs: Row = ["a", "b", "c"].map(|name| line[name].as_u64().expect("a capacity") as u32);
    let goal: u32 = line["goal"].as_str().and_then(|goal| goal.parse().ok()).expect("an amount");
    let (start, attempt) = ([0, 0, jugs[2]], line["attempt"].as_array().expect("a list"));
    let end = attempt.iter().filter_map(Value::as_str).fold(start, |state, name| {
        poured(jugs, state, [0, 3].map(|at| usize::from(name.as_bytes()[at] - b'A')))
    });
    let (played, left) = (attempt.len(), fewest(jugs, end, goal));
    line["verdict"] = Value::from(match left {
        Some(0) if fewest(jugs, start, goal) == Some(played) => "optimal",
        Some(0) => "solved",
        _ => "unfinished",
    });
    (line["played"], line["left"]) = (played.into(), left.into());
    line["verdict_reason"] = Value::Null;
    format!("{line}\n")
}

fn poured(jugs: Row, mut state: Row, [from, to]: [usize; 2]) -> Row {
    let both = state[from] + state[to];
    (state[from], state[to]) = (both.saturating_sub(jugs[to]), both.min(jugs[to]));
    state
}

fn fewest(jugs: Row, from: Row, goal: u32) -> Option<usize> {
    let (mut seen, mut queue) = (HashSet::from([from]), VecDeque::from([(from, 0)]));
    loop {
        let (state, moves) = queue.pop_front()?;
        if state.contains(&goal) {
            return Some(moves);
        }
        let pours = [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]];
        let new = pours
            .map(|ends| poured(jugs, state, ends))
            .into_iter()
            .filter(|&next| seen.insert(next));
        queue.extend(new.map(|next| (next, moves + 1)));
    }
}
