//! How water is poured.

use core::hint::select_unpredictable as select;

use crate::table::step::POURS;
use crate::{Goal, TapGoal};

/// One of three jugs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Jug {
    /// The first.
    A,
    /// The second.
    B,
    /// The third, which starts full unless another is chosen.
    C,
}

impl Jug {
    /// All three, in order.
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];
}

/// Its index, with A as 0.
impl From<Jug> for usize {
    fn from(jug: Jug) -> Self {
        jug as Self
    }
}

/// Pours until the source is empty or the target is full, which may move nothing.
#[inline]
pub fn pour<const JUGS: usize>(
    capacities: [u32; JUGS],
    mut state: [u32; JUGS],
    [source, target]: [usize; 2],
) -> [u32; JUGS] {
    let amount = state[source].min(capacities[target] - state[target]);
    state[source] -= amount;
    state[target] += amount;
    state
}

/// The state after each of the six pours, in the order of [`POURS`].
#[inline(always)]
pub fn after_each_pour(capacities: [u32; 3], state: [u32; 3]) -> [[u32; 3]; 6] {
    let after = |index: usize| {
        let [source, target] = POURS[index];
        pour(capacities, state, [source.into(), target.into()])
    };
    // Written out, as the compiler must see each index to keep the states in registers.
    [after(0), after(1), after(2), after(3), after(4), after(5)]
}

/// The smallest jugs in which A and B go through the same states.
///
/// Capacity above C is never used, and water above A + B never leaves C.
#[inline(always)]
pub fn key([a, b, c]: [u32; 3]) -> [u32; 3] {
    let (a, b) = (a.min(c), b.min(c));
    [a, b, c.min(a + b)]
}

/// The key of some jugs, and what C starts with. A tap is a jug C that holds A + B, whatever `c` is.
#[inline(always)]
pub fn key_and_water([a, b, c]: [u32; 3], has_tap: bool) -> ([u32; 3], u32) {
    let jugs @ [.., water] = [a, b, select(has_tap, a + b, c)];
    // Such jugs are their own key, which saves the work.
    (if has_tap { jugs } else { key(jugs) }, water)
}

/// Something of each jug, once the full one has changed places with C, as the table has the full jug
/// last. Rows may each have their own full jug, so no branch asks which it is.
#[inline(always)]
pub fn with_full_last<T: Copy>([a, b, c]: [T; 3], full: Jug) -> [T; 3] {
    let (is_a, is_b) = (full == Jug::A, full == Jug::B);
    [select(is_a, c, a), select(is_b, c, b), select(is_a, a, select(is_b, b, c))]
}

/// The goal after the same change.
#[inline(always)]
pub fn goal_with_full_last(goal: Goal, full: Jug) -> Goal {
    if let Goal::State(cells) = goal { Goal::State(with_full_last(cells, full)) } else { goal }
}

/// The goal of a tap puzzle as one for three jugs. A tap and a drain are a jug C that holds A + B, and
/// does not count for the goal.
#[inline]
pub fn with_third_jug(goal: TapGoal) -> Goal {
    match goal {
        Goal::AnyJug(amount) => Goal::AnyJug(amount),
        Goal::State([x, y]) => Goal::State([x, y, None]),
        Goal::Total(total) => Goal::Total(total),
    }
}
