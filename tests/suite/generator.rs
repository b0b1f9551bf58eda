//! `pourtable-gen`, end to end.

use std::fs;

use pourtable::table::format::Kind;
use serde_json::json;

use crate::oracle;
use crate::support::{Place, build, cube, project};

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
