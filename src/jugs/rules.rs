//! How water is poured.

use crate::step::Move;

/// The state before any pour: only C is full.
#[inline]
pub fn start(capacities: [u32; 3]) -> [u32; 3] {
    [0, 0, capacities[2]]
}

/// Pours until the source is empty or the target is full, which may move nothing.
#[inline]
pub fn pour(capacities: [u32; 3], state: [u32; 3], action: Move) -> [u32; 3] {
    let room = capacities[action.target()] - state[action.target()];
    action.carry(state[action.source()].min(room), state)
}

/// The smallest jugs in which A and B go through the same states.
///
/// Capacity above C is never used, and water above A + B never leaves C.
#[inline]
pub fn key([a, b, c]: [u32; 3]) -> [u32; 3] {
    let (a, b) = (a.min(c), b.min(c));
    [a, b, c.min(a + b)]
}
