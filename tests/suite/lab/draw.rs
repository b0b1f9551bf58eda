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

fn words(arguments: &str) -> String {
    texts(&draw(arguments)).join(" ")
}

/// The heading of each panel, and what is written above its piles or jugs.
fn panels(svg: &str) -> String {
    let is_name = |text: &str| ["A", "B", "C", "D", "E", "F", "tap", "drain"].contains(&text);
    let panels = texts(svg).into_iter().skip_while(|text| text != "Start");
    panels.filter(|text| !is_name(text) && !text.starts_with("of ")).collect::<Vec<_>>().join(" ")
}

#[test]
fn one_jug_twelve_jugs_and_each_variant_can_be_drawn() {
    assert!(draw("custom 20 --goal 20").contains("Jugs of 20 litres, A full"));
    assert!(draw("custom 1 1 1 1 1 1 1 1 1 1 1 999999 --tap --goal 999998").contains(">L<"));
    assert!(draw("custom 2 4 --tap --goal 3 --or-less --least water --first b").contains("litres"));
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
            "jugs 199 2 199 --goal 0,1,_ --full c",
            [0, 0, 199],
            oracle::jugs_goal([199, 2, 199], |state| state == [0, 1, 198]),
        ),
        ("tap 3 5 4", [0; 3], oracle::tap([3, 5], 4)),
    ] {
        let vessels = if arguments.starts_with("tap") { 2 } else { 3 };
        let spaced = |state: [u32; 3]| spaced(state.into_iter().take(vessels));
        let mut expected = format!("Start {}", spaced(start));
        for (number, (name, state)) in (1..).zip(path.unwrap()) {
            expected += &format!(" {number}. {} {}", name.replace("->", " → "), spaced(state));
        }
        assert_eq!(panels(&draw(arguments)), expected);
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
    assert!(draw("jugs 2 199 199").contains("C can be 0–199"));
}

#[test]
fn the_map_has_an_arrow_to_each_state_and_calls_its_counts_pours() {
    let svg = draw("jugs 3 5 8");
    assert_eq!(svg.matches("<polygon").count(), oracle::jug_paths([3, 5, 8]).count() - 1);
    let texts = texts(&svg);
    let counts = texts.windows(2).filter(|pair| pair[1].starts_with("pour"));
    let mut counts: Vec<usize> = counts.map(|pair| pair[0].parse().unwrap()).collect();
    counts.sort_unstable();
    assert!(counts.into_iter().eq(oracle::jug_paths([3, 5, 8]).map(|(_, path)| path.len())));
}

#[test]
fn only_what_meets_the_goal_is_marked() {
    for (arguments, expected) in [
        ("jugs 3 5 8 --goal 4", "4 B"),
        ("jugs 3 5 8 --goal [_,4,4]", "4 B 4 C"),
        ("tap 3 5 0", "0 A 0 B"),
        ("stones 10 15 35", "20 A 20 B 20 C"),
    ] {
        let svg = draw(arguments);
        let document = Document::parse(&svg).unwrap();
        let marks = document.descendants().filter(|node| node.attribute("class") == Some("goal"));
        let marked = marks
            .flat_map(|mark| mark.next_siblings().filter(|node| node.has_tag_name("text")).take(2));
        assert_eq!(marked.filter_map(|node| node.text()).collect::<Vec<_>>().join(" "), expected);
        assert!(texts(&svg).contains(&"the goal".to_owned()));
    }
}

#[test]
fn jugs_beside_a_tap_are_to_scale() {
    let svg = draw("tap 7 175 182 --puzzle-only");
    let document = Document::parse(&svg).unwrap();
    let outlines =
        document.descendants().filter(|node| node.attribute("stroke-width") == Some("1.5"));
    let heights = outlines.map(|node| {
        let numbers = node.attribute("points").unwrap().split([' ', ',']);
        let numbers: Vec<f64> = numbers.map(|number| number.parse().unwrap()).collect();
        numbers[3] - numbers[1]
    });
    assert_eq!(heights.collect::<Vec<f64>>(), [4.0, 100.0, 4.0, 100.0]);
}

#[test]
fn a_worksheet_shows_the_start_and_the_goal_and_gives_nothing_away() {
    for (arguments, expected) in [
        ("stones 1 1 382", "Start 1 1 382 Goal = = ="),
        ("stones 1 1 2", "Start 1 1 2 Goal = = ="),
        ("jugs 3 5 8 --goal _,4,4", "Start 0 0 8 Goal ? 4 4"),
        ("jugs 3 5 8", "Start 0 0 8 Goal 0 ? ?"),
        ("tap 2 6 3", "Start 0 0 Goal ? 3?"),
    ] {
        let svg = draw(&format!("{arguments} --puzzle-only"));
        assert_eq!(panels(&svg), expected);
        assert!(!svg.contains("solution") && !svg.contains("It takes"), "{arguments}");
    }
}

#[test]
fn a_puzzle_with_no_solution_is_drawn_with_the_reason() {
    assert!(words("stones 1 1 2").contains("No solution: the sum, 4, is not a multiple of 3"));
    assert!(words("jugs 3 5 8 --goal 4,_,_").contains("No solution: the goal does not fit"));
    assert!(words("tap 2 6 3").contains("No solution: 3 is not a multiple of 2"));
    Place::new().run("pourtable-lab draw tap 3 5 4 --goal 2").refused(2, &["third number"]);
    Place::new().run("pourtable-lab draw stones 1 2 3 --goal 2").refused(2, &["for jugs"]);
    Place::new().run("pourtable-lab draw jugs 1 2 201").refused(2, &["'201'", "1 to 200"]);
}

#[test]
fn whatever_solve_solves_can_be_drawn() {
    for (arguments, expected) in [
        ("jugs 8 5 3 --full a --goal 3,_,_", "Start 8 0 0 1. A → B 3 5 0"),
        ("tap 1 2 3 --in total", "Start 0 0 1. fill A 1 0 2. fill B 1 2"),
        ("tap 3 5 3 --in b --puzzle-only", "Start 0 0 Goal ? 3"),
        ("custom 0 0 --goal 0", "Start 0 0"),
        ("custom 10 7 4 --start 0,7,4 --goal 7,_,_", "Start 0 7 4 1. B → A 7 0 4"),
        ("custom 1000000 1 2 3 4 0 --tap --goal 4", "Start 0 0 0 0 0 0 1. fill E 0 0 0 0 4 0"),
    ] {
        assert_eq!(panels(&draw(arguments)), expected);
    }
    let refused = |call: &str, part| {
        Place::new().run(&format!("pourtable-lab draw {call}")).refused(2, &[part])
    };
    assert!(draw("custom 1 2001 --tap --goal 1000").contains("2000 moves"));
    refused("custom 1 2003 --tap --goal 1001", "2002 moves");
    refused("custom 3 5", "--goal");
    refused("custom 3 5 --goal 4 --full a", "--start");
    refused("jugs 3 5 8 --goal 4 --start 3,5,0", "draw custom");
    refused("jugs 8 5 3 --full a", "need a goal");
    refused("jugs 3 5 8 --in a", "for tap");
}
