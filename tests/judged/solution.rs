//! Solutions for the judge's tests. `solution NAME` answers each row of its input, and makes the
//! mistake that its name says, unless that ends in `right` or `deep`.

mod counts;

use std::collections::{HashSet, VecDeque};
use std::hint::black_box;
use std::io::{self, BufWriter, Write};

const PAIRS: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

fn main() -> io::Result<()> {
    let name = std::env::args().nth(1).expect("a name");
    let (puzzle, mistake) = name.split_once('-').expect("PUZZLE-MISTAKE");
    let mut out = BufWriter::new(io::stdout().lock());
    if !["stones", "jugs"].contains(&puzzle) {
        let text = io::read_to_string(io::stdin())?;
        let numbers: Vec<u32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let end = if mistake == "no-newline" { "" } else { "\n" };
        counts::answers(puzzle, mistake, &numbers)
            .iter()
            .try_for_each(|it| write!(out, "{it}{end}"))?;
    }
    for line in io::stdin().lines() {
        let row: Vec<u32> = line?.split(' ').map(|word| word.parse().unwrap()).collect();
        let row = [row[0], row[1], row[2]];
        match puzzle {
            "stones" => writeln!(out, "{}", u8::from(stones(row, mistake)))?,
            _ => writeln!(out, "{}", jugs(row, mistake).join(" "))?,
        }
    }
    out.flush()
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn stones(piles @ [a, b, c]: [u32; 3], mistake: &str) -> bool {
    let (sum, divisor) = (a + b + c, gcd(gcd(a, b), c));
    let is_three_times_power = |n: u32| n.is_multiple_of(3) && (n / 3).is_power_of_two();
    let right = is_three_times_power(sum / divisor);
    match mistake {
        "right" => right,
        "deep" => recurse(400, right),
        "sum-only" => sum % 3 == 0,
        "no-gcd" => is_three_times_power(sum) || (a == b && b == c),
        "gcd-of-two" => is_three_times_power(sum / gcd(a, b)),
        "allows-power-of-two" => right || (sum % 3 == 0 && (sum / divisor).is_power_of_two()),
        "rounds-the-third" => right || sum % 3 == 1 && a == b && c == a + 1,
        "equal-is-no" => right && !(a == b && b == c),
        "assumes-sorted" => right && a <= c,
        "bound-off-by-one" => right && a.max(b).max(c) < 500,
        _ => sum % 3 == 0 && search_stones(piles, mistake),
    }
}

/// Takes about a megabyte of stack for each level.
#[inline(never)]
fn recurse(levels: u32, answer: bool) -> bool {
    let mut frame = [answer; 1 << 20];
    black_box(&mut frame);
    frame[0] = if levels == 0 { answer } else { recurse(levels - 1, answer) };
    black_box(&frame)[0]
}

fn search_stones(start: [u32; 3], mistake: &str) -> bool {
    let mut seen = vec![false; 1501 * 1501];
    let mut queue = VecDeque::from([(start, 0)]);
    let mut taken = 0;
    while let Some((piles, depth)) = queue.pop_front() {
        taken += 1;
        if piles[0] == piles[1] && piles[1] == piles[2] {
            return true;
        }
        match mistake {
            "depth-7" if depth == 7 => continue,
            "depth-13" if depth == 13 => continue,
            "queue-5000" if taken > 5000 => break,
            "overflows-at-300000" => assert!(taken < 300_000, "queue overflow"),
            _ => {}
        }
        for (from, to) in PAIRS.into_iter().filter(|&(from, to)| piles[from] > piles[to]) {
            let mut next = piles;
            (next[from], next[to]) = (piles[from] - piles[to], 2 * piles[to]);
            let is_skipped = match mistake {
                "piles-up-to-500" => next[to] > 500,
                "seen-501-by-501" => next[0] > 500 || next[1] > 500,
                "never-back-to-a" => to == 0,
                "two-smallest" => piles[from] > piles[3 - from - to],
                _ => false,
            };
            let key = if mistake == "seen-by-a" { next[0] } else { next[0] * 1501 + next[1] };
            if !is_skipped && !std::mem::replace(&mut seen[key as usize], true) {
                queue.push_back((next, depth + 1));
            }
        }
    }
    false
}

fn jugs(mut size: [u32; 3], mistake: &str) -> Vec<String> {
    match mistake {
        "sorts-the-jugs" => size.sort_unstable(),
        "swaps-a-and-b" => size.swap(0, 1),
        _ => {}
    }
    let mut seen = HashSet::new();
    let mut amounts = Vec::new();
    let mut queue = VecDeque::from([([0, 0, size[2]], 0)]);
    while let Some((state, depth)) = queue.pop_front() {
        let key = match mistake {
            "seen-by-c" => [state[2]; 3],
            "seen-by-joined-digits" => {
                [format!("{}{}", state[0], state[1]).parse().unwrap(), u32::from(state[0] == 0), 0]
            }
            _ => state,
        };
        let is_cut_off = match mistake {
            "depth-60" => depth > 60,
            "depth-190" => depth > 190,
            "queue-390" => seen.len() >= 390,
            _ => false,
        };
        if is_cut_off || !seen.insert(key) {
            continue;
        }
        if state[0] == 0 || mistake == "a-need-not-be-empty" {
            amounts.push(state[2]);
        }
        for (from, to) in PAIRS {
            let room = size[to] - state[to];
            let is_skipped = match mistake {
                "no-b-c" => from + to == 3,
                "never-into-c" => to == 2,
                "only-filling-from-c" => from == 2 && state[from] < room,
                _ => false,
            };
            let mut next = state;
            next[from] -= state[from].min(room);
            next[to] += state[from].min(room);
            queue.extend((!is_skipped).then_some((next, depth + 1)));
        }
    }
    match mistake {
        "unsorted" => {}
        "sorted-as-text" => amounts.sort_by_key(u32::to_string),
        _ => amounts.sort_unstable(),
    }
    amounts.retain(|&amount| !matches!((mistake, amount), ("no-zero", 0) | ("no-200", 200)));
    amounts.iter().map(u32::to_string).collect()
}
