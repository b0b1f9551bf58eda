//! Long jobs show their progress on a terminal, but never among their results.

use std::fs::File;
use std::io::Read;
use std::process::Stdio;

use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::support::Place;

/// What a command shows on a terminal that is its standard error, and perhaps its output too.
fn shown(place: &Place, line: &str, input: Stdio, prints_there: bool) -> String {
    let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    grantpt(&screen).and_then(|()| unlockpt(&screen)).unwrap();
    let name = ptsname(&screen, []).unwrap().into_string().unwrap();
    let terminal = || Stdio::from(File::options().write(true).open(&name).unwrap());
    let output = if prints_there { terminal() } else { Stdio::null() };
    let mut child = (place.command(line).env("TERM", "xterm").stdin(input))
        .stdout(output)
        .stderr(terminal())
        .spawn()
        .unwrap();
    drop(child.stdin.take());
    let mut text = Vec::new();
    // Linux ends a terminal's output with an error.
    _ = File::from(screen).read_to_end(&mut text);
    let is_refused = prints_there && line.ends_with("npy");
    assert_eq!(child.wait().unwrap().code(), Some(if is_refused { 2 } else { 0 }), "{line}");
    String::from_utf8(text).unwrap()
}

#[test]
fn a_bar_is_shown_unless_the_results_or_a_pipe_would_be_in_its_way() {
    let place = Place::new();
    place.write("in", r#"{"puzzle":"tap","a":3,"b":5,"goal":"2","attempt":"fill B"}"#);
    for (line, label) in [
        ("pourtable-lab sample tap --moves 4 --max 20", "counting ["),
        ("pourtable-lab sample jugs --moves 4 --count 1 --max 20 --varied", "searching ["),
        ("pourtable-lab sample stones --moves 4 --unsolvable 3", "picking unsolvable ones ["),
        ("pourtable-lab grade --input in", "grading ["),
        ("pourtable-gen export stones --max 12", "exporting ["),
        ("pourtable-gen export stones --max 12 --format npy", "exporting ["),
    ] {
        assert!(shown(&place, line, Stdio::null(), false).contains(label), "{line}");
        assert!(!shown(&place, line, Stdio::null(), true).contains(label), "{line}");
    }
    assert!(!shown(&place, "pourtable-lab grade", Stdio::piped(), false).contains("grading"));
}
