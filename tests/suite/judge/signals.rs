//! The judge when it is interrupted or suspended, and what it leaves behind.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use rustix::process::{self, Pid, Signal};

use super::scripts::{PATIENT, judge};
use crate::support::{Place, QUERY};

#[track_caller]
fn wait_until(is_so: impl Fn() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(60), "it never happened");
        thread::sleep(Duration::from_millis(2));
    }
}

/// Starts `pourtable-lab` as a shell starts a job. It ignores these signals and no others, whatever
/// the tests themselves inherited.
#[expect(unsafe_code, reason = "std cannot set a child's signals")]
fn start_lab(place: &Place, ignored: &'static [Signal], arguments: &[&str]) -> Child {
    let set_signals = move || {
        for signal in [Signal::HUP, Signal::INT, Signal::TERM, Signal::TSTP, Signal::CHILD] {
            let action = if ignored.contains(&signal) { libc::SIG_IGN } else { libc::SIG_DFL };
            // SAFETY: neither action is a handler.
            unsafe { libc::signal(signal.as_raw(), action) };
        }
        Ok(())
    };
    let mut command = place.command("pourtable-lab");
    // SAFETY: `signal` may be called between fork and exec.
    unsafe { command.pre_exec(set_signals) };
    command.args(arguments).stdout(Stdio::piped()).process_group(0).spawn().unwrap()
}

/// Starts to judge a script, and waits until that has written to `pids`.
fn start(place: &Place, ignored: &'static [Signal], flags: &str, script: &str) -> Child {
    let call = format!("judge jugs --max 4 {flags} -- sh -c");
    let arguments: Vec<&str> = call.split(' ').chain([script, QUERY]).collect();
    let judge = start_lab(place, ignored, &arguments);
    wait_until(|| !started(place).is_empty());
    judge
}

/// Signals the whole job, as a terminal does.
fn send(job: &Child, signal: Signal) {
    process::kill_process_group(Pid::from_child(job), signal).unwrap();
}

/// A shell takes the terminal back only when every thread has stopped.
fn is_stopped(pid: impl ToString) -> bool {
    let threads = fs::read_dir(Path::new("/proc").join(pid.to_string()).join("task")).unwrap();
    let mut states = threads.map(|thread| fs::read_to_string(thread?.path().join("status")));
    states.all(|state| state.is_ok_and(|state| state.contains("(stopped)")))
}

#[track_caller]
fn assert_passes(judge: Child) {
    let report = String::from_utf8(judge.wait_with_output().unwrap().stdout).unwrap();
    assert!(report.starts_with("Passed"), "{report}");
}

/// The ids that a script has written to `pids`.
fn started(place: &Place) -> Vec<String> {
    let text = fs::read_to_string(place.path("pids")).unwrap_or_default();
    text.split_whitespace().map(str::to_owned).collect()
}

#[track_caller]
fn assert_all_gone(pids: &[String]) {
    assert!(pids.len() >= 2, "{pids:?}");
    assert!(pids.iter().all(|pid| !Path::new("/proc").join(pid).exists()), "{pids:?}");
}

/// One grandchild stays in the group, and one leaves it.
const SPAWN: &str = "sleep 60 & stays=$!; setsid sleep 60 & echo $stays $! $$ >> pids";

#[test]
fn nothing_outlives_the_judge() {
    for (flags, rest, code) in
        [("--runs 2 --time-limit 60", "\"$0\" jugs", 0), ("--time-limit 1", "wait", 1)]
    {
        let place = Place::new();
        judge(&place, flags, &format!("{SPAWN}; {rest}")).refused(code, &[]);
        assert_all_gone(&started(&place));
    }
}

#[test]
fn nothing_outlives_an_interrupted_judge() {
    for (signal, flags) in [(Signal::INT, "--threads 1"), (Signal::TERM, "--all")] {
        let place = Place::new();
        let mut judge =
            start(&place, &[], &format!("{PATIENT} {flags}"), &format!("{SPAWN}; wait"));
        send(&judge, signal);
        assert_eq!(judge.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_all_gone(&started(&place));
    }
}

/// A right solution that waits for the file `go`.
const WAITS: &str = "echo $$ >> pids; until [ -e go ]; do sleep 0.01; done; \"$0\" jugs";

#[test]
fn ignored_signals_stay_ignored_by_the_judge_and_its_solutions() {
    let place = Place::new();
    let script = format!("kill -HUP $$; {WAITS}");
    let ignored = &[Signal::HUP, Signal::INT, Signal::TSTP, Signal::CHILD];
    let judge = start(&place, ignored, &format!("{PATIENT} --runs 3"), &script);
    for signal in [Signal::HUP, Signal::INT, Signal::TSTP] {
        send(&judge, signal);
    }
    place.write("go", "");
    assert_passes(judge);
}

#[test]
fn time_for_which_the_judge_is_suspended_does_not_count() {
    let cases =
        [Signal::TSTP, Signal::STOP].map(|signal| [(signal, "--all"), (signal, "--runs 1")]);
    let suspended = cases.concat().into_iter().map(|(signal, flags)| {
        let place = Place::new();
        let judge = start(&place, &[], &format!("--time-limit 3 {flags}"), WAITS);
        send(&judge, signal);
        wait_until(|| is_stopped(judge.id()));
        (place, judge)
    });
    let suspended: Vec<(Place, Child)> = suspended.collect();
    thread::sleep(Duration::from_millis(3200));
    for (place, judge) in suspended {
        send(&judge, Signal::CONT);
        // Long enough for the judge to look at its clock.
        thread::sleep(Duration::from_millis(50));
        place.write("go", "");
        assert_passes(judge);
        assert_eq!(started(&place).len(), 1, "it passed only when repeated");
    }
}

#[test]
fn ctrl_z_suspends_the_solution_too() {
    let place = Place::new();
    let mut judge = start(&place, &[], "--time-limit 90 --runs 1", "echo $$ > pids; exec sleep 90");
    let solution = started(&place).remove(0);
    send(&judge, Signal::TSTP);
    wait_until(|| is_stopped(judge.id()) && is_stopped(&solution));
    send(&judge, Signal::CONT);
    wait_until(|| !is_stopped(&solution));
    send(&judge, Signal::TERM);
    judge.wait().unwrap();
}

#[test]
fn ctrl_z_never_strands_a_solution_that_is_just_starting() {
    let place = Place::new();
    let call = format!("judge stones --runs 100000 --threads 4 {PATIENT} -- {QUERY} stones");
    let mut judge = start_lab(&place, &[], &call.split(' ').collect::<Vec<&str>>());
    for _ in 0..100 {
        thread::sleep(Duration::from_millis(5));
        send(&judge, Signal::TSTP);
        wait_until(|| is_stopped(judge.id()));
        send(&judge, Signal::CONT);
    }
    send(&judge, Signal::TERM);
    assert_eq!(judge.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
}

#[test]
fn an_interrupted_set_of_tests_is_removed() {
    let place = Place::new();
    let mut job = start_lab(&place, &[], &["tests", "stones", "--out", "t", "--count", "200000"]);
    wait_until(|| place.path("t/000001.in").exists());
    send(&job, Signal::INT);
    assert_eq!(job.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert!(!place.path("t").exists());
}
