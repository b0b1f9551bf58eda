//! Solutions in Java and Node, whose stack the system's limit does not reach.

use crate::support::Place;

/// Says that all piles can be made equal, from as deep a call as its argument gives.
const RECURSES: &str = "class Main {
    static int down(long levels) { return levels == 0 ? 1 : down(levels - 1) | 1; }
    public static void main(String[] words) { System.out.println(down(Long.parseLong(words[0]))); }
}";

#[test]
fn java_is_given_the_stack_before_the_arguments_of_the_user() {
    let place = Place::new();
    place.shell("printf '#!/bin/sh\\necho \"$@\"' > java; chmod +x java").ok();
    let report = place.run("pourtable-lab judge stones --max 1 -- ./java -Xss1m Main").stdout;
    let words = format!(" -XX:StackReservedPages=0 -Xss{} -Xss1m Main\n", 512 << 20);
    assert!(report.contains(&words) && report.contains("-DONLINE_JUDGE=1"), "{report}");
    let own =
        place.shell("JDK_JAVA_OPTIONS=-Xss1m pourtable-lab judge stones --max 1 -- ./java Main");
    assert!(own.stdout.contains("StackReservedPages=0 Main\n"), "{own:?}");
}

#[test]
#[ignore = "needs Node"]
fn deep_recursion_in_node_passes_unless_its_stack_is_made_smaller() {
    let place = Place::new();
    place.write("deep.js", "const down = n => n ? down(n - 1) | 1 : 1; console.log(down(200000));");
    place.run("pourtable-lab judge stones --max 1 -- node deep.js").ok();
    let small = place.run("pourtable-lab judge stones --max 1 -- node --stack-size=500 deep.js");
    assert!(small.refused(1, &[]).stdout.contains("out of stack"));
}

#[test]
#[ignore = "needs a JDK"]
fn classes_are_found_from_the_folder_of_a_run() {
    let place = Place::new();
    place.write(
        "Main.java",
        r#"class Main { public static void main(String[] words) throws Exception {
        java.nio.file.Files.write(java.nio.file.Paths.get("x.out"), "1".getBytes()); } }"#,
    );
    place.shell("mkdir classes lib; javac -d classes Main.java").ok();
    let judge = "pourtable-lab judge stones --max 1 --cpu-limit 10 --file-io x -- java";
    for call in [
        "@ -cp 'lib/*:classes' Main",
        "@ --class-path=lib:classes Main",
        "CLASSPATH=lib:classes @ Main",
        "cd classes; @ Main",
    ] {
        place.shell(&call.replace('@', judge)).ok();
    }
}

#[test]
fn the_hints_build_a_solution_as_boj_does_and_ask_for_the_missing_dashes() {
    let place = Place::new();
    for name in ["sol.c", "sol.cpp"] {
        place.write(name, "int main() {}");
        place
            .run(&format!("pourtable-lab judge stones -- {name}"))
            .refused(2, &["-DONLINE_JUDGE -DBOJ"]);
    }
    place.write("sol.rs", "fn main() {}");
    place.run("pourtable-lab judge stones -- sol.rs").refused(2, &["--edition 2021"]);
    place
        .shell("for name in node solution; do echo '#!/bin/sh' > $name; chmod +x $name; done")
        .ok();
    let has_hint = |name: &str| {
        let report = place.run(&format!("pourtable-lab judge stones --max 1 -- ./{name}")).stdout;
        report.contains("never read") && report.contains("-DONLINE_JUDGE")
    };
    assert_eq!(["node", "solution"].map(has_hint), [false, true]);
    place
        .run("pourtable-lab judge stones sol.py")
        .refused(2, &["-- is missing", "stones -- sol.py"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_solution_has_no_signal_blocked() {
    let report = Place::new()
        .run("pourtable-lab judge stones --max 1 -- grep SigBlk /proc/self/status")
        .stdout;
    assert!(report.contains("SigBlk:\\t0000000000000000"), "{report}");
}

#[test]
#[ignore = "needs a JDK"]
fn deep_recursion_in_java_passes_and_endless_recursion_crashes() {
    let place = Place::new();
    place.write("Main.java", RECURSES);
    place.shell("javac Main.java").ok();
    let call = "pourtable-lab judge stones --max 1 --cpu-limit 10 -- java Main";
    place.run(&format!("{call} 3000000")).ok();
    let report = place.run(&format!("{call} -1")).refused(1, &[]).stdout;
    assert!(report.starts_with("Crash") && report.contains("out of stack"), "{report}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow"]
fn java_gets_more_time_than_a_compiled_program() {
    let place = Place::new();
    // It spins until it has used 2.2 s of CPU time.
    let spin = "while read -ra stat </proc/$$/stat; ((stat[13] + stat[14] < 220)); do :; done";
    place.write("java", format!("#!/usr/bin/env bash\n{spin}\necho 1"));
    place.shell("chmod +x java; cp java other").ok();
    place.run("pourtable-lab judge stones --max 1 -- ./java").ok();
    let report = place.run("pourtable-lab judge stones --max 1 -- ./other").refused(1, &[]).stdout;
    assert!(report.contains("2 s of CPU time"), "{report}");
}
