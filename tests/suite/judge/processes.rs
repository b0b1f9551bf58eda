//! The judge against programs that misbehave.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::scripts::{PATIENT, assert_verdict, judge};
use crate::support::{Place, QUERY, finish};

#[test]
fn each_mishap_gets_its_own_report() {
    assert_verdict(PATIENT, "ulimit -c 0; kill -SEGV $$", "crash", &["SIGSEGV"]);
    assert_verdict(
        PATIENT,
        "\"$0\" jugs; printf 'oh\\033[2Jno' >&2; exit 3",
        "crash",
        &["status: 3", "oh\\u{1b}[2Jno"],
    );
    assert_verdict(PATIENT, "yes", "wrong-answer", &["endless output"]);
    assert_verdict(PATIENT, "true", "wrong-answer", &["(nothing)", "never read"]);
    assert_verdict(
        PATIENT,
        "printf '\\033]0;x\\007\\377'",
        "wrong-answer",
        &["\\u{1b}]0;x\\u{7}\\xff"],
    );
    assert_verdict("--time-limit 0.2", "sleep 60", "time-limit", &["after 0.2 s", "never read"]);
    assert_verdict("--time-limit 0.2", "exec >&- 2>&-; sleep 60", "time-limit", &[]);
    assert_verdict("--time-limit 0.2", "yes >&2", "time-limit", &[]);
    assert!(!judge(&Place::new(), PATIENT, "read row").stdout.contains("never read"));
}

#[test]
fn a_command_that_cannot_run_is_a_wrong_call() {
    let place = Place::new();
    place.write("plain.txt", "");
    let judge = |rest: &str| place.run(&format!("pourtable-lab judge jugs --max 4 {rest}"));
    judge("-- no-such-program").refused(2, &["no-such-program", "no such command"]);
    judge("--all -- no-such-program").refused(2, &["no such command"]);
    judge("-- ./plain.txt").refused(2, &["plain.txt", "neither a program", "chmod +x"]);
    judge("-- plain.txt").refused(2, &["write ./plain.txt"]);
    judge("-- true;false").refused(2, &["true;false"]);
    judge("--time-limit 0 -- true").refused(2, &["above 0"]);
    judge("--file-io ../x -- true").refused(2, &["bare name"]);
}

#[test]
fn a_source_file_is_told_how_to_compile_or_run() {
    let place = Place::new();
    for (file, remedy) in [
        ("a.cpp", "Compile it with `c++ -O2 -DONLINE_JUDGE -DBOJ -o solution a.cpp`"),
        ("./a.C", "`-- ./solution`"),
        ("src/Main.java", "`javac -d classes src/Main.java`"),
        ("./a.py", "`-- python3 ./a.py`"),
        ("Ann's jugs.py", r"`-- python3 'Ann'\''s jugs.py'`"),
    ] {
        place.write(file, "");
        for flags in ["--runs 1", "--all", "--file-io x"] {
            let mut call = place.command(&format!("pourtable-lab judge jugs --max 1 {flags} --"));
            // With --file-io, the path is made absolute.
            let remedy = if flags.contains("file") { "end this command with" } else { remedy };
            finish(call.arg(file), b"").refused(2, &[remedy]);
        }
    }
}

#[test]
fn the_input_is_a_fresh_regular_file_except_in_a_stream() {
    let place = Place::new();
    let script = "[ -f /dev/stdin ] && \"$0\" jugs && echo 9 9 9 >&0";
    let call = format!("pourtable-lab judge jugs --max 4 {PATIENT} -- sh -c");
    fs::create_dir(place.path("tmp")).unwrap();
    finish(place.command(&call).args([script, QUERY]).env("TMPDIR", place.path("tmp")), b"").ok();
    assert_eq!(fs::read_dir(place.path("tmp")).unwrap().count(), 0);
    judge(&place, &format!("{PATIENT} --all"), "[ -p /dev/stdin ] && \"$0\" jugs").ok();
}

#[test]
fn input_that_is_mapped_or_opened_again_has_its_size_and_counts_as_read() {
    let place = Place::new();
    place.write(
        "maps.c",
        "#include <sys/mman.h>\n#include <sys/stat.h>\n#include <unistd.h>
        int main(void) {
            struct stat in;
            fstat(0, &in);
            return write(1, mmap(0, in.st_size, PROT_READ, MAP_SHARED, 0, 0), in.st_size) < 0;
        }",
    );
    place.shell("cc -o maps maps.c").ok();
    for echo in ["./maps", "cat /dev/stdin"] {
        judge(&place, PATIENT, &format!("{echo} | \"$0\" jugs")).ok();
        let report = judge(&place, PATIENT, echo).refused(1, &[]).stdout;
        assert!(report.contains("actual    1 1 1\n") && !report.contains("never read"), "{report}");
    }
}

