//! `pourtable-gen`, end to end.

use std::fs;

use pourtable::table::format::Kind;
use serde_json::json;

use crate::oracle;
use crate::support::{JUGS_V1, Place, build, cube, project, spaced};

#[test]
fn the_bytes_are_the_same_for_any_number_of_threads() {
    let place = Place::new();
    for (arguments, folder) in
        [("--threads 1", "data"), ("--threads 5 --out five/deep", "five/deep")]
    {
        let ran = place.run(&format!("pourtable-gen build {arguments}"));
        assert!(ran.stderr.contains("125,000,000 inputs") && !ran.stderr.contains('\r'), "{ran:?}");
        assert_eq!(ran.ok(), "");
        for name in ["stones.ptb", "pours.ptb"] {
            assert!(
                place.read(&format!("{folder}/{name}"))
                    == fs::read(project("data").join(name)).unwrap()
            );
        }
    }
    assert_eq!(fs::read_dir(place.path("data")).unwrap().count(), 2);
}

#[test]
fn a_wrong_bound_is_refused_before_anything_is_written() {
    let place = Place::new();
    for (arguments, part) in [
        ("jugs --out x --max 1001", "from 1 to 1000"),
        ("stones --out x --max 10001", "from 1 to 10000"),
        ("stones --out x --max 99999999999", "from 1 to 10000"),
        ("stones --out x --max 0", "from 1 to 10000"),
        ("jugs --max 20", "--out"),
        ("--out x --max 20", "PUZZLE"),
        ("--threads 0", "from 1"),
    ] {
        place.run(&format!("pourtable-gen build {arguments}")).refused(2, &[part]);
    }
    assert_eq!(fs::read_dir(place.path("")).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_full_disk_or_a_kill_leaves_the_old_file_whole() {
    let place = Place::new();
    let old = build(Kind::Stones, 3);
    place.write("data/stones.ptb", &old);
    // Past the limit on file size, a write fails if the signal is ignored, and kills if not.
    place
        .shell("trap '' XFSZ; ulimit -f 8; pourtable-gen build stones")
        .refused(1, &["stones.ptb: not written"]);
    assert_eq!(fs::read_dir(place.path("data")).unwrap().count(), 1);
    assert_eq!(place.shell("ulimit -c 0; ulimit -f 8; exec pourtable-gen build stones").code, None);
    assert_eq!(place.read("data/stones.ptb"), old);
    #[cfg(target_os = "linux")]
    assert_eq!(fs::read_dir(place.path("data")).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_stays_and_its_target_is_replaced() {
    let place = Place::new();
    place.write("store/old.ptb", "stale");
    let links = "ln -s ../store/old.ptb out/stones.ptb; ln -s ../store/new.ptb out/pours.ptb";
    place.shell(&format!("mkdir out; {links}")).ok();
    for (puzzle, target) in [(Kind::Stones, "store/old.ptb"), (Kind::Jugs, "store/new.ptb")] {
        place.run(&format!("pourtable-gen build {puzzle} --max 5 --out out")).ok();
        assert!(place.path("out").join(puzzle.file_names()[0]).is_symlink());
        assert_eq!(place.read(target), build(puzzle, 5));
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_cannot_be_written_is_noticed_before_any_sweep() {
    for obstacle in [
        "mkdir pours.ptb",
        "ln -s absent/file pours.ptb",
        "ln -s pours.ptb pours.ptb",
        "mkfifo pours.ptb",
        "mkfifo pipe; ln -s pipe pours.ptb",
    ] {
        let place = Place::new();
        place.shell(obstacle).ok();
        place.run("pourtable-gen build --out .").refused(1, &["pours.ptb: not written"]);
        assert!(
            !place.path("stones.ptb").exists() && !place.path("pours.ptb").is_file(),
            "{obstacle}"
        );
    }
}

#[test]
fn a_puzzles_name_stands_for_its_default_table() {
    let place = Place::new();
    for (name, file) in [("stones", "data/stones.ptb"), ("jugs", "data/pours.ptb")] {
        place.write("copy.ptb", fs::read(project(file)).unwrap());
        let info = |table: &str| place.run(&format!("pourtable-gen info {table} --json")).ok();
        assert_eq!(info(name), info("copy.ptb"));
    }
    assert_eq!(
        place.run("pourtable-gen export stones --max 1").ok(),
        "a,b,c,solvable,moves\n1,1,1,1,0\n"
    );
}

#[cfg(unix)]
#[test]
fn a_new_table_can_be_read_by_others() {
    let listing =
        Place::new().shell("umask 022; pourtable-gen build stones; ls -l data/stones.ptb").ok();
    assert!(listing.starts_with("-rw-r--r--"), "{listing}");
}

#[cfg(unix)]
#[test]
fn a_replaced_table_keeps_its_mode_and_whichever_owners_it_could_be_given() {
    let listing = "ls -ln data/stones.ptb | awk '{ print $1, $3, $4 }'";
    let place = Place::new();
    place.write("data/stones.ptb", "old");
    let give_away = "for group in $(id -G); do chgrp $group data/*; done; chown 12:34 data/*";
    let before = place.shell(&format!("{give_away}; chmod 640 data/*; {listing}")).ok();
    assert_eq!(place.shell(&format!("pourtable-gen build stones && {listing}")).ok(), before);
}

#[test]
fn info_gives_the_header_and_counts_every_order_of_the_piles() {
    let (place, file) = (Place::new(), build(Kind::Stones, 10));
    place.write("t.ptb", &file);
    let mut histogram = Vec::new();
    for path in cube(10).filter_map(oracle::stones) {
        histogram.resize(histogram.len().max(path.len() + 1), 0);
        histogram[path.len()] += 1;
    }
    let crc32 = crc32fast::hash(&file[..file.len() - 4]);
    assert_eq!(
        place.run("pourtable-gen info t.ptb --json").json_lines(),
        [
            json!({"puzzle": "stones", "version": 1, "max": 10, "bytes": file.len(), "crc32": crc32, "histogram": histogram})
        ]
    );
}

#[test]
fn exports_list_every_input_in_order() {
    let place = Place::new();
    Kind::TABLES.into_iter().for_each(|puzzle| place.write(puzzle.name(), build(puzzle, 14)));
    let export = |arguments: &str| place.run(&format!("pourtable-gen export {arguments}")).ok();

    let stones = |max, only_solvable: bool| -> String {
        let rows = cube(max).filter_map(|[a, b, c]| match oracle::stones([a, b, c]) {
            Some(path) => Some(format!("{a},{b},{c},1,{}\n", path.len())),
            None => (!only_solvable).then(|| format!("{a},{b},{c},0,\n")),
        });
        "a,b,c,solvable,moves\n".to_owned() + &rows.collect::<String>()
    };
    assert_eq!(export("stones"), stones(14, false));
    assert_eq!(export("stones --solvable --max 11"), stones(11, true));
    let jugs = cube(14).map(|[a, b, c]| {
        format!("{a},{b},{c},\"{:?}\"\n", oracle::amounts([a, b, c])).replace(' ', "")
    });
    assert_eq!(export("jugs"), "a,b,c,amounts\n".to_owned() + &jugs.collect::<String>());

    let rows: String = cube(5).map(|row| spaced(row) + "\n").collect();
    for puzzle in Kind::TABLES {
        let answered = place.feed(&format!("pourtable {puzzle} --json"), &rows).ok();
        assert_eq!(export(&format!("{puzzle} --format jsonl --max 5")), answered);
    }
    place.run("pourtable-gen export jugs --max 15").refused(2, &["1 to 14", "build jugs --max 15"]);
    place.run("pourtable-gen export jugs --solvable").refused(2, &["for stones"]);
}

#[test]
fn exports_have_the_counts_that_the_query_program_gives() {
    let place = Place::new();
    place.run("pourtable-gen build jugs --max 9 --out nine").ok();
    let lines = |rows: &mut dyn Iterator<Item = [u32; 3]>| -> String {
        rows.map(|row| spaced(row) + "\n").collect()
    };
    let (jugs, tap) =
        (lines(&mut cube(9)), lines(&mut cube(9).filter(|&[a, b, goal]| goal <= a.max(b))));
    place.write("jugs.ptb", JUGS_V1);
    for table in ["nine", "jugs.ptb --max 9"] {
        for (format, flag) in [("csv", "--csv"), ("jsonl", "--json")] {
            for (puzzle, rows) in [("jugs --moves", &jugs), ("tap", &tap), ("tap --moves", &tap)] {
                let exported = place.run(&format!(
                    "pourtable-gen export {puzzle} --format {format} --table {table}"
                ));
                assert_eq!(
                    exported.ok(),
                    place.feed(&format!("pourtable {puzzle} {flag}"), rows).ok()
                );
            }
        }
    }
    assert_eq!(
        place.run("pourtable-gen export tap --max 2 --solvable --table nine").ok(),
        "a,b,goal,solvable,moves\n1,1,1,1,1\n1,2,1,1,1\n1,2,2,1,1\n2,1,1,1,1\n2,1,2,1,1\n2,2,2,1,1\n"
    );
    place
        .run("pourtable-gen export nine/pours.ptb --table nine")
        .refused(2, &["stones, jugs or tap"]);
}
