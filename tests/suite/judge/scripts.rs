//! Judging shell scripts.

use crate::support::{Place, QUERY, Ran, finish};

/// Judges a shell script, in which `$0` is a right solution's program.
pub fn judge(place: &Place, flags: &str, script: &str) -> Ran {
    let call = format!("pourtable-lab judge jugs --max 4 {flags} -- sh -c");
    finish(place.command(&call).args([script, QUERY]), b"")
}

#[track_caller]
pub fn assert_verdict(flags: &str, script: &str, verdict: &str, parts: &[&str]) {
    let place = Place::new();
    let report = judge(&place, flags, script).refused(1, &[]).stdout;
    assert!(parts.iter().all(|part| report.contains(part)), "{parts:?} not in {report}");
    assert!(
        report.len() < 6000 && !report.contains(|c: char| c.is_control() && c != '\n'),
        "{report:?}"
    );
    assert_eq!(
        judge(&place, &format!("{flags} --json"), script).json_lines()[0]["verdict"],
        verdict
    );
}

pub const PATIENT: &str = "--time-limit 60";

pub const SPIN: &str = "while :; do :; done";
