//! The problems with a goal, and those that ask for the fewest moves.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::json;

use super::solution;
use crate::support::{Place, Ran, finish};

/// The judge's words, the problem's name in `tests/judged`, and each mistake with a sum that its
/// counterexample must not pass.
type Problem = (&'static str, &'static str, &'static [(&'static str, u32)]);

const PROBLEMS: [Problem; 7] = [
    ("stones --moves", "piles", &[("counts-states", 3)]),
    ("tap", "measurable", &[("zero-is-no", 2), ("sum-fits", 4)]),
    ("tap --moves", "tap", &[("skips-start", 2), ("fills-only-a", 5), ("depth-390", 499)]),
    ("tap --moves --in total", "total", &[("one-jug", 4)]),
    ("pours", "pours", &[("skips-start", 3), ("never-c", 4), ("not-both-full", 12)]),
    ("pour1", "pour1", &[("too-large-is-0", 4), ("fills-only-a", 5), ("depth-390", 499)]),
    ("boj14867", "state", &[("any-order", 6), ("skips-start", 3), ("depth-390", 600)]),
];

fn judge(words: &str, name: &str) -> Ran {
    let call = format!("pourtable-lab judge {words} --time-limit 60 --");
    finish(Place::new().command(&call).arg(solution()).arg(name), b"")
}

/// The solution also stops at an input that breaks its problem's constraints.
fn answer(name: &str, input: &[u8]) -> String {
    finish(Command::new(solution()).arg(name), input).ok()
}

fn test_files(words: &str, count: usize) -> [Vec<u8>; 2] {
    let place = Place::new();
    place.run(&format!("pourtable-lab tests {words} --out t --count {count}")).ok();
    let width = count.to_string().len().max(3);
    ["in", "out"]
        .map(|end| (1..=count).flat_map(|n| place.read(&format!("t/{n:0width$}.{end}"))).collect())
}

#[test]
fn the_default_test_files_catch_each_mistake() {
    for (words, problem, mistakes) in PROBLEMS {
        let [inputs, answers] = test_files(words, 100);
        assert_eq!(answer(&format!("{problem}-right"), &inputs).as_bytes(), answers, "{words}");
        for (mistake, _) in mistakes {
            let name = format!("{problem}-{mistake}");
            assert_ne!(answer(&name, &inputs).as_bytes(), answers, "{name}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_judge_catches_each_mistake_on_a_small_input() {
    for (words, problem, mistakes) in PROBLEMS {
        for (mistake, largest_sum) in mistakes {
            let name = format!("{problem}-{mistake}");
            let report =
                judge(&format!("{words} --json"), &name).refused(1, &[]).json_lines().remove(0);
            let input: Vec<u32> = serde_json::from_value(report["input"].clone()).unwrap();
            assert!(
                report["verdict"] == "wrong-answer" && input.iter().sum::<u32>() <= *largest_sum,
                "{name}: {report}"
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_inputs_have_every_difficulty_and_break_no_constraint() {
    for (words, problem, _) in &PROBLEMS[2..] {
        let words = format!("{words} --max 11");
        let refusal =
            Place::new().run(&format!("pourtable-lab tests {words} --out t --count 99999"));
        let all = refusal.stderr.split(' ').filter_map(|word| word.parse().ok()).nth(1).unwrap();
        let [inputs, answers] = test_files(&words, all);
        assert_eq!(answer(&format!("{problem}-right"), &inputs).as_bytes(), answers, "{words}");
        let counts: Vec<&[u8]> = answers.split(|&byte| byte == b'\n').collect();
        let distinct =
            |counts: &[&[u8]]| counts.iter().copied().map(Vec::from).collect::<BTreeSet<_>>();
        assert_eq!(distinct(&counts[..500]), distinct(&counts[..all]), "{words}");
    }
}

#[test]
fn the_samples_of_the_statements_come_first() {
    assert_eq!(test_files("pour1", 2), [&b"1\n5\n2\n3\n1\n2\n3\n4\n"[..], b"2\n-1\n"]);
    assert_eq!(test_files("boj14867", 3), [&b"3 7 3 2\n2 5 0 1\n3 5 2 4\n"[..], b"9\n5\n-1\n"]);
}

#[test]
fn a_report_has_the_proof_or_says_what_was_not_tried() {
    let failure = judge("boj14867", "state-any-order").refused(1, &[]).stdout;
    assert!(
        failure.contains("  input     1 2 0 1\n") && failure.contains("2  A->B    0  1"),
        "{failure}"
    );
    let pass = judge("pour1 --max 3", "pour1-right").ok();
    assert!(pass.contains("45 of 45") && pass.contains("allows far larger"), "{pass}");
    let all = judge("pours --max 6 --all --json", "pours-right").json_lines();
    assert_eq!(all, [json!({"verdict": "passed", "runs": 36 * (21 + 12)})]);
    for (words, cause) in [
        ("pour1 --all", "--all"),
        ("pour1 --in a", "--in is for tap"),
        ("jugs --moves", "use pours"),
        ("boj14867 --max 1", "no input"),
    ] {
        judge(words, "tap-right").refused(2, &[cause]);
    }
}
