//! Puzzles that have no solution, though nothing plain gives that away.

use rand::seq::SliceRandom;

use super::exercise::Exercise;
use crate::container::Kind;
use crate::internal::lab::answers::Answers;
use crate::internal::lab::random::{Random, scrambled};
use crate::internal::puzzle::search::Unsolved;

/// `count` distinct ones with numbers up to `max`, or all of them if there are fewer.
pub fn pick(
    &Answers { kind, solver, max }: &Answers<'_>,
    count: usize,
    random: &mut Random,
) -> Result<Vec<Exercise>, Unsolved> {
    let base = u64::from(max);
    let places = if kind == Kind::Jugs { 4 } else { 3 };
    let mut found: Vec<Exercise> = Vec::new();
    for mut code in scrambled(base.pow(places), random) {
        if found.len() == count {
            break;
        }
        let digits = [(); 4].map(|()| {
            let digit = (code % base) as u32 + 1;
            code /= base;
            digit
        });
        if let Some(mut exercise) = plausible(kind, digits)
            && solver.fewest(&exercise.puzzle(kind))?.is_none()
        {
            if kind == Kind::Stones {
                exercise.sizes.shuffle(random);
            }
            found.push(exercise);
        }
    }
    Ok(found)
}

/// The puzzle with these numbers, unless it is plainly unsolvable or another one reordered.
fn plausible(kind: Kind, [a, b, c, d]: [u32; 4]) -> Option<Exercise> {
    let (is_plausible, goal) = match kind {
        Kind::Stones => (a <= b && b <= c && (a + b + c).is_multiple_of(3), 0),
        Kind::Jugs => (d <= c, d),
        Kind::Tap => (c <= a.max(b), c),
    };
    is_plausible.then_some(Exercise { sizes: [a, b, c], goal })
}
