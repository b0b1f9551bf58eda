//! The time, the memory and the stack that the judge allows.

use super::scripts::{PATIENT, SPIN, assert_verdict, judge};
use super::solution;
use crate::support::{Place, finish};

#[test]
fn a_cpu_limit_counts_work_and_not_waiting() {
    judge(&Place::new(), "--cpu-limit 0.2 --runs 1", "sleep 0.4; \"$0\" jugs").ok();
    let flags = format!("--cpu-limit 0.05 {PATIENT}");
    let parts = ["0.05 s of CPU time", "time      CPU 0.", ", wall ", "--cpu-limit raises"];
    assert_verdict(&flags, SPIN, "time-limit", &parts);
    // A run may be over before its CPU time is first looked at.
    assert_verdict("--cpu-limit 0.000001", "exec \"$0\" jugs", "time-limit", &["CPU time"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_cpu_limit_counts_the_processes_that_a_solution_starts() {
    for flags in ["--threads 1", "--all"] {
        let flags = format!("--cpu-limit 0.05 {PATIENT} {flags}");
        assert_verdict(&flags, &format!("({SPIN}) & wait"), "time-limit", &["of CPU time"]);
    }
}

#[test]
fn a_run_that_waits_is_in_time_by_default() {
    judge(&Place::new(), "--runs 1", "sleep 2.1; \"$0\" jugs").ok();
}

#[test]
fn a_report_tells_that_a_right_answer_came_from_a_run_that_did_not_end() {
    let flags = "--max 1 --time-limit 1 -- sh -c";
    let place = Place::new();
    let ran = place.shell(&format!("pourtable-lab judge jugs {flags} 'echo 0 1; sleep 60'"));
    let report = ran.refused(1, &[]).stdout;
    let parts = ["1 s of wall time", ", wall 1.0", "output was right", "--time-limit raises"];
    assert!(parts.iter().all(|part| report.contains(part)), "{report}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_solution_has_the_stack_of_an_online_judge_or_is_told_that_it_has_not() {
    let deep = |limit: &str| {
        let call = format!("pourtable-lab judge stones --max 1 {PATIENT} --");
        Place::new()
            .shell(&format!("ulimit {limit}; {call} '{}' stones-deep", solution().display()))
    };
    deep("-S -s 8192").ok();
    assert!(deep("-s 8192").refused(1, &[]).stdout.contains("out of stack"));

    let segv = "pourtable-lab judge jugs --max 1 -- sh -c 'kill -SEGV $$'";
    for (limit, part) in [("-S -s 8192", "full stack of 512"), ("-s 8192", "permits only 8")] {
        let report = Place::new().shell(&format!("ulimit {limit}; {segv}")).stdout;
        assert!(report.contains(part), "{report}");
    }
}

/// glibc would reserve a limited stack in full for each thread.
#[cfg(target_os = "linux")]
#[test]
fn a_solution_with_limited_memory_reserves_no_large_stacks_and_dumps_no_core() {
    let limits = "pourtable-lab judge stones --max 1 --threads 1 -- sh -c 'ulimit -s; ulimit -c'";
    let script = format!("ulimit -S -s 8192; ulimit -S -c 100; ulimit -v 2000000; {limits}");
    let report = Place::new().shell(&script).stdout;
    assert!(report.contains("actual    unlimited\\n0\n"), "{report}");
}

/// With any other limit, a system that pipes its dumps to a program gets one.
#[cfg(target_os = "linux")]
#[test]
fn a_solution_may_dump_one_byte_of_core() {
    let limit = "pourtable-lab judge stones --max 1 -- awk '/core/ {print $5}' /proc/self/limits";
    // The right answer for 1 1 1 is 1, too.
    Place::new().shell(&format!("ulimit -S -c 0; {limit}")).ok();
}

#[cfg(target_os = "linux")]
#[test]
fn a_memory_limit_counts_what_is_resident_in_all_processes() {
    // `tail` holds a line until it ends.
    let hold = |megabytes: u32| format!("{{ head -c {megabytes}M /dev/zero; sleep 60; }} | tail");
    let parts = ["Memory limit: over 60 MB", "memory    at least", "--memory-limit raises"];
    for flags in ["--max 1", "--max 1 --all"] {
        let call = format!("pourtable-lab judge jugs {flags} {PATIENT} --memory-limit 60 -- sh -c");
        for script in [format!("{0} & {0}", hold(40)), "x=$(yes | head -c 70M)".into()] {
            let report =
                finish(Place::new().command(&call).arg(&script), b"").refused(1, &[]).stdout;
            assert!(parts.iter().all(|part| report.contains(part)), "{script}: {report}");
        }
    }
    // The judge's own memory, and a stack that is only reserved, do not count.
    judge(&Place::new(), "--memory-limit 10 --runs 3", "exec \"$0\" jugs").ok();
}
