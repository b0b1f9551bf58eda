//! `pourtable-lab sample`.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::oracle;
use crate::support::{Place, Ran, cube, finish};

/// Piles in ascending order, or jugs and a goal. With a tap, the third jug is 0.
type Puzzle = ([u32; 3], Option<u32>);

fn puzzle(line: &Value) -> Puzzle {
    let mut numbers = ["a", "b", "c"].map(|name| line[name].as_u64().unwrap_or(0) as u32);
    let goal = line["goal"].as_str().map(|goal| goal.parse().unwrap());
    if goal.is_none() {
        numbers.sort_unstable();
    }
    (numbers, goal)
}

fn sample(arguments: &str) -> Ran {
    Place::new().run(&format!("pourtable-lab sample {arguments}"))
}

fn solution(line: &Value) -> Vec<&str> {
    line["steps"].as_array().unwrap().iter().map(|step| step["move"].as_str().unwrap()).collect()
}

/// Every puzzle up to `max` that is not plainly unsolvable, in each order, and its solution.
fn all_puzzles(name: &str, max: u32) -> Vec<(Puzzle, Option<Vec<&'static str>>)> {
    let names = |path: Option<oracle::Path>| Some(path?.into_iter().map(|step| step.0).collect());
    let mut all = Vec::new();
    for mut row @ [a, b, c] in cube(max) {
        match name {
            "stones" if (a + b + c) % 3 == 0 => {
                let path = oracle::stones(row);
                row.sort_unstable();
                all.push(((row, None), names(path)));
            }
            "jugs" if a.max(b) <= c => all.extend((0..=c).map(|goal| {
                ((row, Some(goal)), names(oracle::jugs_goal(row, |state| state.contains(&goal))))
            })),
            "tap" if c == 1 => all.extend(
                (0..=a.max(b))
                    .map(|goal| (([a, b, 0], Some(goal)), names(oracle::tap([a, b], goal)))),
            ),
            _ => {}
        }
    }
    all
}

/// Asked for all that there are, it gives them, and it knows that there are no more.
fn sample_all(arguments: &str, all: usize) -> Vec<Value> {
    let refusal = sample(&format!("{arguments} {}", all + 1));
    assert_eq!(refusal.refused(2, &[&format!("error: {all} puzzle")]).stdout, "");
    let lines = sample(&format!("{arguments} {all}")).json_lines();
    assert_eq!(lines.len(), all, "{arguments}");
    lines
}

#[test]
fn every_small_puzzle_is_counted_once() {
    for (name, max) in [("stones", 20), ("jugs", 13), ("tap", 13)] {
        let mut by_moves: BTreeMap<Option<usize>, BTreeSet<Puzzle>> = BTreeMap::new();
        for (puzzle, moves) in all_puzzles(name, max) {
            by_moves.entry(moves.map(|moves| moves.len())).or_default().insert(puzzle);
        }
        assert!(by_moves.len() > 6);
        sample_all(&format!("{name} --max {max} --moves 99 --count"), 0);
        for (moves, all) in by_moves {
            let flags = match moves {
                Some(moves) => format!("--moves {moves} --count"),
                None => "--count 0 --unsolvable".to_owned(),
            };
            let lines = sample_all(&format!("{name} --max {max} {flags}"), all.len());
            assert_eq!(lines.iter().map(puzzle).collect::<BTreeSet<_>>(), all, "{name} {flags}");
            if moves.is_none() {
                // The look-alikes run out, and the rest must not repeat them.
                let lines =
                    sample(&format!("{name} --max {max} --moves 2..4 --unsolvable {}", all.len()));
                let stuck = lines.json_lines().into_iter().filter(|line| line["solvable"] == false);
                assert_eq!(stuck.map(|line| puzzle(&line)).collect::<BTreeSet<_>>(), all, "{name}");
            }
        }
    }
}

