//! `pourtable` on each form of row and of output, beside a plain column of goals.

use crate::programs::{file, program, time};
use crate::{Method, compare, random_rows};

pub fn compare_forms() {
    // C is the largest jug, and the goal fits in it.
    let rows: Vec<[u32; 4]> =
        (random_rows(199).into_iter().zip(random_rows(1 << 30)).take(300_000))
            .map(|([a, b, c], [goal, ..])| [1 + a % c, 1 + b % c, c + 1, 1 + goal % c])
            .collect();
    // In a line, Z is a goal that is often 0, F a full jug, and P a place.
    let input = |header: &str, line: &str| {
        let cell = |[a, b, c, n]: [u32; 4], letter: char| match letter {
            'A' | 'B' | 'C' => [a, b, c][letter as usize - 'A' as usize].to_string(),
            'N' => n.to_string(),
            'Z' => (n * (n % 4).min(1)).to_string(),
            'F' => ["a", "b", "c"][n as usize % 3].to_owned(),
            'P' => ["either", "a", "b", "total"][n as usize % 4].to_owned(),
            other => other.to_string(),
        };
        let cells =
            rows.iter().flat_map(|&row| line.chars().chain(['\n']).map(move |it| cell(row, it)));
        file(format!("{header}\n{}", cells.collect::<String>()))
    };
    let plain = || input("a,b,c,goal", "A,B,C,N");
    let forms = [
        ("a column of goals", "jugs --moves", plain()),
        ("a quarter of them 0", "jugs --moves", input("a,b,c,goal", "A,B,C,Z")),
        ("a column full", "jugs --moves", input("a,b,c,goal,full", "A,B,C,N,F")),
        ("a column in", "tap --moves", input("a,b,goal,in", "A,C,N,P")),
        ("states", "jugs --moves", input("a,b,c,goal", "A,B,C,\"0,N,_\"")),
        ("spaces", "jugs --moves", input("a b c goal", "A B C N")),
        ("Markdown", "jugs --moves", input("|a|b|c|goal|\n|-|-|-|-|", "| A | B | C | N |")),
        ("a number on each line", "tap --moves", input("", "A\nC\nN")),
        ("--max 1000000", "jugs --moves --max 1000000", plain()),
        ("--csv", "jugs --csv", plain()),
        ("--json", "jugs --json", plain()),
        ("--steps", "jugs --steps", plain()),
        ("--steps --csv", "jugs --steps --csv", plain()),
        ("--steps --json", "jugs --steps --json", plain()),
    ];
    let mut calls: Vec<_> = (forms.iter())
        .map(|(name, call, input)| (*name, move || time(&mut program(call), input)))
        .collect();
    let mut methods: Vec<Method<'_>> =
        calls.iter_mut().map(|(name, call)| (*name, rows.len() as f64, call as _)).collect();
    compare("forms of input and output, one row", 5, &mut methods);
}
