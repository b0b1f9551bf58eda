//! The bytes of the files, which are promised for good.

use std::fs;

use pourtable::container::Puzzle;
use pourtable::{JugsTable, StonesTable};

use crate::oracle;
use crate::support::{build, cube, project};

#[test]
fn the_committed_tables_equal_a_fresh_build() {
    for (puzzle, max) in [(Puzzle::Stones, 500), (Puzzle::Jugs, 200)] {
        let committed = fs::read(project("data").join(puzzle.file_name())).unwrap();
        assert!(committed == build(puzzle, max), "run `pourtable-gen build {puzzle}`");
    }
}

#[test]
fn the_hex_dumps_in_the_description_are_what_is_written() {
    let page = fs::read_to_string(project("docs/format.md")).unwrap();
    for puzzle in Puzzle::ALL {
        let dump = page.lines().skip_while(|line| *line != format!("```hex {puzzle}")).skip(1);
        let mut bytes = Vec::new();
        for line in dump.take_while(|line| *line != "```") {
            let (numbers, _) = line.split_once('|').unwrap();
            let mut numbers =
                numbers.split_whitespace().map(|hex| u8::from_str_radix(hex, 16).unwrap());
            assert_eq!(numbers.next(), Some(bytes.len() as u8), "the offset of {line}");
            bytes.extend(numbers);
        }
        assert_eq!(bytes, build(puzzle, 2));
    }
}

#[test]
fn the_readme_gives_the_true_sizes() {
    let readme = fs::read_to_string(project("README.md")).unwrap();
    for puzzle in Puzzle::ALL {
        let size = fs::metadata(project("data").join(puzzle.file_name())).unwrap().len();
        assert!(readme.contains(&format!("{},{:03} B", size / 1000, size % 1000)), "{puzzle}");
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
