//! `pourtable-lab draw`.

use roxmltree::Document;

use crate::oracle;
use crate::support::{Place, spaced};

/// Draws, and checks that the result is an SVG with nothing placed outside it.
fn draw(arguments: &str) -> String {
    let svg = Place::new().run(&format!("pourtable-lab draw {arguments}")).ok();
    let document = Document::parse(&svg).unwrap();
    let root = document.root_element();
    assert!(root.has_tag_name(("http://www.w3.org/2000/svg", "svg")));
    for (name, side) in [("x", "width"), ("cx", "width"), ("y", "height"), ("cy", "height")] {
        let inside = 0.0..root.attribute(side).unwrap().parse::<f64>().unwrap();
        for place in root.descendants().filter_map(|node| node.attribute(name)) {
            assert!(inside.contains(&place.parse().unwrap()), "{name} = {place} in {arguments}");
        }
    }
    svg
}

fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.map(|node| node.text().unwrap().to_owned()).collect()
}

#[test]
fn each_step_shows_its_move_and_the_state_after_it() {
    for (arguments, start, path) in [
        ("stones 1 1 382", [1, 1, 382], oracle::stones([1, 1, 382])),
        ("stones 5 5 5", [5; 3], oracle::stones([5; 3])),
        (
            "jugs 3 5 8 --goal 0,4,4",
            [0, 0, 8],
            oracle::jugs_goal([3, 5, 8], |state| state == [0, 4, 4]),
        ),
        (
            "jugs 199 2 199 --goal 0,1,_",
            [0, 0, 199],
            oracle::jugs_goal([199, 2, 199], |state| state == [0, 1, 198]),
        ),
    ] {
        let mut expected = format!("Start {}", spaced(start));
        for (number, (name, state)) in (1..).zip(path.unwrap()) {
            expected += &format!(" {number}. {} {}", name.replace("->", " → "), spaced(state));
        }
        let panels = texts(&draw(arguments)).into_iter().skip_while(|text| text != "Start");
        let shown =
            panels.filter(|text| !["A", "B", "C"].contains(&&**text) && !text.starts_with("of "));
        assert_eq!(shown.collect::<Vec<_>>().join(" "), expected);
    }
}

#[test]
fn the_map_shows_every_state_and_marks_the_answers() {
    for jugs in [[3, 5, 8], [199, 2, 199], [8, 9, 10], [1, 1, 1], [200, 200, 7]] {
        let svg = draw(&format!("jugs {}", spaced(jugs)));
        assert_eq!(svg.matches("<circle").count(), oracle::jug_paths(jugs).count());
        let marked: Vec<u32> =
            texts(&svg).iter().filter_map(|text| text.strip_prefix("C = ")?.parse().ok()).collect();
        assert_eq!(marked, oracle::amounts(jugs));
    }
    assert!(draw("jugs 2 199 199").contains("C holds 0–199"));
}

#[test]
fn a_puzzle_with_no_solution_is_drawn_with_the_reason() {
    assert!(texts(&draw("stones 1 1 2")).join(" ").contains("not a multiple of 3"));
    assert!(texts(&draw("jugs 3 5 8 --goal 4,_,_")).join(" ").contains("does not fit"));
    Place::new().run("pourtable-lab draw stones 1 2 3 --goal 2").refused(2, &["for jugs"]);
    Place::new().run("pourtable-lab draw jugs 1 2 201").refused(2, &["'201'", "1 to 200"]);
}
