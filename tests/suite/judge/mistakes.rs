//! The judge and the test files against solutions that make mistakes.

use std::process::Command;

use serde_json::json;

use super::{right_answer, solution};
use crate::support::{Place, Ran, finish, spaced};

/// Each mistake, and a sum of A, B and C that the judge's counterexample must not pass.
const STONES: [(&str, u32); 17] = [
    ("sum-only", 9),
    ("no-gcd", 18),
    ("gcd-of-two", 9),
    ("allows-power-of-two", 12),
    ("rounds-the-third", 4),
    ("equal-is-no", 3),
    ("assumes-sorted", 6),
    ("bound-off-by-one", 768),
    ("depth-7", 48),
    ("depth-13", 384),
    ("queue-5000", 384),
    ("overflows-at-300000", 840),
    ("piles-up-to-500", 768),
    ("seen-501-by-501", 768),
    ("never-back-to-a", 6),
    ("two-smallest", 6),
    ("seen-by-a", 6),
];

const JUGS: [(&str, u32); 14] = [
    ("sorts-the-jugs", 4),
    ("swaps-a-and-b", 5),
    ("seen-by-c", 3),
    ("depth-60", 123),
    ("depth-190", 383),
    ("queue-390", 400),
    ("a-need-not-be-empty", 3),
    ("no-b-c", 8),
    ("never-into-c", 8),
    ("only-filling-from-c", 5),
    ("unsorted", 3),
    ("sorted-as-text", 12),
    ("no-zero", 3),
    ("no-200", 202),
];

fn judge(name: &str, flags: &str) -> Ran {
    let (puzzle, _) = name.split_once('-').unwrap();
    let call = format!("pourtable-lab judge {puzzle} --time-limit 60 {flags} --");
    finish(Place::new().command(&call).arg(solution()).arg(name), b"")
}

fn answer(name: &str, rows: &[u8]) -> String {
    finish(Command::new(solution()).arg(name), rows).stdout
}

fn assert_judge_catches(puzzle: &str, mistakes: &[(&str, u32)]) {
    for (mistake, largest_sum) in mistakes {
        let name = format!("{puzzle}-{mistake}");
        let report = judge(&name, "--json").refused(1, &[]).json_lines().remove(0);
        let input: [u32; 3] = serde_json::from_value(report["input"].clone()).unwrap();
        assert_eq!(report["expected"], right_answer(puzzle, input), "{name}");
        assert_eq!(report["actual"], answer(&name, spaced(input).as_bytes()).trim(), "{name}");
        assert_ne!(report["actual"], report["expected"], "{name}");
        assert!(input.iter().sum::<u32>() <= *largest_sum, "{name}: {input:?}");
    }
}

#[test]
fn the_judge_catches_the_first_mistakes_on_a_small_input() {
    assert_judge_catches("stones", &STONES[..3]);
    assert_judge_catches("jugs", &JUGS[..1]);
}

#[test]
#[ignore = "slow"]
fn the_judge_catches_each_stones_mistake_on_a_small_input() {
    assert_judge_catches("stones", &STONES);
}

#[test]
#[ignore = "slow"]
fn the_judge_catches_each_jugs_mistake_on_a_small_input() {
    assert_judge_catches("jugs", &JUGS);
}

/// Too few inputs show this mistake for 100 test files to be sure of one.
#[test]
#[ignore = "slow"]
fn the_judge_catches_states_that_collide_in_a_key() {
    assert_judge_catches("jugs", &[("seen-by-joined-digits", 200)]);
}

#[test]
fn the_default_test_files_catch_each_mistake() {
    for (puzzle, mistakes) in [("stones", &STONES[..]), ("jugs", &JUGS)] {
        let place = Place::new();
        place.run(&format!("pourtable-lab tests {puzzle} --out t")).ok();
        let [inputs, answers] = ["in", "out"].map(|extension| {
            (1..=100)
                .flat_map(|n| place.read(&format!("t/{n:03}.{extension}")))
                .collect::<Vec<u8>>()
        });
        assert_eq!(answer(&format!("{puzzle}-right"), &inputs).as_bytes(), answers);
        for (mistake, _) in mistakes {
            assert_ne!(
                answer(&format!("{puzzle}-{mistake}"), &inputs).as_bytes(),
                answers,
                "{mistake}"
            );
        }
    }
}

#[test]
fn a_right_solution_passes_and_is_told_how_many_inputs() {
    assert_eq!(
        judge("stones-right", "--json").json_lines(),
        [json!({"verdict": "passed", "runs": 500})]
    );
    assert!(judge("jugs-right", "--max 30 --runs 40").ok().starts_with("Passed 40 of the 27,000"));
    assert!(judge("jugs-right", "--max 3").ok().contains("every input up to 3: 27"));
    assert!(judge("stones-right", "--max 1").ok().contains("every input up to 1: 1"));
}

#[test]
fn the_result_is_the_same_for_any_number_of_threads() {
    let [one, seven] =
        [1, 7].map(|n| judge("jugs-depth-60", &format!("--max 80 --threads {n}")).stdout);
    assert!(one.starts_with("Wrong answer"), "{one}");
    assert_eq!(one, seven);
}

#[test]
fn a_report_shows_the_difference_and_proves_it() {
    for (name, parts) in [
        (
            "jugs-no-b-c",
            &["missing   2\n", "C holds 2 with A empty after 4 pours", "4  A->B   0  1  2"][..],
        ),
        ("jugs-sorts-the-jugs", &["extra     2\n", "No sequence of pours leaves 2"]),
        ("jugs-unsorted", &["ascending order"]),
        ("stones-two-smallest", &["equal in 2 moves", "2  C->B   2  2  2"]),
        ("stones-sum-only", &["sum / gcd is 9"]),
    ] {
        let report = judge(name, "--max 20").refused(1, &[]).stdout;
        assert!(parts.iter().all(|part| report.contains(part)), "{report}");
    }
}

#[test]
fn all_proves_a_solution_or_finds_its_smallest_failure() {
    // These solutions hold their output back until a buffer fills.
    let passed = judge("stones-right", "--all --max 60 --json").json_lines();
    assert_eq!(passed, [json!({"verdict": "passed", "runs": 216_000})]);
    let failed = judge("jugs-no-b-c", "--all --json").refused(1, &[]).json_lines();
    assert_eq!(
        failed,
        [
            json!({"verdict": "wrong-answer", "runs": 48, "input": [3, 2, 3], "expected": "1 2 3", "actual": "1 3", "stopped_early": false})
        ]
    );
}
