//! Runs the `console` examples of the documentation. In their output, `...` stands for any text.

use std::fs;

use crate::support::{Place, project};

/// Each command of a page, and what it prints.
fn examples(page: &str) -> Vec<(String, String)> {
    let mut examples: Vec<(String, String)> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|line| *line != "```") {
            match line.strip_prefix("$ ") {
                Some(command) => examples.push((command.to_owned(), String::new())),
                None => examples.last_mut().unwrap().1.extend([line, "\n"]),
            }
        }
    }
    examples
}

fn fits(output: &str, pattern: &str) -> bool {
    let Some((start, rest)) = pattern.split_once("...") else { return output == pattern };
    output
        .strip_prefix(start)
        .is_some_and(|output| output.char_indices().any(|(at, _)| fits(&output[at..], rest)))
}

fn run_examples(name: &str) -> Place {
    let place = Place::new();
    for table in ["data/stones.ptb", "data/pours.ptb"] {
        place.write(table, fs::read(project(table)).unwrap());
    }
    let examples = examples(&fs::read_to_string(project(name)).unwrap());
    assert!(examples.len() > 3, "{name} has lost its examples");
    for (command, expected) in examples {
        let script = command.replace("cargo run -q --release --", "pourtable");
        let output = place.shell(&format!("exec 2>&1; {script}")).stdout;
        assert!(fits(&output, &expected), "$ {command}\n{output}\nis not\n{expected}");
    }
    place
}

#[test]
fn the_readme_is_true() {
    run_examples("README.md");
}

#[test]
fn the_manual_is_true() {
    for page in ["query", "input", "generator", "judge"] {
        run_examples(&format!("docs/{page}.md"));
    }
}

#[test]
fn the_page_on_puzzles_is_true_and_its_picture_is_current() {
    let drawn = run_examples("docs/puzzles.md").read("jugs.svg");
    assert!(drawn == fs::read(project("docs/jugs.svg")).unwrap(), "draw docs/jugs.svg again");
}

#[test]
fn the_packages_and_the_changelog_have_one_version() {
    let version = env!("CARGO_PKG_VERSION");
    for (name, line) in [
        ("readers/python/pyproject.toml", format!("version = \"{version}\"")),
        ("examples/tiny/Cargo.toml", format!("version = \"{version}\"")),
        ("readers/js/package.json", format!("\"version\": \"{version}\",")),
    ] {
        let text = fs::read_to_string(project(name)).unwrap();
        assert!(text.lines().any(|it| it.trim() == line), "{name} is not {version}");
    }
    let changelog = fs::read_to_string(project("CHANGELOG.md")).unwrap();
    assert_eq!(changelog.lines().find_map(|line| line.strip_prefix("## ")), Some(version));
}
