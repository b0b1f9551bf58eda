//! Why a puzzle has no solution.

use super::piles::{common_factor, halvings};
use super::puzzle::{Puzzle, overflow};
use super::state::State;
use crate::Goal;
use crate::table::format::Kind;

/// Why a puzzle that has no solution has none.
pub fn why_not(puzzle: &Puzzle) -> String {
    if puzzle.variant.or_less {
        return "no jug ever holds so little".to_owned();
    }
    let simple = find(puzzle, puzzle.start);
    simple.unwrap_or_else(|| "no sequence of moves reaches the goal".to_owned())
}

/// A reason that takes no search why no moves lead from `state` to the goal, if there is one.
pub fn find(puzzle: &Puzzle, state: State) -> Option<String> {
    if puzzle.is_solved(state) {
        return None;
    }
    let capacities = puzzle.sizes;
    let total = (puzzle.kind == Kind::Jugs).then(|| state.amounts().sum());
    let most_in_one = most_in_one(puzzle, state);
    let most_in_all: u32 = capacities.amounts().sum();
    let misses_factor = |cells: &[Option<u32>]| misses_factor(capacities, state, cells);
    match puzzle.goal {
        _ if puzzle.kind == Kind::Stones => uneven(state.first_three()),
        Goal::AnyJug(amount) if amount <= most_in_one => misses_factor(&[Some(amount)]),
        Goal::AnyJug(_) => {
            Some(format!("the goal does not fit, as no jug ever holds more than {most_in_one}"))
        }
        Goal::Total(amount) if amount <= most_in_all => misses_factor(&[Some(amount)]),
        Goal::Total(_) => {
            Some(format!("the goal does not fit, as the jugs hold at most {most_in_all} in all"))
        }
        Goal::State(ref cells) => (overflow(cells.iter().copied(), capacities))
            .map(|cause| format!("the goal {cause}"))
            .or_else(|| wrong_sum(capacities, total?, cells))
            .or_else(|| misses_factor(cells))
            .or_else(|| all_partly_full(capacities, cells)),
    }
}

/// The largest amount up to `goal` that none of those reasons rules out.
pub fn largest_possible(puzzle: &Puzzle, state: State, goal: u32) -> u32 {
    let most = goal.min(most_in_one(puzzle, state));
    most - most.checked_rem(shared_factor(puzzle.sizes, state)).unwrap_or(0)
}

fn most_in_one(puzzle: &Puzzle, state: State) -> u32 {
    let water = if puzzle.kind == Kind::Jugs { state.amounts().sum() } else { u32::MAX };
    puzzle.sizes.amounts().fold(0, u32::max).min(water)
}

fn shared_factor(capacities: State, state: State) -> u32 {
    capacities.amounts().chain(state.amounts()).fold(0, num_integer::gcd)
}

fn uneven(piles: [u32; 3]) -> Option<String> {
    let (sum, divisor) = (piles.iter().sum::<u32>(), common_factor(piles));
    let reduced = sum / divisor;
    if !sum.is_multiple_of(3) {
        return Some(format!("the sum, {sum}, is not a multiple of 3"));
    }
    halvings(piles).is_none().then(|| {
        format!("sum / gcd is {sum} / {divisor} = {reduced}, which is not 3 times a power of two")
    })
}

fn wrong_sum(capacities: State, total: u32, cells: &[Option<u32>]) -> Option<String> {
    let least: u32 = cells.iter().flatten().sum();
    let most: u32 =
        cells.iter().zip(capacities.amounts()).map(|(cell, full)| cell.unwrap_or(full)).sum();
    let (bound, sum) = match total {
        _ if (least..=most).contains(&total) => return None,
        _ if least == most => ("", least),
        _ if total < least => ("at least ", least),
        _ => ("at most ", most),
    };
    Some(format!("the goal adds up to {bound}{sum}, but the jugs always hold {total} in all"))
}

fn misses_factor(capacities: State, state: State, cells: &[Option<u32>]) -> Option<String> {
    let factor = shared_factor(capacities, state);
    let amount = cells.iter().flatten().find(|amount| !amount.is_multiple_of(factor))?;
    Some(format!(
        "{amount} is not a multiple of {factor}, which divides every capacity and the start"
    ))
}

fn all_partly_full(capacities: State, cells: &[Option<u32>]) -> Option<String> {
    // A jug of no litres takes no part in any move.
    let mut jugs = cells.iter().zip(capacities.amounts()).filter(|&(_, capacity)| capacity > 0);
    jugs.all(|(cell, capacity)| cell.is_some_and(|amount| (1..capacity).contains(&amount)))
        .then(|| "every move leaves a jug empty or full, and the goal has none".to_owned())
}
