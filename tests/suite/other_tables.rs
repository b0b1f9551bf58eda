//! `--table`, with a file or a folder, in every command that takes it.

use pourtable::table::format::Kind;

use crate::support::{JUGS_V1, Place, build};

#[test]
fn a_folder_gives_the_latest_file_unless_an_older_one_is_alone() {
    let place = Place::new();
    let query = || place.run("pourtable jugs 1 1 99 --table tables");
    place.write("tables/stones.ptb", build(Kind::Stones, 3));
    query().refused(2, &["tables: no jugs table", "build jugs --out tables"]);
    place.write("tables/jugs.ptb", JUGS_V1);
    query().refused(2, &["1 to 20"]);
    place.run("pourtable-gen build tap --max 6 --out tables").ok();
    assert_eq!(place.read("tables/jugs.ptb"), JUGS_V1);
    query().refused(2, &["1 to 6"]);
    assert_eq!(
        place.run("pourtable-gen verify tables").ok().replace('\\', "/"),
        "tables/stones.ptb: ok: stones up to 3\ntables/pours.ptb: ok: jugs up to 6\n"
    );
    place.write("tables/pours.ptb", &build(Kind::Jugs, 5)[..60]);
    query().refused(1, &["pours.ptb: cut short"]);
}

#[test]
fn a_table_sets_the_bound_of_the_lab() {
    let place = Place::new();
    place.write("big/stones.ptb", build(Kind::Stones, 800));
    place.write("small/pours.ptb", build(Kind::Jugs, 4));
    let lab = |call: &str| place.run(&format!("pourtable-lab {call}"));
    assert_eq!(lab("sample stones --moves 14 --count 2 --table big").json_lines().len(), 2);
    lab("sample tap --moves 2 --max 5 --table small").refused(2, &["1 to 4"]);
    assert!(lab("draw stones 200 200 800 --table big/stones.ptb").ok().contains("2 moves"));
    lab("draw tap 3 5 4 --table big").refused(2, &["no jugs table"]);
    lab("tests jugs --out tests --count 65 --table small").refused(2, &["64 inputs up to 4"]);
    let solution = crate::support::QUERY;
    let passed = lab(&format!("judge jugs --all --table small -- {solution} jugs")).ok();
    assert!(passed.contains("every input up to 4"), "{passed}");
}

#[test]
fn grade_takes_the_embedded_table_for_a_puzzle_that_its_own_lacks() {
    let place = Place::new();
    place.write("big/stones.ptb", build(Kind::Stones, 800));
    let lines = r#"{"puzzle":"stones","a":200,"b":200,"c":800,"attempt":"C->A, C->B"}
        {"puzzle":"tap","a":3,"b":200,"goal":3,"attempt":"fill A"}"#;
    for table in ["big", "big/stones.ptb"] {
        place
            .feed(&format!("pourtable-lab grade --table {table}"), lines)
            .refused(0, &["2 optimal"]);
    }
    place.feed("pourtable-lab grade --table .", lines).refused(2, &["no table"]);
}