#[test]
fn varied_finds_each_solution_once_whatever_its_letters() {
    fn shape(moves: Vec<&str>) -> String {
        let (text, mut letters) = (moves.join(" "), Vec::new());
        let renamed = text.chars().map(|char| {
            letters.extend((char.is_uppercase() && !letters.contains(&char)).then_some(char));
            letters.iter().position(|&it| it == char).map_or(char, |at| ['X', 'Y', 'Z'][at])
        });
        renamed.collect()
    }
    for (name, max) in [("jugs", 13), ("tap", 13)] {
        let solutions = all_puzzles(name, max).into_iter().filter_map(|(_, moves)| moves);
        let all: BTreeSet<String> = solutions.map(shape).collect();
        let lines =
            sample_all(&format!("{name} --max {max} --moves 0..99 --varied --count"), all.len());
        assert_eq!(lines.iter().map(solution).map(shape).collect::<BTreeSet<_>>(), all, "{name}");
    }
    // Piles that are reordered or scaled have the same solutions, so each ratio comes once.
    let solvable = all_puzzles("stones", 24).into_iter().filter(|(_, moves)| moves.is_some());
    let ratio = |(piles, _): Puzzle| piles.map(|pile| 144 * pile / piles.iter().sum::<u32>());
    let ratios: BTreeSet<[u32; 3]> = solvable.map(|(puzzle, _)| ratio(puzzle)).collect();
    let lines = sample_all("stones --max 24 --moves 0..99 --varied --count", ratios.len());
    assert_eq!(lines.iter().map(puzzle).map(ratio).collect::<BTreeSet<_>>(), ratios);
    assert_eq!(lines.iter().map(solution).map(shape).collect::<BTreeSet<_>>().len(), lines.len());
}

#[test]
fn a_range_is_spread_evenly_over_the_lengths_that_exist() {
    let lengths = |arguments: &str| {
        let mut counts: BTreeMap<Option<u64>, usize> = BTreeMap::new();
        let lines = sample(arguments).json_lines();
        lines.iter().for_each(|line| *counts.entry(line["moves"].as_u64()).or_default() += 1);
        assert!(!lines.is_sorted_by_key(|line| line["solvable"] == false), "{arguments}");
        counts.into_iter().map(|(moves, count)| (moves.unwrap_or(99), count)).collect::<Vec<_>>()
    };
    let tap = lengths("tap --max 30 --moves 1..7 --count 20 --unsolvable 9");
    assert_eq!(tap, [(99, 9), (1, 5), (2, 5), (4, 5), (6, 5)]);
    let scarce = lengths("stones --moves 11..4000000000 --count 24 --unsolvable 9");
    assert_eq!(scarce, [(99, 9), (11, 10), (12, 10), (13, 3), (14, 1)]);
    let few = lengths("jugs --max 30 --moves 1..9 --count 3 --unsolvable 9");
    assert_eq!(few, [(99, 9), (2, 1), (5, 1), (8, 1)]);

    sample("tap --moves 9..5").refused(2, &["smaller number comes first"]);
    sample("tap --moves 5..").refused(2, &["a range (5..9)"]);
    sample("tap --unsolvable 2").refused(2, &["--moves 7"]);
    sample("tap --moves 2 --count 0").refused(2, &["--unsolvable"]);
}

#[test]
fn no_rule_of_thumb_tells_the_unsolvable_puzzles() {
    for name in ["stones", "jugs --max 60", "tap --max 60"] {
        let lines = sample(&format!("{name} --moves 4..10 --count 500 --unsolvable 500"));
        let mut right: BTreeMap<String, u32> = BTreeMap::new();
        for line in lines.json_lines() {
            let (sizes @ [a, b, c], goal) = puzzle(&line);
            let mut guess = |rule: String, holds: bool| {
                *right.entry(rule).or_default() += u32::from(line["solvable"] == holds);
            };
            for n in [2, 3, 4, 6, 8, 12, 16, 24, 48] {
                guess(format!("sum % {n}"), (a + b + c) % n == 0);
                guess(format!("all % {n}"), sizes.iter().all(|size| size % n == 0));
                guess(format!("goal % {n}"), goal.is_some_and(|goal| goal % n == 0));
                guess(format!("sum > {n}0"), a + b + c > 10 * n);
            }
            guess("c largest".into(), c > a.max(b));
            guess("c >= a + b".into(), c >= a + b);
        }
        assert!(right.values().all(|count| (400..=600).contains(count)), "{name}: {right:?}");
    }
}

