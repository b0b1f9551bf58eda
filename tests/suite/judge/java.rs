//! Solutions in Java, whose stack the system's limit does not reach.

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
    assert!(report.contains(&words), "{report}");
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
