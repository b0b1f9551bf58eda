//! Works out an entry with Euclid's algorithm, for jugs that have none in a table.
//!
//! A walk stops at its first total above `kc`. So only those totals matter that come nearer to A + B
//! than all before them on their walk. Take the latest such total of each walk. The one that is
//! further from A + B is followed by one that is nearer by the other's gap, and later by the other's
//! turns. That is Euclid's algorithm on the two gaps, and it ends when both are the gcd.

use core::hint::select_unpredictable as select;

use super::cycle::{Cycle, ExactCycle};
use super::walks::Walks;

/// A total of one walk.
#[derive(Clone, Copy)]
struct Total {
    /// How far it is short of A + B.
    gap: u32,
    turn: u32,
}

/// The totals of both walks that are nearest to A + B so far.
#[derive(Clone, Copy)]
struct Nearest {
    far: Total,
    near: Total,
    is_a_far: bool,
}

impl Nearest {
    /// Goes along the further walk to its first gap below `limit`. Then the other walk is the further.
    #[inline(always)]
    fn advance(self, limit: u32) -> Self {
        let Self { far, near, is_a_far } = self;
        let times = (far.gap - limit) / near.gap + 1;
        let next = Total { gap: far.gap - times * near.gap, turn: far.turn + times * near.turn };
        Self { far: near, near: next, is_a_far: !is_a_far }
    }

    /// That of the walk through A, and that through B.
    #[inline(always)]
    fn by_walk(self) -> [Total; 2] {
        let Self { far, near, is_a_far } = self;
        [select(is_a_far, far, near), select(is_a_far, near, far)]
    }
}

/// The entry of a key, in O(log(a + b)) steps.
#[inline(always)]
pub fn entry(key @ [ka, kb, kc]: [u32; 3]) -> Walks<ExactCycle> {
    let (lack, first) = (ka + kb - kc, |gap: u32| Total { gap, turn: 1 });
    let mut nearest =
        Nearest { far: first(ka.max(kb)), near: first(ka.min(kb)), is_a_far: kb > ka };
    // The last of them in which a walk has not stopped.
    let mut open = nearest;
    while nearest.far.gap != nearest.near.gap {
        open = select(nearest.far.gap >= lack, nearest, open);
        nearest = nearest.advance(nearest.near.gap + 1);
    }
    let [through_a, through_b] = nearest.by_walk();
    let (gcd, period) = (through_a.gap, through_a.turn + through_b.turn);
    // What is `gcd` short of A + B on one walk is the total `gcd` on that turn of the other.
    let cycle = ExactCycle { gcd, period, u: through_b.turn };
    if lack <= gcd {
        return Walks { key, cycle, lengths: [period - 1; 2], gaps: [gcd; 2] };
    }
    let [one, other] = open.advance(lack).by_walk();
    Walks { key, cycle, lengths: [one.turn - 1, other.turn - 1], gaps: [one.gap, other.gap] }
}

/// The same in the form that a table gives, for jugs up to the largest bound of one.
#[inline(always)]
pub fn small_entry(key: [u32; 3]) -> Walks {
    let Walks { key, cycle, lengths, gaps } = entry(key);
    Walks { key, cycle: Cycle::from(cycle), lengths, gaps }
}
