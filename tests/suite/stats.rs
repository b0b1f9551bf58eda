//! `pourtable-gen stats`.

use serde_json::json;

use crate::oracle;
use crate::support::{JUGS_V1, Place, cube, project};

fn stats(call: &str) -> String {
    let mut command = Place::new().command(&format!("pourtable-gen stats {call} --table"));
    let output = command.arg(project("data")).current_dir(project("")).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_counts_and_the_smallest_puzzles_are_those_of_a_search() {
    for (puzzle, max) in [("stones", 26), ("jugs", 12), ("tap", 18), ("tap", 1)] {
        let mut all: Vec<(u32, Vec<u32>, Option<usize>)> = Vec::new();
        for row @ [a, b, c] in cube(max) {
            let length = |path: Option<oracle::Path>| path.map(|path| path.len());
            match puzzle {
                "stones" => all.push((a + b + c, row.into(), length(oracle::stones(row)))),
                "jugs" => all.extend((1..=c).map(|goal| {
                    let path = oracle::jugs_goal(row, |state| state.contains(&goal));
                    (a + b + c, vec![a, b, c, goal], length(path))
                })),
                _ if c <= a.max(b) => all.push((a + b, row.into(), length(oracle::tap([a, b], c)))),
                _ => {}
            }
        }
        all.sort();
        let needing = |moves: Option<usize>| all.iter().filter(move |it| it.2 == moves);
        let counts = (0..=all.iter().filter_map(|it| it.2).max().unwrap()).map(Some);
        let expected = json!({
            "puzzle": puzzle,
            "max": max,
            "histogram": counts.clone().map(|moves| needing(moves).count()).collect::<Vec<_>>(),
            "unsolvable": needing(None).count(),
            "smallest": counts.map(|moves| needing(moves).next().map(|it| &it.1)).collect::<Vec<_>>(),
        });
        let found: serde_json::Value =
            stats(&format!("{puzzle} --max {max} --json")).parse().unwrap();
        assert_eq!(found, expected);
    }
}

#[test]
fn the_text_fits_a_screen_and_names_a_call_that_shows_the_hardest() {
    for (call, moves) in
        [("tap", ": 396 moves"), ("jugs --max 40", ": 39 pours"), ("stones", ": 14 moves")]
    {
        let text = stats(call);
        assert!(text.lines().count() < 24 && text.lines().all(|line| line.len() < 80), "{text}");
        let steps = Place::new().run(text.rsplit(": ").next().unwrap().trim()).ok();
        assert!(steps.contains(moves), "{text}");
    }
    let place = Place::new();
    place.write("jugs.ptb", JUGS_V1);
    let stats = |table: &str| place.run(&format!("pourtable-gen stats jugs --max 20{table}")).ok();
    assert_eq!(stats(" --table jugs.ptb"), stats(""));
    place
        .run("pourtable-lab sample tap --moves 50 --max 20")
        .refused(2, &["longest solution has 36"]);
}
