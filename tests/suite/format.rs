//! The bytes of the files, which are promised for good.

use std::fs;

use pourtable::container::Kind;
use pourtable::{JugsTable, StonesTable};

use crate::oracle;
use crate::support::{build_all, cube, project};

/// The name of each file, and its bytes when it is built up to the bound that `max` gives.
fn files(max: fn(Kind) -> u32) -> impl Iterator<Item = (&'static &'static str, Vec<u8>)> {
    let files = move |puzzle: Kind| puzzle.file_names().iter().zip(build_all(puzzle, max(puzzle)));
    Kind::TABLES.into_iter().flat_map(files)
}

#[test]
fn the_committed_tables_equal_a_fresh_build() {
    for (name, fresh) in files(Kind::default_max) {
        assert!(fs::read(project("data").join(name)).unwrap() == fresh, "{name} is stale");
    }
}

#[test]
fn the_hex_dumps_in_the_description_are_what_is_written() {
    let page = fs::read_to_string(project("docs/format.md")).unwrap();
    for (name, written) in files(|_| 2) {
        let dump = page.lines().skip_while(|line| *line != format!("```hex {name}")).skip(1);
        let mut bytes = Vec::new();
        for line in dump.take_while(|line| *line != "```") {
            let (numbers, _) = line.split_once('|').unwrap();
            let mut numbers =
                numbers.split_whitespace().map(|hex| u8::from_str_radix(hex, 16).unwrap());
            assert_eq!(numbers.next(), Some(bytes.len() as u8), "the offset of {line}");
            bytes.extend(numbers);
        }
        assert_eq!(bytes, written);
    }
}

#[test]
fn the_readme_gives_the_true_sizes() {
    let readme = fs::read_to_string(project("README.md")).unwrap();
    for path in ["data/stones.ptb", "data/pours.ptb"] {
        let size = fs::metadata(project(path)).unwrap().len();
        assert!(readme.contains(&format!("{},{:03} B", size / 1000, size % 1000)), "{path}");
    }
}

/// Never regenerate these two files: they stand for the ones that users have.
#[test]
fn version_1_files_still_open_and_answer() {
    let stones = StonesTable::from_bytes(include_bytes!("../v1/stones.ptb")).unwrap();
    let jugs = JugsTable::from_bytes(include_bytes!("../v1/jugs.ptb")).unwrap();
    assert_eq!((stones.max(), jugs.max()), (40, 20));
    for row @ [a, b, c] in cube(40) {
        assert_eq!(stones.moves(a, b, c), StonesTable::embedded().moves(a, b, c), "{row:?}");
    }
    for row @ [a, b, c] in cube(20) {
        assert!(jugs.amounts(a, b, c).unwrap().eq(oracle::amounts(row)), "{row:?}");
    }
}

/// Nor this one.
#[test]
fn a_version_2_file_still_opens_and_answers() {
    let table = JugsTable::from_bytes(include_bytes!("../v2/pours.ptb")).unwrap();
    assert_eq!(table.max(), 20);
    for row @ [a, b, c] in cube(20) {
        assert!(table.pour_counts(a, b, c).unwrap().eq(oracle::pour_counts(row)), "{row:?}");
    }
}
