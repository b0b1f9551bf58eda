//! Puzzles that have no solution, though nothing plain gives that away.

use rand::seq::SliceRandom;

use super::exercise::Exercise;
use crate::error::Error;
use crate::internal::lab::game::Game;
use crate::internal::lab::random::{Random, scrambled};

/// `count` distinct ones with numbers up to `max`, or all of them if there are fewer.
pub fn pick(
    game: Game<'_>,
    max: u32,
    count: usize,
    random: &mut Random,
) -> Result<Vec<Exercise>, Error> {
    let base = u64::from(max);
    let places = if matches!(game, Game::Jugs(_)) { 4 } else { 3 };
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
        if let Some(mut exercise) = plausible(game, digits)
            && !exercise.is_solvable(game)?
        {
            if matches!(game, Game::Stones(_)) {
                exercise.sizes.shuffle(random);
            }
            found.push(exercise);
        }
    }
    Ok(found)
}

/// The puzzle with these numbers, unless it is plainly unsolvable or another one reordered.
fn plausible(game: Game<'_>, [a, b, c, d]: [u32; 4]) -> Option<Exercise> {
    let (is_plausible, goal) = match game {
        Game::Stones(_) => (a <= b && b <= c && (a + b + c).is_multiple_of(3), 0),
        Game::Jugs(_) => (d <= c, d),
        Game::Tap(_) => (c <= a.max(b), c),
    };
    is_plausible.then_some(Exercise { sizes: [a, b, c], goal })
}