#[test]
fn whitespace_matters_only_when_exact() {
    let (place, script) = (Place::new(), "\"$0\" jugs | sed 's/$/ /'");
    for flags in [PATIENT.to_owned(), format!("{PATIENT} --all")] {
        judge(&place, &flags, script).ok();
        let exact = format!("{flags} --exact");
        judge(&place, &exact, "\"$0\" jugs").ok();
        assert_verdict(&exact, script, "wrong-answer", &["\"0 1 \\n\"", "byte 4 is a space"]);
    }
}

#[test]
fn all_notices_too_few_lines_too_many_and_silence() {
    let all = "--all --time-limit 60";
    assert_verdict(all, "head -1 | \"$0\" jugs", "wrong-answer", &["every row", "row 2"]);
    assert_verdict(all, "\"$0\" jugs; echo 5", "wrong-answer", &["follows the last answer"]);
    assert_verdict(all, "\"$0\" jugs; yes ''", "wrong-answer", &["endless"]);
    assert_verdict(all, "cat /dev/zero", "wrong-answer", &["endless"]);
    assert_verdict(all, "\"$0\" jugs; exit 1", "crash", &["may be a later row"]);
    let drip = "\"$0\" jugs; while echo; do sleep 0.05; done";
    assert_verdict("--all --time-limit 0.3", drip, "time-limit", &[]);
    let trickle = "while printf ' '; do sleep 0.01; done";
    assert_verdict("--all --time-limit 0.2", trickle, "time-limit", &["row 1"]);
    assert_verdict(
        "--all --time-limit 0.2",
        "sleep 60",
        "time-limit",
        &["no new answer", "never read"],
    );

    let place = Place::new();
    judge(&place, all, "printf %s \"$(\"$0\" jugs)\"").ok();
    // Longer in all than the limit, but never silent for that long.
    judge(
        &place,
        "--all --time-limit 2",
        "\"$0\" jugs | while read line; do echo $line; sleep 0.04; done",
    )
    .ok();
    // More input than a pipe holds, for a program that takes none of it.
    let ran = place.run("pourtable-lab judge jugs --all --time-limit 0.2 -- sleep 60");
    assert!(ran.refused(1, &[]).stdout.contains("never read"));
}

#[test]
fn file_io_gives_each_run_a_fresh_folder_and_keeps_relative_commands() {
    let place = Place::new();
    let script = format!(
        "#!/bin/sh\n[ \"$(ls)\" = milk3.in ] && '{QUERY}' jugs < \"${{1:-milk3.in}}\" > milk3.out\n"
    );
    place.write("milk3.in", "not this one");
    place.write("source", script);
    // Written by another process, so that no thread here can hold it open while it runs.
    place.shell("mkdir bin tmp; cp source bin/solve").ok();
    fs::set_permissions(place.path("bin/solve"), fs::Permissions::from_mode(0o755)).unwrap();
    for command in ["./bin/solve", "sh bin/solve", "bin/solve milk3.in"] {
        let call =
            format!("pourtable-lab judge jugs --max 3 {PATIENT} --file-io milk3 -- {command}");
        finish(place.command(&call).env("TMPDIR", place.path("tmp")), b"").ok();
    }
    let script = "[ $1 = bin ] && sh \"$3/solve\"";
    let mut command =
        place.command("pourtable-lab judge jugs --max 2 --time-limit 60 --file-io milk3 -- sh -c");
    finish(command.args([script, "sh", "bin", "-cp", "bin"]), b"").ok();
    assert_eq!(fs::read_dir(place.path("tmp")).unwrap().count(), 0);

    let flags = "--time-limit 60 --file-io milk3";
    assert_verdict(flags, "\"$0\" jugs < milk3.in", "wrong-answer", &["no milk3.out"]);
    assert_verdict(flags, "yes > milk3.out", "wrong-answer", &["endless"]);
}

#[test]
fn file_io_ignores_standard_output() {
    let script = "head -c 2000000 /dev/zero; \"$0\" jugs < x.in > x.out";
    judge(&Place::new(), &format!("{PATIENT} --runs 2 --file-io x"), script).ok();
}

#[test]
fn a_milk3_failure_beyond_its_bound_names_the_flag_for_that() {
    for (stem, bound, is_named) in [("milk3", 20, true), ("milk3", 19, false), ("x", 20, false)] {
        let script = format!(
            "read a b c < {stem}.in; [ $c -le {bound} ] && \"$0\" jugs $a $b $c > {stem}.out"
        );
        let call = format!("pourtable-lab judge jugs --max 21 {PATIENT} --file-io {stem} -- sh -c");
        let report = finish(Place::new().command(&call).args([&script, QUERY]), b"").stdout;
        assert!(report.contains(&format!("input     1 1 {}\n", bound + 1)), "{report}");
        assert_eq!(report.contains("--max 20"), is_named, "{report}");
    }
}

#[test]
fn a_long_trace_is_indented_and_keeps_its_first_line() {
    let script = "exec >&2; echo java.lang.StackOverflowError; \
                  yes \"$(printf '\\tat Main.dfs\\r')\" | head -1024; exit 1";
    let parts =
        ["starts with:\n  java.lang.StackOverflowError\n", "\n      at Main.dfs\n", "out of stack"];
    assert_verdict(PATIENT, script, "crash", &parts);
}
