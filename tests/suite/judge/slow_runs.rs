//! Runs that are too slow, by their own fault or by the machine's.

use serde_json::{Value, json};

use super::scripts::{SPIN, judge};
use crate::support::{Place, QUERY, Ran, finish};

/// Judges a script that has its input in `$row`, and answers rightly unless it exits first.
/// The first two inputs are 8 9 10 and 2 5 10.
fn judge_rows(flags: &str, script: &str) -> Ran {
    let call = format!("pourtable-lab judge jugs --max 20 {flags} -- sh -c");
    let script = format!("read row; {script}; \"$0\" jugs $row");
    finish(Place::new().command(&call).args([&script, QUERY]), b"")
}

fn verdict(flags: &str, script: &str) -> (Value, u64) {
    let line = judge_rows(&format!("{flags} --json"), script).json_lines().remove(0);
    let facts = json!([line["verdict"], line["input"], line["stopped_early"]]);
    (facts, line["runs"].as_u64().unwrap())
}

/// Holds up the first runs on a row.
fn held_up(row: &str, times: u32) -> String {
    format!("[ \"$row\" = '{row}' ] && echo >> tries && [ $(wc -l < tries) -le {times} ] && {SPIN}")
}

#[test]
fn a_run_that_is_slow_or_killed_only_once_passes_with_any_threads() {
    for mishap in [SPIN, "kill -KILL $$"] {
        for flags in ["--runs 3 --threads 1", "--runs 3 --threads 3", "--all"] {
            let flags = format!("--cpu-limit 0.2 {flags}");
            let script = format!("mkdir warm && {mishap}; \"$0\" jugs");
            judge(&Place::new(), &flags, &script).ok();
        }
    }
}

#[test]
fn the_search_after_a_time_limit_stops_early_with_any_threads() {
    // Each run that passes takes half a limit, and hundreds of inputs are smaller.
    let script = "[ \"$row\" = '8 9 10' ] && sleep 60; sleep 0.2";
    let (facts, runs) = verdict("--time-limit 0.4 --threads 4", script);
    assert_eq!(facts, json!(["time-limit", [8, 9, 10], true]));
    assert!(runs <= 60, "{runs}");
    let report = judge_rows("--time-limit 0.4 --threads 16", script).stdout;
    assert!(report.contains("input     8 9 10\n") && report.contains("stopped early"), "{report}");
}

#[test]
fn a_solution_that_hangs_but_is_otherwise_quick_gets_its_smallest_input() {
    let (facts, _) = verdict("--cpu-limit 0.1", &format!("[ ${{row%% *}} -ge 3 ] && {SPIN}"));
    assert_eq!(facts, json!(["time-limit", [3, 1, 1], false]));
}

#[test]
fn a_wrong_answer_is_never_given_up_for_a_smaller_run_that_was_held_up() {
    let wrong = "[ ${row%% *} -ge 3 ] && exit";
    let (facts, _) = verdict("--cpu-limit 0.1", &format!("{wrong}; {}", held_up("1 1 1", 99)));
    assert_eq!(facts, json!(["wrong-answer", [3, 1, 1], false]));
}

#[test]
fn the_search_goes_on_past_a_run_that_was_held_up_twice() {
    let script = format!("{}; [ \"$row\" = '20 20 20' ] && exit", held_up("8 9 10", 2));
    let (facts, _) = verdict("--cpu-limit 0.1", &script);
    assert_eq!(facts, json!(["wrong-answer", [20, 20, 20], false]));
}

#[test]
fn after_one_run_was_held_up_others_get_more_tries() {
    let first = format!("mkdir warm && {SPIN}");
    let script = format!("{first}; {}", held_up("2 5 10", 4));
    assert_eq!(verdict("--cpu-limit 0.1 --runs 3 --threads 1", &script).0[0], "passed");
}

#[test]
fn a_stream_that_is_held_up_at_two_different_rows_passes() {
    let script = format!(
        "mkdir first && {SPIN}; mkdir second && head -1 | \"$0\" jugs && {SPIN}; \"$0\" jugs"
    );
    judge(&Place::new(), "--cpu-limit 0.1 --all", &script).ok();
}