#[test]
fn a_prompt_is_the_puzzle_and_one_wording() {
    for (name, rule) in [("stones", "doubles"), ("jugs", "C is full"), ("tap", "\"empty A\"")] {
        let call = format!("{name} --max 40 --moves 4 --count 9 --unsolvable 9");
        let mut wordings = BTreeSet::new();
        let plain = sample(&call).json_lines();
        for (mut line, plain) in
            sample(&format!("{call} --prompt")).json_lines().into_iter().zip(plain)
        {
            let prompt = line.as_object_mut().unwrap().remove("prompt").unwrap();
            assert_eq!(line, plain);
            let words = prompt.as_str().unwrap().split(' ');
            let (numbers, words): (Vec<_>, Vec<_>) =
                words.partition(|word| word.parse::<u32>().is_ok());
            let asked = ["a", "b", "c", "goal"].into_iter().filter_map(|name| line.get(name));
            assert!(
                asked.map(|number| number.to_string().replace('"', "")).eq(numbers),
                "{prompt}"
            );
            wordings.insert(words.join(" ").replace("litres", "litre").replace("stones", "stone"));
        }
        assert_eq!(wordings.len(), 1);
        let wording = wordings.first().unwrap();
        assert!(
            [rule, "illegal", "fewest", "</answer>", "impossible"]
                .iter()
                .all(|part| wording.contains(part))
        );
    }
}

#[test]
fn a_prompt_states_each_rule_of_any_puzzle() {
    let prompt = |call: &str| {
        let lines =
            Place::new().run(&format!("pourtable-lab solve {call} --json --prompt")).json_lines();
        lines[0]["prompt"].as_str().unwrap().to_owned()
    };
    let plain = prompt("12 8 5 --goal 6");
    for (call, rule) in [
        ("12 8 5 --goal 6 --start 0,7,5", "A is empty, B holds 7 litres and C is full"),
        ("12 8 --goal 6,_", "A to hold exactly 6 litres and B to hold any amount"),
        ("3 5 --tap --goal total7", "together to hold exactly 7 litres"),
        ("3 5 --tap --goal 4", "\"fill A\""),
        ("3 5 --tap --goal 4 --first b", "leaves B empty while A is full"),
        ("12 8 5 --goal 6 --least water", "the fewest litres"),
        ("12 8 5 --goal 6 --or-less", "the largest amount below"),
    ] {
        assert!(prompt(call).contains(rule) && !plain.contains(rule), "{call}");
    }
    assert!(!prompt("3 5 --tap --goal 0 --first b").contains("write nothing"));
    let line = &sample("tap --moves 6 --count 1 --prompt").json_lines()[0];
    let goal = line["goal"].as_str().unwrap();
    assert_eq!(line["prompt"], prompt(&format!("{} {} --tap --goal {goal}", line["a"], line["b"])));
}

#[test]
fn the_threads_do_not_change_a_sample() {
    let place = Place::new();
    for flags in ["--count 90", "--count 90 --varied"] {
        let call = format!("pourtable-lab sample jugs --max 40 --moves 3..30 {flags}");
        let [one, many] = ["1", "5"].map(|threads| {
            finish(place.command(&call).env("RAYON_NUM_THREADS", threads), b"").ok()
        });
        assert_eq!(one, many);
    }
}

#[test]
fn samples_repeat_by_seed_spread_out_and_are_the_query_programs_lines() {
    let place = Place::new();
    for (name, max) in [("stones", 500), ("jugs", 200), ("tap", 200)] {
        let sample = |seed| sample(&format!("{name} --moves 6 --count 50 --seed {seed}"));
        let ran = sample(1);
        assert_eq!(ran.stdout, sample(1).ok());
        assert_ne!(ran.stdout, sample(2).ok());
        let lines = ran.json_lines();
        let thirds: BTreeSet<u32> =
            lines.iter().map(|line| (puzzle(line).0[1] - 1) * 3 / max).collect();
        assert_eq!(thirds.len(), 3);
        for (text, line) in ran.stdout.lines().zip(&lines).take(10) {
            let [a, b, c, goal] = ["a", "b", "c", "goal"].map(|name| &line[name]);
            let last = match (name, goal.as_str()) {
                ("jugs", Some(goal)) => format!("{c} --goal {goal} --full c"),
                (_, goal) => goal.map_or(c.to_string(), str::to_owned),
            };
            let call = format!("pourtable {name} {a} {b} {last} --json --steps");
            assert_eq!((place.run(&call).ok().trim_end(), &line["moves"]), (text, &Value::from(6)));
        }
    }
}
