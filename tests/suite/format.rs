//! The bytes of the files, which are promised for good.

use std::fs;

use pourtable::generate::jugs::v1;
use pourtable::table::format::{Container, Kind};
use pourtable::table::jugs::rules::key;
use pourtable::{JugsTable, StonesTable};

use crate::oracle;
use crate::support::{JUGS_V1, build, cube, project};

/// The bytes of a dump in the docs.
fn hex_dump(name: &str) -> Vec<u8> {
    let page = if name == "jugs.ptb" { "docs/format-v1.md" } else { "docs/format.md" };
    let page = fs::read_to_string(project(page)).unwrap();
    let dump = page.lines().skip_while(|line| *line != format!("```hex {name}")).skip(1);
    let mut bytes = Vec::new();
    for line in dump.take_while(|line| *line != "```") {
        let (numbers, _) = line.split_once('|').unwrap();
        let mut numbers =
            numbers.split_whitespace().map(|hex| u8::from_str_radix(hex, 16).unwrap());
        assert_eq!(numbers.next(), Some(bytes.len() as u8), "the offset of {line}");
        bytes.extend(numbers);
    }
    bytes
}

#[test]
fn the_hex_dumps_in_the_description_are_right() {
    for puzzle in Kind::TABLES {
        assert_eq!(hex_dump(puzzle.file_names()[0]), build(puzzle, 2));
    }
    check_amounts(&hex_dump("jugs.ptb"), 2);
}

fn check_amounts(file: &[u8], max: u32) {
    cube(max).for_each(|row| check_version_1(file, row));
}

/// What the library answers, and what the file stores.
fn check_version_1(file: &[u8], row @ [a, b, c]: [u32; 3]) {
    let table = JugsTable::from_bytes(file).unwrap();
    assert!(table.amounts(a, b, c).unwrap().eq(oracle::amounts(row)), "{row:?}");
    assert_eq!(
        v1::amounts(Container::open(file).unwrap(), key(row)),
        Some(oracle::amounts(key(row)))
    );
}

#[test]
fn the_readme_gives_the_true_sizes() {
    let readme = fs::read_to_string(project("README.md")).unwrap();
    for path in ["data/stones.ptb", "data/pours.ptb"] {
        let size = fs::metadata(project(path)).unwrap().len();
        assert!(readme.contains(&format!("{},{:03} B", size / 1000, size % 1000)), "{path}");
    }
}

/// Never regenerate these files: they stand for the ones that users have.
#[test]
fn version_1_files_still_open_and_answer() {
    let stones = StonesTable::from_bytes(include_bytes!("../v1/stones.ptb")).unwrap();
    let jugs = JugsTable::from_bytes(JUGS_V1).unwrap();
    assert_eq!((stones.max(), jugs.max()), (40, 20));
    for row @ [a, b, c] in cube(40) {
        assert_eq!(stones.moves(a, b, c), StonesTable::embedded().moves(a, b, c), "{row:?}");
    }
    check_amounts(JUGS_V1, 20);
    // Above 255, entries are twice as wide. This is a table up to 256, cut off after jugs of 20.
    check_amounts(include_bytes!("../v1/wide/jugs.ptb"), 20);
    // This is the end of a table up to 600, where both numbers of an entry use their high bytes.
    for row in (1..=600).flat_map(|low| [[low, 600, 600], [600, low, 600]]) {
        check_version_1(include_bytes!("../v1/largest/jugs.ptb"), row);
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
