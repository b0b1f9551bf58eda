//! The problems with a goal, and those that ask for the fewest moves.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::json;

use super::solution;
use crate::support::{Place, Ran, finish};

/// The judge's words, the problem's name in `tests/judged`, and each mistake with a sum that its
/// counterexample must not pass.
type Problem = (&'static str, &'static str, &'static [(&'static str, u32)]);

const PROBLEMS: [Problem; 8] = [
    ("stones --moves", "piles", &[("counts-states", 3)]),
    ("tap", "measurable", &[("zero-is-no", 2), ("sum-fits", 4)]),
    ("tap --moves", "tap", &[("skips-start", 2), ("fills-only-a", 5), ("depth-390", 499)]),
    ("tap --moves --in total", "total", &[("one-jug", 4)]),
    ("pours", "pours", &[("skips-start", 3), ("never-c", 4), ("not-both-full", 12)]),
    (
        "pour1",
        "pour1",
        &[
            ("too-large-is-0", 4),
            ("fills-only-a", 5),
            ("depth-390", 499),
            ("no-reset", 6),
            ("no-newline", 6),
            ("up-to-39999", 40_002),
            ("16-bits", 81_924),
        ],
    ),
    (
        "boj14867",
        "state",
        &[
            ("any-order", 6),
            ("skips-start", 3),
            ("depth-390", 600),
            ("up-to-500", 502),
            ("16-bits", 81_921),
        ],
    ),
    ("leetcode365", "leetcode", &[("up-to-500", 503)]),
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
    // These have one case to an input, and print its moves.
    for (words, problem, _) in [2, 3, 4, 6].map(|at| PROBLEMS[at]) {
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
    assert_eq!(test_files("pour1", 1), [&b"2\n5\n2\n3\n2\n3\n4\n"[..], b"2\n-1\n"]);
    assert_eq!(test_files("boj14867", 3), [&b"3 7 3 2\n2 5 0 1\n3 5 2 4\n"[..], b"9\n5\n-1\n"]);
}

#[test]
fn a_report_has_the_proof_or_says_what_was_not_tried() {
    let failure = judge("boj14867", "state-any-order").refused(1, &[]).stdout;
    assert!(
        failure.contains("  input     1 2 0 1\n") && failure.contains("2  A->B    0  1"),
        "{failure}"
    );
    let failure = judge("pour1", "pour1-no-reset").refused(1, &[]).stdout;
    let parts = ["  input     1 1 1; 1 1 1\n", "that of case 2", "kept from one to the next"];
    assert!(parts.iter().all(|part| failure.contains(part)), "{failure}");
    let pass = judge("pour1 --runs 4", "pour1-right").ok();
    assert!(pass.starts_with("Passed 4 of the inputs up to 40,000."), "{pass}");
    assert!(judge("leetcode365 --max 3", "leetcode-right").ok().contains("45 of 45"));
    let all = judge("pours --max 6 --all --json", "pours-right").json_lines();
    assert_eq!(all, [json!({"verdict": "passed", "runs": 36 * (21 + 12)})]);
    for (words, cause) in [
        ("pour1 --all", "--all"),
        ("pour1 --in a", "--in is for tap"),
        ("jugs --moves", "use pours"),
        ("boj14867 --max 1", "no input"),
        ("pour1 --max 40001", "1 to 40000"),
        ("boj14867 --all --max 1001", "1 to 1000"),
        ("tap --max 201", "1 to 200"),
        ("tap --memory-limit 0", "--memory-limit"),
    ] {
        judge(words, "tap-right").refused(2, &[cause]);
    }
}

#[test]
fn most_files_of_pour1_have_several_cases_and_the_large_ones_come_last() {
    let numbers = |bytes: Vec<u8>| -> Vec<i64> {
        String::from_utf8(bytes).unwrap().lines().map(|line| line.parse().unwrap()).collect()
    };
    let [inputs, answers] = test_files("pour1", 100).map(numbers);
    let (mut inputs, mut answers) = (&inputs[..], &answers[..]);
    let (mut counts, mut largest, mut mixed) = (Vec::new(), Vec::new(), 0);
    while let Some(count) = inputs.split_off_first().map(|&count| count as usize) {
        let cases = inputs.split_off(..3 * count).unwrap().as_chunks::<3>().0;
        let own = answers.split_off(..count).unwrap();
        let has_repeat = cases.iter().collect::<BTreeSet<_>>().len() < count;
        mixed += usize::from(has_repeat && own.contains(&-1) && own.iter().any(|&moves| moves > 0));
        let sizes = cases.iter().map(|&[a, b, _]| a.max(b));
        assert!(sizes.clone().filter(|&size| size > 200).count() <= 2, "{cases:?}");
        counts.push(count);
        largest.push(sizes.max().unwrap().max(200));
    }
    assert!(mixed > 50 && counts.contains(&1) && counts.contains(&100), "{mixed}: {counts:?}");
    assert!(largest.is_sorted() && largest[79] == 200 && largest[99] == 40_000, "{largest:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_grid_of_all_states_breaks_the_memory_limit_before_the_bound() {
    let ran = judge("boj14867 --runs 100 --memory-limit 100 --json", "state-grid");
    let report = ran.refused(1, &[]).json_lines().remove(0);
    let size = report["input"][1].as_u64().unwrap();
    assert!(report["verdict"] == "memory-limit" && (10_000..=12_500).contains(&size), "{report}");
}

#[test]
#[ignore = "slow"]
fn a_failure_is_shrunk_far_and_from_large_numbers_in_few_runs() {
    let report = |words, name| judge(&format!("{words} --json"), name).json_lines().remove(0);
    assert_eq!(report("boj14867", "state-joined-digits")["input"], json!([11, 12, 0, 2]));
    assert_eq!(report("pour1", "pour1-99-cases")["input"], json!(vec![1; 300]));
    assert!(report("boj14867", "state-16-bits")["runs"].as_u64().unwrap() < 560);
}

#[test]
#[ignore = "slow"]
fn a_long_proof_shows_its_ends_and_the_command_for_all_of_it() {
    let report = judge("boj14867", "state-16-bits").refused(1, &[]).stdout;
    let lines: Vec<&str> = report.lines().collect();
    let command = report.split('`').nth(1).unwrap();
    let whole = Place::new().run(command).ok();
    assert!(lines.len() < 40 && whole.lines().count() == 65_539, "{report}");
    assert!(whole.contains(lines[7]) && whole.lines().last() == Some(lines[lines.len() - 2]));
}
