//! Which of the formulas in `walks` answers each kind of goal.

use super::cycle::Turns;
use super::walks::{A, B, Walks, known, or_never};
use crate::Goal;

/// A kind of goal, with its amounts left out. Each kind of state is named for the jugs that it gives.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Formula {
    AnyJug,
    Total,
    Anything,
    A,
    B,
    C,
    AB,
    AC,
    BC,
    Abc,
}

/// A goal as its formula and its cells: the one amount first, or else an amount for each jug.
pub type Asked = (Formula, [u32; 3]);

impl Formula {
    #[inline(always)]
    pub fn of(goal: Goal) -> Asked {
        match goal {
            Goal::AnyJug(amount) => (Self::AnyJug, [amount, 0, 0]),
            Goal::Total(amount) => (Self::Total, [amount, 0, 0]),
            Goal::State([None, None, None]) => (Self::Anything, [0; 3]),
            Goal::State([Some(x), None, None]) => (Self::A, [x, 0, 0]),
            Goal::State([None, Some(y), None]) => (Self::B, [y, 0, 0]),
            Goal::State([None, None, Some(z)]) => (Self::C, [z, 0, 0]),
            Goal::State([Some(x), Some(y), None]) => (Self::AB, [x, y, 0]),
            Goal::State([Some(x), None, Some(z)]) => (Self::AC, [x, 0, z]),
            Goal::State([None, Some(y), Some(z)]) => (Self::BC, [0, y, z]),
            Goal::State([Some(x), Some(y), Some(z)]) => (Self::Abc, [x, y, z]),
        }
    }

    /// Writes the fewest pours of `N` lanes. `entry` gives a lane's walks and what its C starts with, and
    /// `cells` has the amounts of its goal.
    #[inline(always)]
    pub fn count<C: Turns, const N: usize>(
        self,
        has_tap: bool,
        entry: impl Fn(usize) -> (Walks<C>, u32),
        cells: &[[u32; N]; 3],
        counts: &mut [Option<u32>; N],
    ) {
        // Choosing the formula outside its loop leaves the loop with no branch.
        macro_rules! each {
            (|$walks:ident, $water:pat, $cells:pat_param| $formula:expr) => {
                for (lane, count) in counts.iter_mut().enumerate() {
                    let ($walks, $water) = entry(lane);
                    let $cells = [cells[0][lane], cells[1][lane], cells[2][lane]];
                    *count = known($formula);
                }
            };
        }
        match self {
            Self::AnyJug if has_tap => each!(|walks, _, [x, ..]| walks.with_tap(x)),
            Self::AnyJug => each!(|walks, water, [x, ..]| walks.in_any_jug(x, water)),
            Self::Total if has_tap => each!(|walks, _, [x, ..]| walks.in_both(x)),
            Self::Total => each!(|_walks, water, [x, ..]| or_never(x == water, 0)),
            Self::Anything => counts.fill(Some(0)),
            // What C does not hold is in A and B.
            Self::C => each!(|walks, water, [x, ..]| walks.in_both(water.wrapping_sub(x))),
            Self::A | Self::B => {
                let jug = if self == Self::A { A } else { B };
                each!(|walks, _, [x, ..]| walks.in_jug(x, jug));
            }
            Self::AB | Self::AC | Self::BC | Self::Abc => {
                let blanks =
                    [Self::BC, Self::AC, Self::AB].map(|it| if self == it { !0 } else { 0 });
                each!(|walks, water, cells| {
                    let (fits, [x, y]) = fill_blank(cells, blanks, water);
                    or_never(fits, walks.in_state(x, y))
                });
            }
        }
    }

    /// The fewest pours to one goal.
    #[inline(always)]
    pub fn fewest(
        walks: &Walks<impl Turns>,
        water: u32,
        has_tap: bool,
        goal: Asked,
    ) -> Option<u32> {
        let ((formula, [x, y, z]), mut count) = (goal, [None]);
        formula.count(has_tap, |_| (*walks, water), &[[x], [y], [z]], &mut count);
        count[0]
    }
}

/// What A and B hold once a blank jug has the water that the others leave, and whether the amounts
/// then add up. A blank's cell is 0 and its mask all ones, which needs no branch.
#[inline(always)]
fn fill_blank([x, y, z]: [u32; 3], [to_a, to_b, to_c]: [u32; 3], water: u32) -> (bool, [u32; 2]) {
    let left = water.wrapping_sub(x).wrapping_sub(y).wrapping_sub(z);
    let (is_within_water, unplaced) =
        (x.max(y).max(z).max(left) <= water, left & !(to_a | to_b | to_c));
    (is_within_water & (unplaced == 0), [x | (left & to_a), y | (left & to_b)])
}
