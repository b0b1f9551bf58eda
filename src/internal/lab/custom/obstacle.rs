//! The reasons that rule a goal out with no search.

use super::goal::JugGoal;
use super::puzzle::JugPuzzle;
use super::water::Water;
use crate::internal::lab::action::letter;

/// Why a puzzle that has no solution has none.
pub fn why_not(puzzle: &JugPuzzle) -> String {
    let simple = find(puzzle, puzzle.start());
    simple.unwrap_or_else(|| "no sequence of moves reaches the goal".to_owned())
}

/// A simple reason why no moves lead from `state` to the goal, if there is one.
pub fn find(puzzle: &JugPuzzle, state: Water) -> Option<String> {
    if puzzle.is_solved(state) {
        return None;
    }
    let (capacities, state) = (puzzle.capacities(), &puzzle.amounts(state));
    let total = (!puzzle.has_tap()).then(|| state.iter().sum());
    match puzzle.goal() {
        &JugGoal::AnyJug(amount) => too_much(capacities, total, amount)
            .or_else(|| common_factor(capacities, state, &[Some(amount)])),
        JugGoal::State(cells) => overflow(capacities, cells)
            .or_else(|| wrong_sum(capacities, total?, cells))
            .or_else(|| common_factor(capacities, state, cells))
            .or_else(|| all_partly_full(capacities, cells)),
    }
}

fn too_much(capacities: &[u32], total: Option<u32>, amount: u32) -> Option<String> {
    let most = total.unwrap_or(u32::MAX).min(*capacities.iter().max()?);
    (amount > most).then(|| format!("the goal does not fit, as no jug ever holds more than {most}"))
}

fn overflow(capacities: &[u32], cells: &[Option<u32>]) -> Option<String> {
    let jug = (0..cells.len()).find(|&jug| cells[jug] > Some(capacities[jug]))?;
    let (name, capacity) = (letter(jug as u8), capacities[jug]);
    Some(format!("the goal does not fit, as {name} holds at most {capacity}"))
}

fn wrong_sum(capacities: &[u32], total: u32, cells: &[Option<u32>]) -> Option<String> {
    let least: u32 = cells.iter().flatten().sum();
    let most: u32 = cells.iter().zip(capacities).map(|(cell, &full)| cell.unwrap_or(full)).sum();
    let (bound, sum) = match total {
        _ if (least..=most).contains(&total) => return None,
        _ if least == most => ("", least),
        _ if total < least => ("at least ", least),
        _ => ("at most ", most),
    };
    Some(format!("the goal adds up to {bound}{sum}, but the jugs always hold {total} in all"))
}

fn common_factor(capacities: &[u32], state: &[u32], cells: &[Option<u32>]) -> Option<String> {
    let factor = capacities.iter().chain(state).copied().fold(0, num_integer::gcd);
    let amount = cells.iter().flatten().find(|amount| !amount.is_multiple_of(factor))?;
    Some(format!(
        "{amount} is not a multiple of {factor}, which divides every capacity and the start"
    ))
}

fn all_partly_full(capacities: &[u32], cells: &[Option<u32>]) -> Option<String> {
    // A jug of no litres takes no part in any move.
    let mut jugs = cells.iter().zip(capacities).filter(|&(_, &capacity)| capacity > 0);
    jugs.all(|(cell, &capacity)| cell.is_some_and(|amount| (1..capacity).contains(&amount)))
        .then(|| "every move leaves a jug empty or full, and the goal has none".to_owned())
}
